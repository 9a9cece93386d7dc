// Looks for printed rounds in the board's box, as when the judge's whole log is
// pasted there. It opens their comparison, and says under the box what it read.

/** @import { Signal } from "@preact/signals-core" */
/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Reading } from "../wasm/types.js" */
/** @import { Prints } from "./prints.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { pickBoard } from "../model/editing.js";
import { holdsHarnessOutput, withoutPaintedBoards } from "../model/input.js";
import { on } from "../model/signals.js";
import { compare, endComparison } from "../model/subject.js";
import { loadChecker } from "../wasm/checker.js";
import { isLoggedTest, loggedAnswer } from "./judge-log.js";
import { MAX_PRINT_LENGTH, openPrints, printedOffer } from "./prints.js";
import { playOfAnswer } from "./sources.js";

/**
 * @typedef {object} Offer
 * @property {Prints} prints
 * @property {string} text the text in which they were found
 * @property {number} boardIndex which of that text's boards they start from
 */

/** The search for rounds waits for a pause this long, so typing stays quick. */
const TYPING_PAUSE_MS = 200;

/**
 * The input of the test to which the selected board belongs, if the text is a
 * log.
 * @param {Model} model
 */
function selectedTest(model) {
	const entries = model.entries.value;
	const selected = model.selected.value;
	return entries.slice(0, selected + 1).findLast(isLoggedTest);
}

/**
 * @param {Checker} checker
 * @param {Reading} start
 * @param {string} text
 * @returns {Prints | undefined}
 */
function findPrints(checker, start, text) {
	const { puzzle, rows } = start;
	const origin = start.got === undefined ? "paste" : "log";
	const play = checker.printed_play(puzzle, rows, text, origin);
	if (!play) return undefined;
	return { puzzle, play, answer: loggedAnswer(start) };
}

/**
 * Compares the printed rounds, or failing that the order that a log says was
 * returned.
 * @param {Model} model
 * @param {Reading} start
 * @param {Prints | undefined} prints
 */
function openComparison(model, start, prints) {
	if (prints && openPrints(model, prints)) return;
	if (!model.shows(start)) return;
	const play = playOfAnswer(start.rows, start.puzzle, loggedAnswer(start));
	if (play) compare(model, play);
}

/**
 * @param {Model} model
 * @param {string} firstText what the page opened with. The user has not just
 *   pasted that, so no comparison is opened for it
 * @returns {() => unknown} the template of the offer under the box
 */
export function watchPrints(model, firstText) {
	/** @type {Signal<Offer | undefined>} */
	const offer = signal();
	let lastSearched = { text: firstText, selected: model.selected.value };
	/** The text that was in the box when the comparison on show was made. */
	let comparedText = "";

	/**
	 * A comparison of the user's code is of an earlier run, once the text tells
	 * of a new one. That of a known mistake depends only on the board, and stays.
	 * @param {string} text
	 */
	function endOutdatedComparison(text) {
		if (model.comparison.value?.isMistake || comparedText === text) return;
		endComparison(model);
	}

	async function searchBox() {
		// A visit is one bare board.
		if (model.visit.value) return;
		const input = model.input.value;
		const entries = model.entries.value;
		const selected = model.selected.value;
		const { text } = input;
		// The program started from its test's input, or else from its first print.
		const test = selectedTest(model);
		const start = test ?? entries.find((entry) => !entry.error);
		if (!start || start.error) return;
		// A harness mutes the program's prints.
		if (holdsHarnessOutput(text) || text.length > MAX_PRINT_LENGTH) return;

		const checker = await loadChecker();
		const wasEditedMeanwhile = input !== model.input.value;
		if (wasEditedMeanwhile) return;
		const isNew =
			text !== lastSearched.text || selected !== lastSearched.selected;
		lastSearched = { text, selected };

		const prints = findPrints(checker, start, withoutPaintedBoards(text));
		const tellsOfRun = prints !== undefined || test !== undefined;
		const hadPrints = offer.value !== undefined;
		if (tellsOfRun || hadPrints) endOutdatedComparison(text);

		const boardIndex = entries.indexOf(start);
		offer.value = prints ? { prints, text, boardIndex } : undefined;
		// Someone who has gone on to paint or to play is not interrupted.
		const isBusy = model.view.value === "paint" || model.isGame.value;
		if (isNew && !isBusy) openComparison(model, start, prints);
	}

	let timer = 0;
	function searchAfterPause() {
		clearTimeout(timer);
		timer = window.setTimeout(() => {
			// The user did not ask for this search. If the checker cannot be
			// downloaded, there is simply no offer.
			searchBox().catch(() => {});
		}, TYPING_PAUSE_MS);
	}

	function noteComparedText() {
		comparedText = model.input.value.text;
	}

	on(() => model.comparison.value, noteComparedText);
	on(() => model.input.value, searchAfterPause);

	return function offerTemplate() {
		if (!offer.value) return nothing;
		const { prints, text, boardIndex } = offer.value;
		if (text !== model.input.value.text) return nothing;
		const pieces = printedOffer(model, prints, () =>
			pickBoard(model, boardIndex),
		);
		return html`<p id="printed-offer" class="offer">${pieces}</p>`;
	};
}
