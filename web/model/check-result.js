// A check result is a verdict together with the program and the puzzle that it
// is about. These functions get from it the board and the comparison to show.

/** @import { Ending, CheckResult } from "../wasm/checker-types.js" */
/** @import { Program } from "./program.js" */
/** @import { Versus } from "./extras.js" */

/** A link holds the answer, so it is kept short. */
const MAX_ANSWER_LENGTH = 60;
/**
 * One word or number, or a list of letters and numbers. Any other value might
 * be a piece of the code.
 */
const PLAIN_VALUE = /^(-?[\w.]*|[[({][A-Z\d\s,'".*-]*[\])}])$/;

/**
 * A returned value as a link may hold it.
 * @param {string} text
 */
export const plainValue = (text) =>
	PLAIN_VALUE.test(text) ? text.slice(0, MAX_ANSWER_LENGTH) : "…";

/**
 * As `versus-answer` has it. An error's message may quote the code, and so is
 * left out.
 * @param {Ending} ending
 */
export function answerGivenIn(ending) {
	if (ending.outcome === "hung") return "hung";
	if (ending.outcome === "threw" || ending.outcome === "exhausted")
		return "threw";
	const text = plainValue(String(ending.got));
	// Without quotes, a count that is returned as text would look right.
	return ending.outcome === "order" && /^\d+$/.test(text) ? `"${text}"` : text;
}

/**
 * The board that the check reported: a counterexample, or else the single board
 * that the program was run on.
 * @param {CheckResult} checkResult
 */
export const boardOf = ({ verdict, single }) =>
	(verdict.verdict !== "pass" && verdict.board) || single?.rows;

/**
 * The program's own play, to put beside the right one.
 * @param {CheckResult} checkResult
 * @returns {Versus | undefined}
 */
export function ownPlayOf({ verdict, single }) {
	const { play } = verdict;
	const answer =
		verdict.verdict === "counterexample"
			? answerGivenIn(verdict)
			: String(single?.answer);
	// A recording that ended before any difference would look like a play that
	// stopped early.
	if (!play || play.misses_rounds) return undefined;
	// A program that went on to return may have played more rounds than were
	// recorded.
	const hasReturned = answer !== "threw" && answer !== "hung";
	if (play.is_cut && !play.differs && hasReturned) return undefined;
	return {
		rounds: play.round_ends.map((end) => play.changes[end].rows),
		answer,
	};
}

/**
 * @param {Program | undefined} one
 * @param {Program} other
 */
export const isSameProgram = (one, other) =>
	one?.text === other.text &&
	one.language === other.language &&
	one.puzzle === other.puzzle;

/**
 * Reads a stored check result, which the stored format calls `finding`.
 * @param {Record<string, unknown>} stored
 * @returns {CheckResult | undefined}
 */
export function reviveCheckResult(stored) {
	const checkResult = stored.finding;
	const { verdict } = Object(checkResult);
	// This verdict only asked for a reload, which has now happened.
	if (verdict?.cause === "site_updated") return undefined;
	return Array.isArray(verdict?.wording?.headline)
		? /** @type {CheckResult} */ (checkResult)
		: undefined;
}
