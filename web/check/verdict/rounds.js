// Shows a check result's rounds: the program's own board, or else those that it
// printed or returned, or else how to get some.

/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { CheckContext } from "./context.js" */

import { html, nothing } from "lit-html";
import {
	openPrints,
	playOfAnswer,
	printedOffer,
	showMistake,
	showPlay,
} from "../compare/sources.js";
import { answerOf, boardOf, ownPlayOf } from "../model/check-result.js";
import { linkButton } from "../ui/view.js";

/**
 * The rounds that the program printed on its counterexample.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
function printsOf({ checker }, { verdict, puzzle }) {
	// Prints that were cut off would look like a play that stopped early.
	if (
		verdict.verdict !== "counterexample" ||
		verdict.before ||
		verdict.printed.length >= checker.max_printed()
	)
		return undefined;
	const play = checker.printed_play(
		puzzle,
		verdict.board,
		verdict.printed,
		"output",
	);
	return play && !play.unread_from
		? { puzzle, play, answer: answerOf(verdict) }
		: undefined;
}

/**
 * The play that the program's answer spells out.
 * @param {CheckResult} checkResult
 */
const speltIn = ({ verdict, puzzle }) =>
	verdict.verdict === "counterexample"
		? playOfAnswer(verdict.board, puzzle, answerOf(verdict))
		: undefined;

/**
 * Makes a check result the verdict, and puts its board in the player.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
export function announce(context, checkResult) {
	const { model } = context;
	model.conclude(checkResult);
	const prints = !model.versus && printsOf(context, checkResult);
	if (prints) openPrints(model, prints);
	if (!model.versus) model.compare(speltIn(checkResult));
	model.check = { tool: "code", showsResult: true };
}

/**
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
export function roundsOffer(context, checkResult) {
	const { model, t } = context;
	const { verdict, puzzle, wasRecorded } = checkResult;
	const board = boardOf(checkResult);
	if (
		!board ||
		verdict.verdict !== "counterexample" ||
		verdict.before ||
		ownPlayOf(checkResult)
	)
		return nothing;
	const prints = printsOf(context, checkResult);
	if (prints)
		return html`${t("printed_rounds")} ${printedOffer(model, prints)}`;
	const spelt = speltIn(checkResult);
	if (spelt)
		return model.versus?.isOfAnswer
			? nothing
			: linkButton(t("compare_order"), () =>
					showPlay(model, board, puzzle, spelt),
				);
	if (verdict.play)
		return t("not_recorded", { rounds: verdict.play.round_ends.length });
	const open = () => {
		model.showBoard(board, puzzle);
		model.openCheck("prints");
	};
	return html`${wasRecorded ? t("not_followed") : ""} ${linkButton(t("print_rounds"), open)}`;
}

/**
 * The button that plays a named mistake, on its trap if it makes no difference
 * here.
 * @param {CheckContext} context
 * @param {Parameters<typeof showMistake>[2]} subject
 */
export function mistakeButton({ model, checker, t }, subject) {
	const { puzzle, mistake } = subject;
	if (!checker.playable_mistakes(puzzle).includes(mistake)) return nothing;
	function show() {
		if (showMistake(model, checker, subject)) return;
		const board = checker.trap_for(puzzle, mistake);
		if (board) showMistake(model, checker, { puzzle, mistake, board });
	}
	return linkButton(t("see_mistake"), show);
}
