// The "method" is our own solution of a puzzle, which the user can watch line
// by line. This records its walk on the current board, hands that to the
// screen, and draws the bar that chooses its programming language.
//
// One recording serves every language: `walkOnListing` maps its steps to the
// lines of the chosen listing.

/** @import { Model } from "../model/model.js" */
/** @import { ListingLanguage } from "../puzzles/types.js" */
/** @import { Context } from "../ui/context.js" */
/** @import { Walk } from "../wasm/checker-types.js" */
/** @import { Result } from "../wasm/types.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { LISTINGS } from "../model/link.js";
import { derived, on } from "../model/signals.js";
import { recordMethod, walkOnListing } from "../run/method.js";
import { copyButton } from "../ui/copy.js";
import {
	linkButton,
	messageOf,
	optionalParagraph,
	segments,
	translator,
} from "../ui/view.js";
import "./method.css";

/**
 * What came of recording the method. Both fields are undefined until that ends.
 * @typedef {object} Outcome
 * @property {Walk} [walk]
 * @property {string} [failure] why there is no walk
 */

const LANGUAGES = /** @type {ListingLanguage[]} */ (Object.keys(LISTINGS));

/**
 * @param {Result} result
 * @param {AbortSignal} abortSignal
 * @returns {Promise<Outcome>}
 */
async function tryToRecord({ puzzle, rows }, abortSignal) {
	try {
		return { walk: await recordMethod(puzzle, rows, abortSignal) };
	} catch (error) {
		return { failure: messageOf(error) };
	}
}

/**
 * Records the method whenever it is asked for on a board that has no walk yet.
 * @param {Model} model
 * @returns {() => Outcome} gives the outcome for the current board
 */
function recordOnDemand(model) {
	const latest = signal(/** @type {Outcome & { boardKey?: string }} */ ({}));
	let controller = new AbortController();

	/** @returns {Outcome} */
	function currentOutcome() {
		return latest.value.boardKey === model.boardKey ? latest.value : {};
	}

	/** @param {string | undefined} boardKey undefined if no method is on show */
	async function record(boardKey) {
		controller.abort();
		const { result } = model;
		if (!boardKey || !result || currentOutcome().walk) return;

		controller = new AbortController();
		const abortSignal = controller.signal;
		const outcome = await tryToRecord(result, abortSignal);
		if (!abortSignal.aborted) latest.value = { boardKey, ...outcome };
	}

	on(() => (model.method ? model.boardKey : undefined), record);
	return currentOutcome;
}

/**
 * The method is written for the judge's boards. On any other, such as one with
 * a floating block, it may return another answer than the solver does.
 * @param {Walk | undefined} walk
 * @param {Result | undefined} result
 */
function returnsOtherAnswer(walk, result) {
	if (typeof walk?.returned !== "string") return false;
	return walk.returned !== String(result?.answer);
}

/**
 * @param {Context} context
 * @param {Outcome} outcome
 */
function methodBar({ model, screen }, { walk, failure }) {
	const t = translator(model, say);
	const { method, result, view } = model;
	if (!method || view !== "watch") return nothing;

	/** @param {ListingLanguage} language */
	function chooseLanguage(language) {
		model.listing = { ...model.listing, language };
	}
	const languageChoice = segments(
		t("method_language"),
		LANGUAGES.map((name) => [name, name]),
		method,
		chooseLanguage,
	);
	const copyCodeButton = copyButton(model.language, {
		name: t("method_copy_code"),
		className: "link",
		text: () => screen.element.walk?.code,
	});
	const isUnsuitable = returnsOtherAnswer(walk, result);

	return html`<div id="method" class="row">
		${languageChoice}
		${copyCodeButton}
		${linkButton(t("method_own_code"), () => model.openCheck(), "own-code")}
		${optionalParagraph("error", failure && t("method_failed", { cause: failure }))}
		${optionalParagraph("warning", isUnsuitable && t("method_not_for_board"))}
	</div>`;
}

/**
 * Starts to supply the screen with the method's walk. Call this once, outside
 * any template.
 * @param {Context} context
 * @returns {() => unknown} the bar's template
 */
export function createMethodBar(context) {
	const { model, screen } = context;
	const currentOutcome = recordOnDemand(model);

	screen.methodWalk = derived(() => {
		const { walk } = currentOutcome();
		const { method, puzzle, language } = model;
		if (!walk || !method) return undefined;
		return walkOnListing(walk, puzzle, method, language);
	});

	return () => methodBar(context, currentOutcome());
}
