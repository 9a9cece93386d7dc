// A board for the user to add to the judge's own tests: its picture, its name, and
// a button to copy each field of the judge's dialog.

/** @import { Puzzle } from "../../wasm/types.js" */
/** @import { CheckContext } from "../context.js" */

import { html, nothing } from "lit-html";
import { showResult } from "../../model/checking.js";
import { showBoard } from "../../model/visits.js";
import { thumbnailOf } from "../../player/thumbnail.js";
import { copyButton } from "../../ui/copy.js";
import { linkButton } from "../../ui/view.js";
import { rightAnswerOf } from "../../wasm/reader.js";

/** The fields of a test, as the judge's dialog names them. */
export const TEST_FIELDS = ["m", "n", "board", "answer"];

/**
 * The text for each of `TEST_FIELDS`.
 * @param {string[]} board
 * @param {Puzzle} puzzle
 */
export function testValues(board, puzzle) {
	const height = board.length;
	const width = board[0].length;
	const values = [height, width, board, rightAnswerOf(board, puzzle)];
	return values.map((value) => JSON.stringify(value));
}

/**
 * @param {CheckContext} context
 * @param {{ name: string, board: string[], puzzle: Puzzle }} subject
 * @param {unknown} [extraButton] stands beside the name
 */
export function boardToTry(context, subject, extraButton = nothing) {
	const { model, t } = context;
	const { name, board, puzzle } = subject;

	function show() {
		showBoard(model, { puzzle, rows: board });
		showResult(model);
	}

	const values = testValues(board, puzzle);
	const copyButtons = TEST_FIELDS.map((field, index) => {
		const value = values[index];
		return copyButton(model.language.value, {
			name: `${field} ${value}: ${t("copy_field", { field, name })}`,
			face: html`<small>${field}</small> <code>${value}</code>`,
			text: () => value,
		});
	});
	return html`
		<div class="to-try">
			<img alt="" src=${thumbnailOf(board)}>
			<div class="row">${linkButton(name, show)}${extraButton}</div>
			<div class="chips">${copyButtons}</div>
		</div>
	`;
}
