// The method's walk. Its JavaScript listing is recorded like any program, and
// the lines are mapped to the others.

/** @import { Language } from "../locales/format.js" */
/** @import { Listed } from "../player/element.js" */
/** @import { ListingLanguage } from "../puzzles/types.js" */
/** @import { Walk } from "../wasm/checker-types.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { say } from "../locales/page.js";
import { puzzleNamed } from "../puzzles/index.js";
import { loadChecker } from "../wasm/checker.js";
import { withRunner } from "./runner.js";

/** @type {Record<string, string>} the text of every puzzle's listings, by path */
const LISTINGS = import.meta.glob("../puzzles/*/method/*", {
	query: "?raw",
	import: "default",
	eager: true,
});
const FILE_NAMES = {
	Python: "solution.py",
	Java: "Solution.java",
	"C++": "solution.cpp",
	JavaScript: "solution.js",
};

/**
 * @param {Puzzle} puzzle
 * @param {ListingLanguage} language
 */
function listingOf(puzzle, language) {
	return LISTINGS[`../puzzles/${puzzle}/method/${FILE_NAMES[language]}`];
}

/** A line that only one language needs. */
const NO_STATEMENT = /^(\s*\}?|(import|from|#include|using|class) .*)$/;

/**
 * The numbers of the lines that hold a statement.
 * @param {string} code
 */
const statementsOf = (code) =>
	code
		.split("\n")
		.flatMap((text, at) => (NO_STATEMENT.test(text) ? [] : [at + 1]));

/**
 * @param {Puzzle} puzzle
 * @param {string[]} rows
 * @param {AbortSignal} signal
 */
export async function recordMethod(puzzle, rows, signal) {
	const checker = await loadChecker();
	const solution = {
		source: listingOf(puzzle, "JavaScript"),
		language: "JavaScript",
		maxPrinted: checker.max_printed(),
		isBrief: true,
	};
	const walk = await withRunner(solution, { signal }, (runner) =>
		checker.walk(puzzle, rows, runner),
	);
	if (!walk) throw new Error("the recorder gave nothing");
	return walk;
}

/**
 * @param {Walk} walk
 * @param {Puzzle} puzzle
 * @param {ListingLanguage} listing
 * @param {Language} language
 * @returns {Listed}
 */
export function listedAs(walk, puzzle, listing, language) {
	const reasons = puzzleNamed(puzzle).explainedLines;
	const recordedCode = listingOf(puzzle, "JavaScript");
	const shownCode = listingOf(puzzle, listing);
	const from = statementsOf(recordedCode);
	const to = statementsOf(shownCode);
	const mapped = (/** @type {number} */ line) => to[from.indexOf(line)];
	const recorded = recordedCode.split("\n");
	const why = Object.entries(reasons).map(([key, piece]) => [
		mapped(recorded.findIndex((text) => text.includes(piece)) + 1),
		say(language, `why_${/** @type {keyof typeof reasons} */ (key)}`),
	]);
	return {
		...walk,
		steps: walk.steps.map((step) => ({ ...step, line: mapped(step.line) })),
		code: shownCode.trimEnd(),
		why: Object.fromEntries(why),
	};
}
