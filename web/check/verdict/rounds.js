// The verdict's note on the program's rounds. Where its own play was not recorded,
// the note offers the next best comparison, in the order of `present.js`.

/** @import { CheckResult } from "../../wasm/checker-types.js" */
/** @import { CheckContext } from "../context.js" */

import { html, nothing } from "lit-html";
import { printedOffer } from "../../compare/prints.js";
import { showPlay } from "../../compare/sources.js";
import { ownPlayOf } from "../../model/check-result.js";
import { openCheck } from "../../model/checking.js";
import { showBoard } from "../../model/visits.js";
import { linkButton } from "../../ui/view.js";
import { playOfReturnedOrder, printsOf } from "../present.js";

/**
 * The last resort: the user can print the rounds, and paste them in.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 * @param {string[]} board
 */
function offerPrintsTool({ model, t }, { puzzle, wasRecorded }, board) {
	function openPrintsTool() {
		showBoard(model, { puzzle, rows: board });
		openCheck(model, "prints");
	}
	const reason = wasRecorded ? t("not_followed") : "";
	return html`${reason} ${linkButton(t("print_rounds"), openPrintsTool)}`;
}

/**
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
function roundsOffer(context, checkResult) {
	const { model, t } = context;
	const { verdict, puzzle, single } = checkResult;
	if (verdict.verdict === "pass" && single && !verdict.walk) {
		return t("not_walked");
	}
	if (verdict.verdict !== "counterexample") return nothing;
	// A board that fails only on a second call is played rightly on its own.
	if (verdict.before) return nothing;
	if (ownPlayOf(checkResult)) return nothing;

	const prints = printsOf(context, checkResult);
	if (prints) {
		return html`${t("printed_rounds")} ${printedOffer(model, prints)}`;
	}

	const orderPlay = playOfReturnedOrder(checkResult);
	if (orderPlay) {
		const isOnShow = model.versus.value?.isOfAnswer;
		if (isOnShow) return nothing;
		const compare = () => showPlay(model, verdict.board, puzzle, orderPlay);
		return linkButton(t("compare_order"), compare);
	}

	// The board was followed, but the recording ended before any difference.
	if (verdict.play) {
		return t("not_recorded", { rounds: verdict.play.round_ends.length });
	}
	return offerPrintsTool(context, checkResult, verdict.board);
}

/**
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
export function roundsNote(context, checkResult) {
	// What the program writes in a cleared cell, where that is not the board's dot.
	const blank = checkResult.verdict.play?.blank;
	const blankNote =
		typeof blank === "string" ? context.t("own_blank", { blank }) : "";
	return html`
		<p id="check-rounds" class="hint">
			${blankNote} ${roundsOffer(context, checkResult)}
		</p>
	`;
}
