// The Traps tool. A trap is a small board that exposes a known mistake. The user
// can watch each, or copy it into the judge's own tests.

/** @import { Trap } from "../../wasm/checker-types.js" */
/** @import { Puzzle } from "../../wasm/types.js" */
/** @import { CheckContext, MessageId } from "../context.js" */

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { showMistake } from "../../compare/sources.js";
import { say as sayOfPage } from "../../locales/page.js";
import { derived, on } from "../../model/signals.js";
import { PUZZLES } from "../../puzzles/index.js";
import { copyBox } from "../../ui/copy.js";
import { linkButton, segments } from "../../ui/view.js";
import { boardToTry, TEST_FIELDS, testValues } from "./board-to-try.js";

/**
 * @param {CheckContext} context
 * @param {Trap} trap
 * @param {Puzzle} puzzle
 */
function trapItem(context, trap, puzzle) {
	const { model, checker, t } = context;
	const { board, mistake } = trap;
	function compare() {
		showMistake(model, checker, { board, puzzle, mistake, got: "" });
	}
	const name = t(/** @type {MessageId} */ (`trap_${trap.name}`));
	const compareButton = linkButton(t("see_trapped"), compare);
	const content = boardToTry(context, { name, board, puzzle }, compareButton);
	return html`<li>${content}</li>`;
}

/**
 * The traps as text: a heading, and a line of tab-separated fields for each.
 * @param {Trap[]} traps
 * @param {Puzzle} puzzle
 */
function trapTable(traps, puzzle) {
	const tests = traps.map((trap) => testValues(trap.board, puzzle));
	const lines = [TEST_FIELDS, ...tests].map((fields) => fields.join("\t"));
	return lines.join("\n");
}

/**
 * @param {CheckContext} context
 * @returns {() => unknown} the tool's template
 */
export function createTrapsTool(context) {
	const { model, checker, t } = context;

	// The puzzle follows the board on show, the last verdict and the tool's own
	// tabs, whichever changed last.
	const chosenPuzzle = signal(model.puzzle);
	/** @param {Puzzle | undefined} puzzle */
	function choose(puzzle) {
		if (puzzle) chosenPuzzle.value = puzzle;
	}
	on(() => model.puzzle, choose);
	on(() => model.checkResult?.puzzle, choose);

	function puzzleTabs() {
		/** @type {[value: Puzzle, label: string][]} */
		const tabs = PUZZLES.map(({ name }) => [
			name,
			sayOfPage(model.language, name),
		]);
		return segments(t("traps_puzzle"), tabs, chosenPuzzle.value, choose);
	}

	function trapsTool() {
		const puzzle = chosenPuzzle.value;
		const traps = checker.traps(puzzle);
		const items = traps.map((trap) => trapItem(context, trap, puzzle));
		return html`
			<p class="hint">${t("traps_help")}</p>
			${puzzleTabs()}
			<ul id="traps" class="stack">${items}</ul>
			${copyBox(model.language, t("traps_text"), trapTable(traps, puzzle))}
		`;
	}
	// Each trap has a picture to draw, so the template is kept until it changes.
	return derived(trapsTool);
}
