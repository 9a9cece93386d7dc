// The two kinds of check: a search for a counterexample, and a run on one
// board. The checker gives the verdicts. This file adds the earlier
// counterexamples: it tries them before a search, and keeps each new one.

/** @import { Case, Cases } from "../model/cases.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { CheckResult, Runner, Verdict } from "../wasm/checker-types.js" */
/** @import { Puzzle, Result } from "../wasm/types.js" */

import { answerGivenIn } from "../model/check-result.js";
import { PUZZLES } from "../puzzles/index.js";
import { NotRun } from "../run/not-run.js";
import { messageOf } from "../ui/view.js";
import { rightAnswerOf } from "../wasm/reader.js";
import { isUnjudgedFor, kindOfAnswer } from "./outcomes.js";

/**
 * @typedef {object} RunContext
 * @property {Checker} checker
 * @property {Runner} runner
 * @property {Cases} cases
 * @property {() => void} onTryEarlier is called before each earlier
 *   counterexample is run
 */

/**
 * @typedef {Pick<Result, "puzzle" | "rows" | "answer" | "warnings">} SolvedBoard
 */

/**
 * The command's default, so that the page and the command try the same boards.
 */
const SEED = 1;

/**
 * Notes what the code now does on an earlier counterexample.
 * @param {Cases} cases
 * @param {Pick<Case, "puzzle" | "rows">} board
 * @param {Verdict} verdict
 */
function noteResult(cases, board, verdict) {
	if (verdict.verdict === "pass") {
		const got = String(rightAnswerOf(board.rows, board.puzzle));
		cases.noteLatest(board, { got, isRight: true });
	} else if (verdict.verdict === "counterexample") {
		cases.noteLatest(board, { got: answerGivenIn(verdict), isRight: false });
	}
}

/**
 * Runs the code on the earlier counterexamples.
 * @param {RunContext} context
 * @param {Puzzle} puzzle
 * @returns {Promise<string[] | undefined>} the first board that still fails
 */
async function tryEarlier({ checker, runner, cases, onTryEarlier }, puzzle) {
	cases.record.refresh();
	const isThorough = false;
	let firstFailure;
	for (const earlier of cases.list.value) {
		if (earlier.puzzle !== puzzle) continue;
		onTryEarlier();
		const { rows } = earlier;
		const verdict = await checker.try_board(puzzle, rows, isThorough, runner);
		if (verdict.verdict === "unjudged") break;
		noteResult(cases, earlier, verdict);
		if (verdict.verdict === "pass") continue;
		// Each hang costs a whole time limit, so the rest are skipped. Nor does it
		// count as a failure, since no fresh start has confirmed it.
		if (answerGivenIn(verdict) === "hung") break;
		firstFailure ??= rows;
	}
	return firstFailure;
}

/**
 * Adds the result's counterexample, if it has one, to those that are tried
 * before each search.
 * @param {Cases} cases
 * @param {CheckResult} checkResult
 */
function keepCounterexample(cases, { verdict, puzzle, single }) {
	if (verdict.verdict !== "counterexample") return;
	// A failure that needs an earlier call does not show in a call on its own.
	if (verdict.before) return;
	// A board with warnings is not one that the judge would give.
	if (single?.warnings.length) return;
	cases.keep({ puzzle, rows: verdict.board, got: answerGivenIn(verdict) });
}

/**
 * Searches for a board on which the code is wrong.
 * @param {RunContext} context
 * @param {Puzzle} puzzle
 * @returns {Promise<CheckResult>}
 */
export async function search(context, puzzle) {
	const { checker, runner, cases } = context;
	const failingRows = await tryEarlier(context, puzzle);
	const verdict = await checker.examine(puzzle, SEED, runner);

	// The user may have found a board that the search does not try. The code must
	// not pass while it fails there.
	if (verdict.verdict === "pass" && failingRows) {
		const answer = rightAnswerOf(failingRows, puzzle);
		const board = { puzzle, rows: failingRows, answer, warnings: [] };
		return runOnBoard(context, board, puzzle);
	}
	const checkResult = { verdict, puzzle };
	keepCounterexample(cases, checkResult);
	return checkResult;
}

/**
 * As `search`, but if the code turns out to solve another puzzle than the one
 * that was guessed, the others are tried.
 * @param {RunContext} context
 * @param {Puzzle} guessedPuzzle
 * @returns {Promise<CheckResult>}
 */
export async function searchGuessedPuzzle(context, guessedPuzzle) {
	let checkResult = await search(context, guessedPuzzle);
	for (const { name } of PUZZLES) {
		if (!isUnjudgedFor(checkResult.verdict, "other_puzzle")) break;
		if (name !== guessedPuzzle) checkResult = await search(context, name);
	}
	return checkResult;
}

/**
 * Runs the code on one board, from a fresh start, and records it.
 * @param {Pick<RunContext, "checker" | "runner">} context
 * @param {SolvedBoard} board
 * @param {Puzzle} puzzleOfCode the puzzle that the code seems to solve
 * @returns {Promise<CheckResult>}
 */
export async function tryBoard({ checker, runner }, board, puzzleOfCode) {
	const { puzzle, rows, answer, warnings } = board;
	const isThorough = true;
	const verdict = await checker.try_board(puzzle, rows, isThorough, runner);

	// The code's puzzle may only be a guess, so the code is run on a board of any
	// puzzle. The two are said not to match only if the code then fails to give
	// the board's kind of answer.
	const lacksKindOfAnswer =
		verdict.verdict === "counterexample" &&
		verdict.outcome !== kindOfAnswer(answer);
	if (puzzleOfCode !== puzzle && lacksKindOfAnswer) {
		return {
			verdict: checker.unjudged("other_puzzle", ""),
			puzzle: puzzleOfCode,
			puzzleOfBoard: puzzle,
		};
	}
	return { verdict, puzzle, single: { rows, answer, warnings } };
}

/**
 * As `tryBoard`, and brings the earlier counterexamples up to date.
 * @param {RunContext} context
 * @param {SolvedBoard} board
 * @param {Puzzle} puzzleOfCode
 * @returns {Promise<CheckResult>}
 */
export async function runOnBoard(context, board, puzzleOfCode) {
	const { cases } = context;
	const checkResult = await tryBoard(context, board, puzzleOfCode);
	if (cases.has(board)) noteResult(cases, board, checkResult.verdict);
	keepCounterexample(cases, checkResult);
	return checkResult;
}

/**
 * The verdict on a run that ended in an error.
 * @param {Checker} checker
 * @param {unknown} error
 * @param {AbortSignal} signal
 * @returns {Verdict}
 */
export function verdictOnError(checker, error, signal) {
	if (signal.aborted) return checker.unjudged("stopped", "");
	const reason = error instanceof NotRun ? error.why : "checker_failed";
	return checker.unjudged(reason, messageOf(error));
}
