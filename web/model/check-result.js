// A check result is a verdict together with the program and the puzzle that it
// is about. These functions get from it the board and the comparison to show.

/** @import { Ending, CheckResult } from "../wasm/checker-types.js" */
/** @import { Program } from "./program.js" */
/** @import { Versus } from "./extras.js" */
/** @import { Board } from "./visits.js" */
/** @import { ListedWalk } from "../player/walk/attribute.js" */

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
export function plainValue(text) {
	return PLAIN_VALUE.test(text) ? text.slice(0, MAX_ANSWER_LENGTH) : "…";
}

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
 * @returns {Board | undefined}
 */
export function boardOf({ verdict, single, puzzle }) {
	const failingRows = verdict.verdict === "pass" ? undefined : verdict.board;
	const rows = failingRows ?? single?.rows;
	return rows && { puzzle, rows };
}

/**
 * The run's walk, with the code that was run as its listing.
 * @param {CheckResult} checkResult
 * @returns {ListedWalk | undefined}
 */
export function listedWalkOf({ verdict, code }) {
	if (!verdict.walk || !code) return undefined;
	const listing = code.text.replace(/\r\n?/g, "\n").trimEnd();
	return { ...verdict.walk, code: listing };
}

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
 * The program's own play, unless both its rounds and its answer are right.
 * @param {CheckResult} checkResult
 */
export function wrongPlayOf(checkResult) {
	const { verdict } = checkResult;
	const isRight = verdict.verdict === "pass" && !verdict.play?.differs;
	return isRight ? undefined : ownPlayOf(checkResult);
}

/**
 * @param {Program | undefined} one
 * @param {Program} other
 */
export function isSameProgram(one, other) {
	if (one?.text !== other.text) return false;
	return one.language === other.language && one.puzzle === other.puzzle;
}

/**
 * Whether a stored value is a check result that should outlast a reload.
 * @param {unknown} stored
 */
export function isCheckResultToKeep(stored) {
	const { verdict } = Object(stored);
	// This verdict only asked for a reload, which has now happened.
	if (verdict?.cause === "site_updated") return false;
	return Array.isArray(verdict?.wording?.headline);
}
