// Finds the lines of a listing that a range of steps is about: those of the
// functions that run in it. A walk says only which lines ran, so where a function
// starts and ends is read from the indents.

/** @import { Bounds } from "../framing.js" */
/** @import { ListedWalk } from "./attribute.js" */

/** A brace on a line of its own belongs to the header above it. */
const OPENING_BRACE = /^\s*\{/;
const CLOSING_BRACE = /^\s*\}/;
/** The last line of a header whose parameters take several. */
const END_OF_PARAMETERS = /^\s*\).*[:{]\s*$/;

/**
 * @param {ListedWalk} walk
 * @param {Bounds} range of steps
 * @returns {number[]} line numbers, from 1 and in ascending order
 */
export function linesInPlay(walk, [firstStep, lastStep]) {
	const names = functionOfEachStep(walk);
	// Step 0 runs no line, so a range of only that step gets the line after it.
	const start = Math.max(0, firstStep - 1);
	const end = Math.max(1, lastStep);
	const namesInPlay = new Set(names.slice(start, end));

	// The longest come first, so that a function inside another has the last word
	// on its own lines.
	const extents = extentsOfFunctions(walk).sort(
		(a, b) => b.last - b.first - (a.last - a.first),
	);
	const isShown = walk.code.split("\n").map(() => false);
	for (const { name, first, last } of extents) {
		const isInPlay = namesInPlay.has(name);
		// A lambda that shares its lines with its caller must not take them away.
		if (!isInPlay && first === last) continue;
		isShown.fill(isInPlay, first - 1, last);
	}
	for (const { line } of walk.steps.slice(start, end)) isShown[line - 1] = true;
	return isShown.flatMap((shown, index) => (shown ? [index + 1] : []));
}

/**
 * The first and the last line of each function that runs.
 * @param {ListedWalk} walk
 */
export function extentsOfFunctions(walk) {
	const lines = walk.code.replaceAll("\t", "    ").split("\n");
	const runs = linesRunByFunction(walk, functionOfEachStep(walk));
	return [...runs].map(([name, run]) => ({
		name,
		...extentOf(lines, name, run),
	}));
}

/**
 * A step names its function only if the step before was in another.
 * @param {ListedWalk} walk
 */
export function functionOfEachStep({ steps }) {
	let name = "";
	return steps.map((step) => {
		name = step.function ?? name;
		return name;
	});
}

/**
 * The first and the last line that ran in each function.
 * @param {ListedWalk} walk
 * @param {string[]} names the function of each step
 */
function linesRunByFunction({ steps }, names) {
	/** @type {Map<string, { first: number, last: number }>} */
	const runs = new Map();
	for (const [index, { line }] of steps.entries()) {
		const run = runs.get(names[index]) ?? { first: line, last: line };
		run.first = Math.min(run.first, line);
		run.last = Math.max(run.last, line);
		runs.set(names[index], run);
	}
	return runs;
}

/**
 * A function's lines from its header to its end. If no header has its name, they
 * are just those that ran.
 * @param {string[]} lines
 * @param {string} name
 * @param {{ first: number, last: number }} run
 */
function extentOf(lines, name, run) {
	const header = findHeader(lines, name, run.first);
	if (header === undefined) return run;
	return { first: header, last: Math.max(run.last, findEnd(lines, header)) };
}

/**
 * The nearest line that names a function and that its first line lies under. That
 * may be the first line itself, as in `const at = (r, c) => board[r][c]`.
 * @param {string[]} lines
 * @param {string} name
 * @param {number} firstRun
 */
function findHeader(lines, name, firstRun) {
	const bodyIndent = indentOf(lines[firstRun - 1]);
	for (let number = firstRun - 1; number >= 1; number--) {
		const text = lines[number - 1];
		if (isBlank(text) || indentOf(text) >= bodyIndent) continue;
		if (hasWord(text, name)) return number;
	}
	return hasWord(lines[firstRun - 1], name) ? firstRun : undefined;
}

/**
 * @param {string[]} lines
 * @param {number} header
 */
function findEnd(lines, header) {
	const headerIndent = indentOf(lines[header - 1]);
	let end = header;
	for (let number = header + 1; number <= lines.length; number++) {
		const text = lines[number - 1];
		if (isBlank(text)) continue;
		const indent = indentOf(text);
		const continuesHeader =
			OPENING_BRACE.test(text) || END_OF_PARAMETERS.test(text);
		if (indent <= headerIndent && !continuesHeader) {
			const closesBody = indent === headerIndent && CLOSING_BRACE.test(text);
			return closesBody ? number : end;
		}
		end = number;
	}
	return end;
}

/** @param {string} text */
function indentOf(text) {
	return text.search(/\S|$/);
}

/** @param {string} text */
function isBlank(text) {
	return text.trim() === "";
}

/**
 * @param {string} text
 * @param {string} word
 */
function hasWord(text, word) {
	return text.split(/[^\p{L}\p{N}_$]+/u).includes(word);
}
