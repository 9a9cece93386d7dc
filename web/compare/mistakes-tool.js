// The Mistakes tool: a button for each known mistake, which plays it on the
// board on show.

/** @import { Signal } from "@preact/signals-core" */
/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Mistake } from "../wasm/generated.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/check.js";
import { nameOfMistake } from "../model/mistakes.js";
import { linkButton, translator } from "../ui/view.js";
import { showMistake } from "./sources.js";

/**
 * The id of the message that says why a mistake could not be played.
 * @param {Model} model
 */
function whyNotPlayed({ result }) {
	if (!result) return "no_board";
	const isOutsideJudgeSize = result.warnings.some(
		(warning) => warning.code === "outside_judge_size",
	);
	return isOutsideJudgeSize ? "too_large" : "no_difference";
}

/**
 * @param {Model} model
 * @param {Checker} checker
 * @returns {() => unknown} the tool's template
 */
export function createMistakesTool(model, checker) {
	const t = translator(model, say);
	/**
	 * The mistake that was asked for last, if it could not be played.
	 * @type {Signal<{ mistake: Mistake, boardKey?: string } | undefined>}
	 */
	const notPlayed = signal();

	/**
	 * @param {Mistake} mistake
	 * @param {string[] | undefined} board
	 */
	function play(mistake, board) {
		const { puzzle } = model;
		if (board && showMistake(model, checker, { board, puzzle, mistake })) {
			notPlayed.value = undefined;
			return;
		}
		notPlayed.value = { mistake, boardKey: model.boardKey };
		model.compare();
	}

	/** @param {Mistake} mistake */
	function mistakeItem(mistake) {
		return html`
			<li>
				<button
					type="button"
					aria-pressed=${mistake === model.versus?.mistake}
					@click=${() => play(mistake, model.result?.rows)}
				>${nameOfMistake(model.language, mistake)}</button>
			</li>
		`;
	}

	/** Says why nothing was played, and offers a board on which it can be. */
	function notPlayedNotice() {
		if (!notPlayed.value) return nothing;
		const { mistake, boardKey } = notPlayed.value;
		if (boardKey !== model.boardKey || model.versus) return nothing;

		function playOnTrap() {
			play(mistake, checker.trap_for(model.puzzle, mistake));
		}
		return html`
			<p id="compare-status" class="offer" role="status">
				${t(whyNotPlayed(model))} ${linkButton(t("see_trap"), playOnTrap)}
			</p>
		`;
	}

	return function mistakesTool() {
		const mistakes = checker.playable_mistakes(model.puzzle);
		return html`
			<p class="hint">${t("mistakes_help")}</p>
			<ul id="mistakes">${mistakes.map(mistakeItem)}</ul>
			${notPlayedNotice()}
		`;
	};
}
