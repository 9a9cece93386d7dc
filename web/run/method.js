// The walk of the method, which is our own solution to each puzzle. Only its
// JavaScript listing is run, and is recorded like any program. The listings in
// the other languages have the same statements in the same order, so the walk
// is shown in one of them by changing its line numbers.

/** @import { Language } from "../locales/format.js" */
/** @import { ListedWalk } from "../player/element.js" */
/** @import { ListingLanguage } from "../puzzles/types.js" */
/** @import { Walk } from "../wasm/checker-types.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { say } from "../locales/page.js";
import { puzzleNamed } from "../puzzles/index.js";
import { loadChecker } from "../wasm/checker.js";

/**
 * The text of every puzzle's listings, by path.
 * @type {Record<string, string>}
 */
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

const RECORDED_LANGUAGE = "JavaScript";

// Lines that only some languages need, and that have no match in the others.
const BLANK_OR_CLOSING_BRACE = /^\s*\}?$/;
const PREAMBLE = /^(import|from|#include|using|class) .*$/;

/**
 * @param {Puzzle} puzzle
 * @param {ListingLanguage} language
 */
export function listingOf(puzzle, language) {
	return LISTINGS[`../puzzles/${puzzle}/method/${FILE_NAMES[language]}`];
}

/**
 * The numbers of the lines that hold a statement, counted from 1.
 * @param {string} code
 */
function statementLines(code) {
	const numbers = [];
	for (const [index, text] of code.split("\n").entries()) {
		if (BLANK_OR_CLOSING_BRACE.test(text) || PREAMBLE.test(text)) continue;
		numbers.push(index + 1);
	}
	return numbers;
}

/**
 * @param {string} recordedCode
 * @param {string} shownCode
 * @returns {(recordedLine: number) => number} gives the line of `shownCode`
 *   that holds the same statement
 */
function createLineMap(recordedCode, shownCode) {
	const recordedLines = statementLines(recordedCode);
	const shownLines = statementLines(shownCode);
	return (recordedLine) => shownLines[recordedLines.indexOf(recordedLine)];
}

/**
 * The number of the first line that contains `piece`.
 * @param {string} code
 * @param {string} piece
 */
function lineContaining(code, piece) {
	return code.split("\n").findIndex((text) => text.includes(piece)) + 1;
}

/**
 * Runs the method on a board, and gives its walk.
 * @param {Puzzle} puzzle
 * @param {string[]} rows
 * @param {AbortSignal} signal
 * @returns {Promise<Walk>}
 */
export async function recordMethod(puzzle, rows, signal) {
	// The runner holds the text of every driver, which is large.
	const [checker, { withRunner }] = await Promise.all([
		loadChecker(),
		import("./runner.js"),
	]);
	const solution = {
		source: listingOf(puzzle, RECORDED_LANGUAGE),
		language: RECORDED_LANGUAGE,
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
 * A walk from `recordMethod` as the player shows it: on the listing in one
 * language, with a sentence that explains each of the main lines.
 * @param {Walk} walk
 * @param {Puzzle} puzzle
 * @param {ListingLanguage} listingLanguage
 * @param {Language} pageLanguage
 * @returns {ListedWalk}
 */
export function walkOnListing(walk, puzzle, listingLanguage, pageLanguage) {
	const recordedCode = listingOf(puzzle, RECORDED_LANGUAGE);
	const shownCode = listingOf(puzzle, listingLanguage);
	const toShownLine = createLineMap(recordedCode, shownCode);

	const { explainedLines } = puzzleNamed(puzzle);
	/** @type {Record<number, string>} */
	const explanations = {};
	for (const [key, piece] of Object.entries(explainedLines)) {
		const name = /** @type {keyof typeof explainedLines} */ (key);
		const line = toShownLine(lineContaining(recordedCode, piece));
		explanations[line] = say(pageLanguage, `why_${name}`);
	}

	/**
	 * @template {{ line: number }} T
	 * @param {T} item
	 */
	function onShownLine(item) {
		return { ...item, line: toShownLine(item.line) };
	}
	return {
		...walk,
		steps: walk.steps.map(onShownLine),
		loops: walk.loops?.map(onShownLine),
		code: shownCode.trimEnd(),
		why: explanations,
	};
}
