// Makes a check result the page's verdict, and puts the best comparison that
// there is for it in the player. In order, that is:
//
// 1. the program's own walk, if that has its play or the job that failed;
// 2. the rounds that it printed;
// 3. the play that follows from the order that it returned.

/** @import { Prints } from "../compare/prints.js" */
/** @import { Versus } from "../model/extras.js" */
/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { CheckContext } from "./context.js" */

import { batch } from "@preact/signals-core";
import { openPrints } from "../compare/prints.js";
import { playOfAnswer } from "../compare/sources.js";
import { answerGivenIn, ownPlayOf } from "../model/check-result.js";
import { setCheckResult, showCheckResult } from "../model/checking.js";
import { compare, endComparison } from "../model/subject.js";

/**
 * The rounds that the program printed on its counterexample, if all of its
 * output could be read.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 * @returns {Prints | undefined}
 */
export function printsOf({ checker }, { verdict, puzzle }) {
	if (verdict.verdict !== "counterexample") return undefined;
	// What such a program prints may be left over from the earlier board.
	const needsEarlierCall = Boolean(verdict.before);
	if (needsEarlierCall) return undefined;
	// Prints that were cut off would look like a play that stopped early.
	const { board, printed } = verdict;
	if (printed.length >= checker.max_printed()) return undefined;

	const play = checker.printed_play(puzzle, board, printed, "output");
	if (!play) return undefined;
	const hasUnreadPrints = Boolean(play.unread_from);
	if (hasUnreadPrints) return undefined;
	return { puzzle, play, answer: answerGivenIn(verdict) };
}

/**
 * The play that follows from what the program returned on its counterexample.
 * @param {CheckResult} checkResult
 * @returns {Versus | undefined}
 */
export function playOfReturnedOrder({ verdict, puzzle }) {
	if (verdict.verdict !== "counterexample") return undefined;
	return playOfAnswer(verdict.board, puzzle, answerGivenIn(verdict));
}

/**
 * @param {CheckContext} context
 * @param {CheckResult} checkResult one whose own play was not recorded
 */
function compareNextBestPlay(context, checkResult) {
	const { model } = context;
	const prints = printsOf(context, checkResult);
	if (prints && openPrints(model, prints)) return;
	const orderPlay = playOfReturnedOrder(checkResult);
	if (orderPlay) compare(model, orderPlay);
}

/**
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
export function presentCheckResult(context, checkResult) {
	const { model } = context;
	batch(() => {
		setCheckResult(model, checkResult);
		endComparison(model);
		showCheckResult(model);
		// A walk that opens on the failed job says more than any comparison without code.
		const opensOnFocus = checkResult.verdict.walk?.focus?.steps !== undefined;
		if (!opensOnFocus && !ownPlayOf(checkResult)) {
			compareNextBestPlay(context, checkResult);
		}
		model.check.value = { tool: "code", showsResult: true };
	});
}
