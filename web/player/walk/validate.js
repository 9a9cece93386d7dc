// Refuses a walk that is damaged, or too large to show. A few kilobytes of
// attribute can unpack to millions of lines or steps, which would freeze the
// tab. The limits are far above what a recording of a real solution holds.

/** @import { Focus, FunctionCall, LoopRun, Step } from "../../wasm/generated.js" */
/** @import { ListedWalk } from "./attribute.js" */

import { say } from "../../locales/player.js";
import { attributeError } from "../attributes.js";

/** In characters. The page's code editor has the same limit. */
const MAX_CODE_LENGTH = 200_000;
const MAX_LINES = 10_000;
/**
 * A recording stops at 10,000 statements, but in Java and C++ one statement may
 * be several steps.
 */
const MAX_STEPS = 50_000;
const MAX_CALLS = 50_000;
const MAX_LOOP_RUNS = 50_000;
/** How many ranges of lines a focus may have. */
const MAX_FOCUS_RANGES = 1_000;
/** How many arguments one call may have. */
const MAX_ARGUMENTS = 1_000;
/** How many functions and variables there may be, together. */
const MAX_NAMES = 1_000;
/** The length of any name, value, text in a cell, or sentence for a line. */
const MAX_TEXT_LENGTH = 1_000;

/** The values that the message `walk_too_large` quotes. */
const LIMITS = {
	characters: MAX_CODE_LENGTH,
	lines: MAX_LINES,
	steps: MAX_STEPS,
	calls: MAX_CALLS,
	loops: MAX_LOOP_RUNS,
	names: MAX_NAMES,
};

/**
 * @param {"walk_damaged" | "walk_newer" | "walk_other_board" | "walk_too_large"} id
 */
export function badWalk(id) {
	return attributeError("bad_walk", (language) => say(language, id, LIMITS));
}

/** @param {unknown} text */
function isShortText(text) {
	return typeof text === "string" && text.length <= MAX_TEXT_LENGTH;
}

/** @param {Step[]} steps */
function countNames(steps) {
	const names = new Set();
	let currentFunction;
	for (const step of steps) {
		currentFunction = step.function ?? currentFunction;
		names.add(currentFunction);
		for (const [variable] of step.vars ?? [])
			names.add(`${currentFunction}:${variable}`);
	}
	return names.size;
}

/** @param {ListedWalk} walk */
function isTooLarge({ code, steps, calls = [], loops = [] }) {
	if (calls.length > MAX_CALLS || loops.length > MAX_LOOP_RUNS) return true;
	if (code.length > MAX_CODE_LENGTH || steps.length > MAX_STEPS) return true;
	return code.split("\n").length > MAX_LINES || countNames(steps) > MAX_NAMES;
}

/**
 * A walk lists each cell once, so a longer list than the board has cells is
 * damaged.
 * @param {[row: number, col: number, text?: string][]} cells
 * @param {string[]} rows
 */
function areCellsOfBoard(cells, rows) {
	if (cells.length > rows.length * rows[0].length) return false;
	return cells.every(
		([row, col]) =>
			Number.isInteger(row) && Number.isInteger(col) && rows[row]?.[col],
	);
}

/**
 * @param {NonNullable<Step["vars"]>[number]} variable
 * @param {string[]} rows
 */
function isValidVariable([name, value], rows) {
	if (!isShortText(name)) return false;
	// A variable that has gone out of scope has no value.
	if (value === null || value === undefined) return true;
	return Array.isArray(value)
		? areCellsOfBoard(value, rows)
		: isShortText(value);
}

/**
 * @param {NonNullable<Step["moves"]>} moves
 * @param {string[]} rows
 */
function areValidMoves(moves, rows) {
	const sources = moves.map(([from]) => from);
	const targets = moves.map(([, to]) => to);
	return areCellsOfBoard(sources, rows) && areCellsOfBoard(targets, rows);
}

/**
 * Whether two numbers are the first and the last of some steps or lines.
 * @param {number[]} range
 * @param {number} count how many steps or lines there are
 */
function isValidRange([first, last], count) {
	if (!Number.isInteger(first) || !Number.isInteger(last)) return false;
	return first >= 1 && first <= last && last <= count;
}

/** @param {number} depth */
function isValidDepth(depth) {
	return Number.isInteger(depth) && depth >= 0;
}

/**
 * @param {Step} step
 * @param {number} lineCount
 * @param {string[]} rows
 */
function isValidStep(step, lineCount, rows) {
	const { line, reads = [], writes = [], moves = [], vars = [] } = step;
	if (!Number.isInteger(line) || line < 1 || line > lineCount) return false;
	if (!isShortText(step.function ?? "")) return false;
	if (typeof (step.condition ?? false) !== "boolean") return false;
	if (!areCellsOfBoard(reads, rows)) return false;
	if (!areCellsOfBoard(writes, rows)) return false;
	if (!writes.every(([, , text]) => isShortText(text))) return false;
	if (!areValidMoves(moves, rows) || moves.length > writes.length) return false;
	if (vars.length > MAX_NAMES) return false;
	return vars.every((variable) => isValidVariable(variable, rows));
}

/**
 * @param {FunctionCall} call
 * @param {number} stepCount
 */
function isValidCall(call, stepCount) {
	const { args, result, first, last, depth } = call;
	if (!isShortText(call.function) || !isShortText(result ?? "")) return false;
	if (args.length > MAX_ARGUMENTS || !args.every(isShortText)) return false;
	return isValidDepth(depth) && isValidRange([first, last], stepCount);
}

/**
 * @param {LoopRun} loop
 * @param {number} stepCount
 * @param {number} lineCount
 */
function isValidLoop({ line, first, last, depth }, stepCount, lineCount) {
	if (!isValidRange([line, line], lineCount)) return false;
	return isValidDepth(depth) && isValidRange([first, last], stepCount);
}

/**
 * A job that is not known passes, since a later release may add one.
 * @param {Focus} focus
 * @param {{ stepCount: number, lineCount: number, rows: string[] }} walk
 */
function isValidFocus(focus, { stepCount, lineCount, rows }) {
	const { job, lines, steps } = focus;
	if (!isShortText(job) || !isShortText(focus.tile ?? "")) return false;
	const round = focus.round ?? 1;
	if (!isValidRange([round, round], MAX_STEPS)) return false;
	if (steps && !isValidRange(steps, stepCount)) return false;
	if (lines.length > MAX_FOCUS_RANGES) return false;
	if (!lines.every((range) => isValidRange(range, lineCount))) return false;
	return areCellsOfBoard(focus.wrong_cells, rows);
}

/**
 * @param {ListedWalk} walk
 * @param {string[]} rows
 */
function isValid(walk, rows) {
	const lineCount = walk.code.split("\n").length;
	if (!walk.steps.every((step) => isValidStep(step, lineCount, rows)))
		return false;
	const { calls = [] } = walk;
	if (!calls.every((call) => isValidCall(call, walk.steps.length)))
		return false;
	const { loops = [], focus } = walk;
	const stepCount = walk.steps.length;
	if (!loops.every((loop) => isValidLoop(loop, stepCount, lineCount)))
		return false;
	if (focus && !isValidFocus(focus, { stepCount, lineCount, rows }))
		return false;
	if (typeof (walk.is_upright ?? false) !== "boolean") return false;
	if (!isShortText(walk.variable ?? "")) return false;
	if (!walk.legend.every(([, character]) => character.length === 1))
		return false;
	if (!Object.values(walk.why ?? {}).every(isShortText)) return false;
	if (walk.round_ends.length > MAX_STEPS) return false;
	const stepNumbers = [...walk.round_ends, walk.astray ?? 0];
	return stepNumbers.every(
		(step) => Number.isInteger(step) && step >= 0 && step <= walk.steps.length,
	);
}

/**
 * The message that says why a walk cannot be shown, if it cannot.
 * @param {ListedWalk} walk
 * @param {string[]} rows
 */
function findProblem(walk, rows) {
	const isOfOtherBoard =
		Array.isArray(walk.rows) && String(walk.rows) !== String(rows);
	if (isOfOtherBoard) return "walk_other_board";
	try {
		if (isTooLarge(walk)) return "walk_too_large";
		return isValid(walk, rows) ? undefined : "walk_damaged";
	} catch {
		// A field is missing, or of another type.
		return "walk_damaged";
	}
}

/**
 * Throws `bad_walk` unless all of the walk can be shown on the board.
 * @param {ListedWalk} walk
 * @param {string[]} rows
 */
export function validateWalk(walk, rows) {
	const problem = findProblem(walk, rows);
	if (problem) throw badWalk(problem);
}
