// The Mistakes tool: a list of the known mistakes, each with its traps. A trap
// is a small board that exposes a mistake. The user can watch a mistake on the
// board in the box or on a trap, and copy a trap into the judge's own tests.

/** @import { Signal } from "@preact/signals-core" */
/** @import { Model } from "../../model/model.js" */
/** @import { Checker } from "../../wasm/checker.js" */
/** @import { Mistake, Trap } from "../../wasm/checker-types.js" */
/** @import { Puzzle } from "../../wasm/types.js" */
/** @import { CheckContext, MessageId } from "../context.js" */

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { showMistake } from "../../compare/sources.js";
import { say as sayOfPage } from "../../locales/page.js";
import { nameOfMistake } from "../../model/mistakes.js";
import { on } from "../../model/signals.js";
import { endComparison } from "../../model/subject.js";
import { PUZZLES } from "../../puzzles/index.js";
import { copyBox } from "../../ui/copy.js";
import { linkButton, segments } from "../../ui/view.js";
import { boardToTry, TEST_FIELDS, testValues } from "./board-to-try.js";

/**
 * One item of the list.
 * @typedef {object} ListedMistake
 * @property {Puzzle} puzzle
 * @property {Mistake} mistake
 * @property {unknown[]} trapItems a template for each of its traps
 */

/**
 * The traps that were made for a mistake. If none was, it borrows another
 * mistake's trap that exposes it too.
 * @param {Checker} checker
 * @param {Puzzle} puzzle
 * @param {Mistake} mistake
 * @returns {Trap[]}
 */
function trapsOf(checker, puzzle, mistake) {
	const traps = checker.traps(puzzle);
	const ownTraps = traps.filter((trap) => trap.mistake === mistake);
	if (ownTraps.length > 0) return ownTraps;
	const borrowedRows = checker.trap_for(puzzle, mistake)?.join("/");
	return traps.filter((trap) => trap.board.join("/") === borrowedRows);
}

/**
 * @param {CheckContext} context
 * @param {Puzzle} puzzle
 * @param {Mistake} mistake
 * @param {Trap} trap
 */
function trapItem(context, puzzle, mistake, trap) {
	const { model, checker, t } = context;
	const { board } = trap;
	function play() {
		showMistake(model, checker, { board, puzzle, mistake, got: "" });
	}
	const name = t(/** @type {MessageId} */ (`trap_${trap.name}`));
	const playButton = linkButton(t("see_mistake"), play);
	return boardToTry(context, { name, board, puzzle }, playButton);
}

/**
 * @param {CheckContext} context
 * @param {Puzzle} puzzle
 * @returns {ListedMistake[]}
 */
function listMistakes(context, puzzle) {
	const { checker } = context;
	return checker.playable_mistakes(puzzle).map((mistake) => {
		const traps = trapsOf(checker, puzzle, mistake);
		const trapItems = traps.map((trap) =>
			trapItem(context, puzzle, mistake, trap),
		);
		return { puzzle, mistake, trapItems };
	});
}

/**
 * The traps as text: a heading, and a line of tab-separated fields for each.
 * @param {Checker} checker
 * @param {Puzzle} puzzle
 */
function trapTable(checker, puzzle) {
	const traps = checker.traps(puzzle);
	const tests = traps.map((trap) => testValues(trap.board, puzzle));
	const lines = [TEST_FIELDS, ...tests].map((fields) => fields.join("\t"));
	return lines.join("\n");
}

/**
 * The id of the message that says why a mistake of that puzzle could not be
 * played on the board in the box.
 * @param {Model} model
 * @param {Puzzle} puzzle
 */
function whyNotPlayed(model, puzzle) {
	const result = model.result.value;
	if (!result) return "no_board";
	if (result.puzzle !== puzzle) return "board_of_other_puzzle";
	const isOutsideJudgeSize = result.warnings.some(
		(warning) => warning.code === "outside_judge_size",
	);
	return isOutsideJudgeSize ? "too_large" : "no_difference";
}

/**
 * @param {CheckContext} context
 * @returns {(listed: ListedMistake) => unknown} the template of an item
 */
function createMistakeItem({ model, checker, t }) {
	/**
	 * The mistake that was asked for last, if it could not be played.
	 * @type {Signal<{ mistake: Mistake, boardKey?: string } | undefined>}
	 */
	const notPlayed = signal();

	/** @param {ListedMistake} listed */
	function playOnBoardInBox({ puzzle, mistake }) {
		const result = model.result.value;
		const boardKey = model.boardKey.value;
		const isShown =
			result?.puzzle === puzzle &&
			showMistake(model, checker, { board: result.rows, puzzle, mistake });
		notPlayed.value = isShown ? undefined : { mistake, boardKey };
		if (!isShown) endComparison(model);
	}

	/** @param {ListedMistake} listed */
	function notPlayedNotice({ puzzle, mistake }) {
		if (notPlayed.value?.mistake !== mistake) return nothing;
		if (notPlayed.value.boardKey !== model.boardKey.value) return nothing;
		if (model.comparison.value) return nothing;
		return html`
			<p id="compare-status" class="offer" role="status">
				${t(whyNotPlayed(model, puzzle))} ${t("see_trap")}
			</p>
		`;
	}

	return function mistakeItem(listed) {
		return html`
			<li class="stack">
				<button
					type="button"
					aria-pressed=${listed.mistake === model.versus.value?.mistake}
					@click=${() => playOnBoardInBox(listed)}
				>${nameOfMistake(model.language.value, listed.mistake)}</button>
				${notPlayedNotice(listed)}
				${listed.trapItems}
			</li>
		`;
	};
}

/**
 * @param {CheckContext} context
 * @returns {() => unknown} the tool's template
 */
export function createMistakesTool(context) {
	const { model, checker, t } = context;
	const mistakeItem = createMistakeItem(context);

	// The puzzle follows the board on show, the last verdict and the tool's own
	// tabs, whichever changed last.
	const chosenPuzzle = signal(model.puzzle.value);
	/** @param {Puzzle | undefined} puzzle */
	function choose(puzzle) {
		if (puzzle) chosenPuzzle.value = puzzle;
	}
	on(() => model.puzzle.value, choose);
	on(() => model.checkResult.value?.puzzle, choose);

	// Each trap has a picture to draw and a board to solve, so these are kept
	// until the puzzle or the language changes.
	const mistakes = computed(() => listMistakes(context, chosenPuzzle.value));
	const table = computed(() => trapTable(checker, chosenPuzzle.value));

	function puzzleTabs() {
		/** @type {[value: Puzzle, label: string][]} */
		const tabs = PUZZLES.map(({ name }) => [
			name,
			sayOfPage(model.language.value, name),
		]);
		return segments(t("mistakes_puzzle"), tabs, chosenPuzzle.value, choose);
	}

	return function mistakesTool() {
		return html`
			${puzzleTabs()}
			<p class="hint">${t("mistakes_help")}</p>
			<ul id="mistakes">${mistakes.value.map(mistakeItem)}</ul>
			${copyBox(model.language.value, t("traps_text"), table.value)}
		`;
	};
}
