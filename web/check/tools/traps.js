// The trap boards, to watch or to copy into the judge's own tests.

/** @import { Puzzle } from "../wasm/types.js" */
/** @import { CheckContext } from "./context.js" */

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { showMistake } from "../compare/sources.js";
import { say as sayOfPage } from "../locales/page.js";
import { derived, on } from "../model/signals.js";
import { thumbnailOf } from "../player/thumbnail.js";
import { PUZZLES } from "../puzzles/index.js";
import { copyBox, copyButton } from "../ui/copy.js";
import { linkButton, segments } from "../ui/view.js";
import { answerOf } from "../wasm/reader.js";

/** As the judge's dialog names them. */
const FIELDS = ["m", "n", "board", "answer"];

/**
 * @param {string[]} board
 * @param {Puzzle} puzzle
 */
const valuesOf = (board, puzzle) =>
	[board.length, board[0].length, board, answerOf(board, puzzle)].map((value) =>
		JSON.stringify(value),
	);

/**
 * A picture, a name that shows the board, and a button to copy each field.
 * @param {CheckContext} context
 * @param {{ name: string, board: string[], puzzle: Puzzle }} subject
 * @param {unknown} [more]
 */
export function boardToTry({ model, t }, { name, board, puzzle }, more) {
	const values = valuesOf(board, puzzle);
	function watch() {
		model.showBoard(board, puzzle);
		model.showResult();
	}
	const chips = FIELDS.map((field, at) =>
		copyButton(model.language, {
			name: `${field} ${values[at]}: ${t("copy_field", { field, name })}`,
			face: html`<small>${field}</small> <code>${values[at]}</code>`,
			text: () => values[at],
		}),
	);
	return html`<div class="to-try"><img alt="" src=${thumbnailOf(board)}>
    <div class="row">${linkButton(name, watch)}${more}</div><div class="chips">${chips}</div></div>`;
}

/** @param {CheckContext} context */
export function createTraps(context) {
	const { model, checker, t } = context;
	const chosen = signal(model.puzzle);
	const choose = (/** @type {Puzzle | undefined} */ puzzle) =>
		puzzle && Object.assign(chosen, { value: puzzle });
	on(() => model.puzzle, choose);
	on(() => model.checkResult?.puzzle, choose);

	return derived(() => {
		const puzzle = chosen.value;
		const traps = checker.traps(puzzle);
		const items = traps.map(({ name, board, mistake }) => {
			const title = t(/** @type {Parameters<typeof t>[0]} */ (`trap_${name}`));
			const compare = linkButton(t("see_trapped"), () =>
				showMistake(model, checker, { board, puzzle, mistake, got: "" }),
			);
			return html`<li>${boardToTry(context, { name: title, board, puzzle }, compare)}</li>`;
		});
		const table = [
			FIELDS,
			...traps.map(({ board }) => valuesOf(board, puzzle)),
		].map((cells) => cells.join("\t"));
		return html`<p class="hint">${t("traps_help")}</p>
      ${segments(
				t("traps_puzzle"),
				PUZZLES.map(({ name }) => [name, sayOfPage(model.language, name)]),
				puzzle,
				choose,
			)}
      <ul id="traps" class="stack">${items}</ul>${copyBox(model.language, t("traps_text"), table.join("\n"))}`;
	});
}
