// Runs the user's code on one board, only to show it. Unlike a check, this gives the
// page no verdict, and keeps no counterexample.

/** @import { Program } from "../model/program.js" */
/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { Result } from "../wasm/types.js" */

import { hasClang } from "../run/clang-download.js";
import { withRunner } from "../run/runner.js";
import { loadChecker } from "../wasm/checker.js";
import { tryBoard, verdictOnError } from "./runs.js";
import { runnableOf, runsInBrowser, solutionOf } from "./solution.js";

/**
 * @param {Program} code
 * @param {Result} board
 * @param {AbortSignal} signal
 * @param {{ mayDownloadCompiler: boolean }} options
 * @returns {Promise<CheckResult | "needs_judge" | "needs_compiler">}
 */
export async function rerun(code, board, signal, { mayDownloadCompiler }) {
	const checker = await loadChecker();
	const solution = solutionOf(checker, code);
	const { language, puzzle } = solution;
	const header = { code, language, puzzle: board.puzzle };

	if (language === "Java") return "needs_judge";
	if (!runsInBrowser(language)) {
		return { ...header, verdict: checker.unjudged("unknown_language", "") };
	}
	if (language === "C++" && !mayDownloadCompiler && !(await hasClang())) {
		return "needs_compiler";
	}

	try {
		const program = await runnableOf(checker, solution);
		signal.throwIfAborted();
		const result = await withRunner(program, { signal }, (runner) =>
			tryBoard({ checker, runner }, board, puzzle),
		);
		return { ...header, ...result };
	} catch (error) {
		return { ...header, verdict: verdictOnError(checker, error, signal) };
	}
}
