// What is done with a runner: a search, with the earlier counterexamples first,
// or a run on one board.

/** @import { Cases } from "../model/cases.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { CheckResult, Runner } from "../wasm/checker-types.js" */
/** @import { Puzzle, Result } from "../wasm/types.js" */

import { keyOf } from "../model/cases.js";
import { answerOf as gotIn } from "../model/check-result.js";
import { answerOf } from "../wasm/reader.js";

/**
 * @typedef {{ checker: Checker, runner: Runner, cases: Cases, announce(phase: "trying_earlier"): void }} Tools
 */

/** The command's default, so that both try the same boards. */
const SEED = 1;

/**
 * @param {Tools} tools
 * @param {Puzzle} puzzle
 * @returns {Promise<string[] | undefined>} the board of one that still fails
 */
async function tryEarlier({ checker, runner, cases, announce }, puzzle) {
	cases.refresh();
	let failure;
	for (const each of cases.list.filter((kept) => kept.puzzle === puzzle)) {
		announce("trying_earlier");
		const verdict = await checker.try_board(puzzle, each.rows, false, runner);
		if (verdict.verdict === "unjudged") break;
		const isRight = verdict.verdict === "pass";
		const got = isRight ? String(answerOf(each.rows, puzzle)) : gotIn(verdict);
		cases.noteLatest(each, { got, isRight });
		// Each hang costs a whole time limit, and one that was not confirmed
		// accuses no one.
		if (got === "hung") break;
		if (!isRight) failure ??= each.rows;
	}
	return failure;
}

/**
 * Keeps a counterexample.
 * @param {Tools} tools
 * @param {CheckResult} checkResult
 */
function keep({ cases }, checkResult) {
	const { verdict } = checkResult;
	// A failure that needs an earlier call does not show in a call on its own.
	if (
		verdict.verdict === "counterexample" &&
		!verdict.before &&
		!checkResult.single?.warnings.length
	)
		cases.keep({
			puzzle: checkResult.puzzle,
			rows: verdict.board,
			got: gotIn(verdict),
		});
	return checkResult;
}

/**
 * @param {Tools} tools
 * @param {Puzzle} puzzle
 */
export async function search(tools, puzzle) {
	const rows = await tryEarlier(tools, puzzle);
	const verdict = await tools.checker.examine(puzzle, SEED, tools.runner);
	// The user may have found a board that the search does not try.
	if (!rows || verdict.verdict !== "pass")
		return keep(tools, { verdict, puzzle });
	return runOn(tools, {
		puzzle,
		rows,
		answer: answerOf(rows, puzzle),
		warnings: [],
	});
}

/**
 * @param {Tools} tools
 * @param {Pick<Result, "puzzle" | "rows" | "answer" | "warnings">} board
 * @param {Puzzle} [ofCode] the puzzle that the code seems to solve
 * @returns {Promise<CheckResult>}
 */
export async function runOn(
	tools,
	{ puzzle, rows, answer, warnings },
	ofCode = puzzle,
) {
	const verdict = await tools.checker.try_board(
		puzzle,
		rows,
		true,
		tools.runner,
	);
	const checkResult = { verdict, puzzle, single: { rows, answer, warnings } };
	// The code's puzzle is only a guess. An answer of the board's own kind shows
	// that the guess was wrong.
	const kind = typeof answer === "number" ? "count" : "order";
	if (
		ofCode !== puzzle &&
		verdict.verdict === "counterexample" &&
		verdict.outcome !== kind
	)
		return {
			verdict: tools.checker.unjudged("other_puzzle", ""),
			puzzle: ofCode,
			puzzleOfBoard: puzzle,
		};
	const key = keyOf({ puzzle, rows });
	if (
		verdict.verdict !== "unjudged" &&
		tools.cases.list.some((each) => keyOf(each) === key)
	) {
		const isRight = verdict.verdict === "pass";
		tools.cases.noteLatest(
			{ puzzle, rows },
			{ got: isRight ? String(answer) : gotIn(verdict), isRight },
		);
	}
	return keep(tools, checkResult);
}
