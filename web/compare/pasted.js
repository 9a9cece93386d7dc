// Rounds that were pasted into the board's box: it opens their comparison, and
// says under the box what it read.

/** @import { Model } from "../model/model.js" */
/** @import { Prints } from "./sources.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { holdsEvidence } from "../model/input.js";
import { on } from "../model/signals.js";
import { loadChecker } from "../wasm/checker.js";
import {
	isLogged,
	loggedAnswer,
	MAX_PRINT_LENGTH,
	openPrints,
	playOfAnswer,
	printedOffer,
} from "./sources.js";

/** Typing is not held up by the search for rounds. */
const REST_MS = 200;

/**
 * @param {Model} model
 * @param {string} firstText what the page opened with, which is not news
 */
export function watchPrints(model, firstText) {
	const found = signal(
		/** @type {{ prints: Prints, index: number, text: string } | undefined} */ (
			undefined
		),
	);
	/** The text and the board that were last looked at. */
	let seen = { text: firstText, selected: model.selected };
	/** The text that was in the box when the comparison on show was made. */
	let comparedText = "";
	on(
		() => model.versus,
		() => {
			comparedText = model.input.text;
		},
	);

	async function look() {
		const { input, entries, selected } = model;
		const { text } = input;
		// In a log it is the chosen test's input. Among bare prints, it is the
		// first.
		const logged = entries.slice(0, selected + 1).findLast(isLogged);
		const entry = logged ?? entries.find((each) => !each.error);
		if (
			!entry ||
			entry.error ||
			holdsEvidence(text) ||
			text.length > MAX_PRINT_LENGTH
		)
			return;
		const checker = await loadChecker();
		if (input !== model.input) return;
		const isNew = text !== seen.text || selected !== seen.selected;
		seen = { text, selected };
		const play = checker.printed_play(
			entry.puzzle,
			entry.rows,
			text,
			entry.got === undefined ? "paste" : "log",
		);
		// The text tells of a later run, so the comparison on show is no longer of
		// the user's code.
		if (
			(play || logged || found.value) &&
			model.versus?.isMistake !== true &&
			comparedText !== text
		)
			model.compare();
		const prints = play && {
			puzzle: entry.puzzle,
			play,
			answer: loggedAnswer(entry),
		};
		found.value = prints && { prints, index: entries.indexOf(entry), text };
		if (
			!isNew ||
			model.view === "paint" ||
			(prints && openPrints(model, prints))
		)
			return;
		const spelt =
			model.shows(entry.rows, entry.puzzle) &&
			playOfAnswer(entry.rows, entry.puzzle, loggedAnswer(entry));
		if (spelt) model.compare(spelt);
	}
	let timer = 0;
	on(
		() => model.input,
		() => {
			clearTimeout(timer);
			// The search for rounds is only an offer, so a failed download just
			// leaves it out.
			timer = window.setTimeout(() => look().catch(() => {}), REST_MS);
		},
	);

	return () => {
		const { prints, index = 0, text } = found.value ?? {};
		if (!prints || text !== model.input.text) return nothing;
		return html`<p id="printed-offer" class="offer">${printedOffer(model, prints, () => model.pick(index))}</p>`;
	};
}
