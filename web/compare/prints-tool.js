// Two ways to a comparison without code: a known mistake on the present board,
// and rounds that a program printed on it.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Mistake } from "../wasm/generated.js" */
/** @import { Entry } from "../wasm/types.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { say } from "../locales/check.js";
import {
	cellsOf,
	gridOf,
	holdsEvidence,
	isFailedTest,
} from "../model/input.js";
import { nameOfMistake } from "../model/mistakes.js";
import { derived } from "../model/signals.js";
import { copyBox } from "../ui/copy.js";
import { fieldOf, linkButton, remark, select, speaker } from "../ui/view.js";
import { parse_boards } from "../wasm/reader.js";
import { PRINT_LINES } from "./print-lines.js";
import {
	isLogged,
	loggedAnswer,
	MAX_PRINT_LENGTH,
	openPrints,
	printedOffer,
	showMistake,
} from "./sources.js";

/**
 * @param {Model} model
 * @param {Checker} checker
 */
export function createMistakes(model, checker) {
	const t = speaker(model, say);
	/** The mistake that was last asked for in vain, and on which board. */
	const idle = signal(
		/** @type {{ mistake?: Mistake, board?: string }} */ ({}),
	);

	/**
	 * @param {Mistake} mistake
	 * @param {string[] | undefined} board
	 */
	function show(mistake, board) {
		const isShown =
			board &&
			showMistake(model, checker, { board, puzzle: model.puzzle, mistake });
		idle.value = isShown ? {} : { mistake, board: model.boardKey };
		if (!isShown) model.compare();
	}

	/** @param {Mistake} mistake */
	function whyIdle(mistake) {
		const { result, puzzle } = model;
		const isOutside = result?.warnings.some(
			({ code }) => code === "outside_judge_size",
		);
		const trap = linkButton(t("see_trap"), () =>
			show(mistake, checker.trap_for(puzzle, mistake)),
		);
		return html`<p id="compare-status" class="offer" role="status">${t(!result ? "no_board" : isOutside ? "too_large" : "no_difference")} ${trap}</p>`;
	}

	return () => {
		const vain =
			idle.value.board === model.boardKey && !model.versus
				? idle.value.mistake
				: undefined;
		return html`<p class="hint">${t("mistakes_help")}</p>
      <ul id="mistakes">${checker
				.playable_mistakes(model.puzzle)
				.map(
					(mistake) =>
						html`<li><button type="button" aria-pressed=${mistake === model.versus?.mistake} @click=${() => show(mistake, model.result?.rows)}>${nameOfMistake(model.language, mistake)}</button></li>`,
				)}</ul>${vain ? whyIdle(vain) : nothing}`;
	};
}

/**
 * The test of a log whose prints are compared. A failed test comes first, as it
 * does in the board's box, since the prints of one that passed show nothing of
 * the fault. Among equals, it is the test of the board on show.
 * @param {Entry[]} entries the boards in the log
 * @param {Entry} [shown]
 */
function testToCompare(entries, shown) {
	const isShown = (/** @type {Entry} */ test) =>
		cellsOf(test) === cellsOf(shown);
	const tests = entries.filter(isLogged);
	const failed = tests.filter(isFailedTest);
	return failed.find(isShown) ?? failed.at(0) ?? tests.find(isShown);
}

/**
 * @param {Model} model
 * @param {Checker} checker
 */
export function createPrints(model, checker) {
	const t = speaker(model, say);
	const form = signal("Java");
	const text = signal(String(model.stores.tab.read("prints").text ?? ""));

	/** The test that the text tells of, if it is the judge's log. */
	const loggedTest = derived(() => {
		if (text.value.length > MAX_PRINT_LENGTH || holdsEvidence(text.value))
			return undefined;
		return testToCompare(parse_boards(text.value), model.result);
	});

	/** The rounds that the text holds, or else why it holds none. */
	const reading = derived(() => {
		if (text.value.length > MAX_PRINT_LENGTH) return "prints_long";
		if (holdsEvidence(text.value)) return "prints_muted";
		const test = loggedTest();
		const board = gridOf(test) ?? model.result;
		if (!board) return "no_board";
		// The reader guesses a logged board's puzzle. For the board on show, the
		// puzzle is known.
		const puzzle =
			cellsOf(test) === cellsOf(model.result) ? model.puzzle : board.puzzle;
		const play = checker.printed_play(
			puzzle,
			board.rows,
			text.value,
			test ? "log" : "output",
		);
		return play ? { puzzle, play, answer: loggedAnswer(test) } : "no_rounds";
	});

	/**
	 * Puts a test's board on show. If the box lists that board among others, the
	 * box keeps its text.
	 * @param {Entry} test
	 */
	function showBoardOf(test) {
		if (test.error || cellsOf(test) === cellsOf(model.result)) return;
		const index = model.entries.findIndex(
			(entry) => !entry.error && cellsOf(entry) === cellsOf(test),
		);
		if (index >= 0) model.pick(index);
		else model.showBoard(test.rows, test.puzzle);
	}

	/** @param {Event} event */
	function take(event) {
		text.value = fieldOf(event).value;
		model.stores.tab.write("prints", { text: text.value });
		const test = loggedTest();
		if (test) showBoardOf(test);
		// The comparison on show was of an earlier run.
		if (!model.versus?.isMistake) model.compare();
		const prints = reading();
		if (typeof prints !== "string" && openPrints(model, prints))
			model.showResult();
	}

	function status() {
		const prints = reading();
		return typeof prints === "string" ? t(prints) : printedOffer(model, prints);
	}

	const forms = Object.keys(PRINT_LINES).map(
		(name) => /** @type {[string, string]} */ ([name, name]),
	);
	return () =>
		html`<p class="hint">${t("prints_help")}</p>
      <div class="row">${select(t("prints_language"), forms, form.value, (value) => (form.value = value))}</div>
      ${copyBox(model.language, t("prints_lines"), PRINT_LINES[form.value])}
      <textarea id="prints-text" rows="6" wrap="off" spellcheck="false" autocomplete="off" aria-label=${t("prints_paste")} placeholder=${t("prints_paste")} .value=${live(text.value)} @paste=${(/** @type {Event} */ event) => fieldOf(event).select()} @input=${take}></textarea>
      <div id="prints-status" role="status">${remark("offer", text.value.trim() && status())}</div>`;
}
