// Small questions about verdicts and answers that several parts of the view ask.

/** @import { Ending, UnjudgedReason, Verdict } from "../wasm/checker-types.js" */
/** @import { CheckContext } from "./context.js" */

/**
 * Whether the code was left unjudged for one of these reasons.
 * @param {Verdict} verdict
 * @param {UnjudgedReason[]} reasons
 */
export function isUnjudgedFor(verdict, ...reasons) {
	return verdict.verdict === "unjudged" && reasons.includes(verdict.cause);
}

/**
 * The outcome of a run that returns an answer of this type.
 * @param {number | string} answer
 * @returns {"count" | "order"}
 */
export function kindOfAnswer(answer) {
	return typeof answer === "number" ? "count" : "order";
}

/**
 * A returned value as it would be written in code, or the words for a timeout.
 * @param {CheckContext} context
 * @param {Ending} ending
 */
export function describeEnding({ t }, ending) {
	if (ending.outcome === "hung") return t("harness_hung");
	return JSON.stringify(ending.got);
}
