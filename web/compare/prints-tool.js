// The Prints tool, for code in any language: the user prints the board after
// each round, and pastes the output or the judge's log here.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Entry } from "../wasm/types.js" */
/** @import { Prints } from "./prints.js" */

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/check.js";
import { showResult } from "../model/checking.js";
import { pickBoard } from "../model/editing.js";
import {
	cellsOf,
	gridOf,
	holdsHarnessOutput,
	isFailedTest,
} from "../model/input.js";
import { endComparison } from "../model/subject.js";
import { showBoard } from "../model/visits.js";
import { copyBox } from "../ui/copy.js";
import { optionalParagraph, select, translator } from "../ui/view.js";
import { parse_boards } from "../wasm/reader.js";
import { isLoggedTest, loggedAnswer } from "./judge-log.js";
import { outputBox } from "./output-box.js";
import { PRINT_LINES } from "./print-lines.js";
import { MAX_PRINT_LENGTH, openPrints, printedOffer } from "./prints.js";

/**
 * What the pasted text comes to: its rounds, or the id of a message that says
 * why it has none.
 * @typedef {{ prints: Prints, problem?: undefined }
 *   | { prints?: undefined, problem: Problem }} ReadResult
 */

/**
 * @typedef {"prints_long" | "prints_muted" | "no_board" | "no_rounds"} Problem
 */

/** @type {[value: string, label: string][]} */
const LANGUAGE_OPTIONS = Object.keys(PRINT_LINES).map((name) => [name, name]);

/**
 * @param {Entry | undefined} a
 * @param {Entry | undefined} b
 */
function isSameBoard(a, b) {
	return cellsOf(a) === cellsOf(b);
}

/**
 * Why a text is not even searched for rounds, if it is not.
 * @param {string} text
 * @returns {Problem | undefined}
 */
function whyUnreadable(text) {
	if (text.length > MAX_PRINT_LENGTH) return "prints_long";
	if (holdsHarnessOutput(text)) return "prints_muted";
	return undefined;
}

/**
 * The test of a log whose prints are compared. A failed test comes first, as it
 * does in the board's box, since the prints of one that passed show nothing of
 * the fault. Among equals, it is the test of the board on show.
 * @param {Entry[]} entries the boards in the log
 * @param {Entry} [shownBoard]
 */
function testToCompare(entries, shownBoard) {
	/** @param {Entry} test */
	const isShown = (test) => isSameBoard(test, shownBoard);
	const tests = entries.filter(isLoggedTest);
	const failed = tests.filter(isFailedTest);
	return failed.find(isShown) ?? failed.at(0) ?? tests.find(isShown);
}

/**
 * Puts a test's board on show. If the board's box lists that board among
 * others, the box keeps its text.
 * @param {Model} model
 * @param {Entry} test
 */
function showBoardOfTest(model, test) {
	if (test.error || isSameBoard(test, model.result.value)) return;
	const index = model.entries.value.findIndex(
		(entry) => !entry.error && isSameBoard(entry, test),
	);
	if (index >= 0) pickBoard(model, index);
	else showBoard(model, test);
}

/**
 * @param {Model} model
 * @param {Checker} checker
 * @returns {() => unknown} the tool's template
 */
export function createPrintsTool(model, checker) {
	const t = translator(model, say);
	const codeLanguage = signal("Java");
	const text = model.prints;

	/** The test that the text tells of, if the text is the judge's log. */
	const loggedTest = computed(() => {
		if (whyUnreadable(text.value)) return undefined;
		return testToCompare(parse_boards(text.value), model.result.value);
	});

	/** @returns {ReadResult} */
	function readText() {
		const problem = whyUnreadable(text.value);
		if (problem) return { problem };
		const test = loggedTest.value;
		const board = gridOf(test) ?? model.result.value;
		if (!board) return { problem: "no_board" };

		// The reader guesses a logged board's puzzle. For the board on show, the
		// puzzle is known.
		const puzzle = isSameBoard(test, model.result.value)
			? model.puzzle.value
			: board.puzzle;
		const origin = test ? "log" : "output";
		const play = checker.printed_play(puzzle, board.rows, text.value, origin);
		if (!play) return { problem: "no_rounds" };
		return { prints: { puzzle, play, answer: loggedAnswer(test) } };
	}
	const readResult = computed(readText);

	/** @param {string} newText */
	function onInput(newText) {
		text.value = newText;
		const test = loggedTest.value;
		if (test) showBoardOfTest(model, test);
		// A comparison of the user's code is of an earlier run than this text.
		if (!model.versus.value?.isMistake) endComparison(model);
		const { prints } = readResult.value;
		if (prints && openPrints(model, prints)) showResult(model);
	}

	/** Code to copy that prints a board, in the language that the user picks. */
	function printingCode() {
		/** @param {string} name */
		function choose(name) {
			codeLanguage.value = name;
		}
		const chosen = codeLanguage.value;
		return html`
			<div class="row">
				${select(t("prints_language"), LANGUAGE_OPTIONS, chosen, choose)}
			</div>
			${copyBox(model.language.value, t("prints_lines"), PRINT_LINES[chosen])}
		`;
	}

	function status() {
		if (!text.value.trim()) return nothing;
		const { prints, problem } = readResult.value;
		return optionalParagraph(
			"offer",
			prints ? printedOffer(model, prints) : t(problem),
		);
	}

	return function printsTool() {
		const box = outputBox({
			id: "prints-text",
			rows: 6,
			label: t("prints_paste"),
			text: text.value,
			onInput,
		});
		return html`
			<p class="hint">${t("prints_help")}</p>
			${printingCode()}
			${box}
			<div id="prints-status" role="status">${status()}</div>
		`;
	};
}
