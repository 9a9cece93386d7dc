// Guesses which text a program puts in an empty cell, such as `0` or `-1`, from
// what it leaves behind when blocks fall or are removed.

/** @import { Step, Walk } from "../../wasm/generated.js" */

import { cellKey } from "../../puzzles/cells.js";

/** These mean an empty cell in every walk, whatever the program. */
const USUAL_EMPTY_VALUES = ["", "."];
/** No puzzle removes fewer tiles at once. */
const MIN_REMOVED_TILES = 2;

/**
 * The program's empty value, if `cellMeanings` has none and the walk shows one.
 * @param {string[]} rows
 * @param {Walk} walk
 * @param {Map<string, string>} cellMeanings
 */
export function guessEmptyValue(rows, walk, cellMeanings) {
	for (const [text, meaning] of cellMeanings) {
		if (meaning === "." && !USUAL_EMPTY_VALUES.includes(text)) return undefined;
	}
	const writesDot = walk.steps.some(({ writes = [] }) =>
		writes.some(([, , text]) => text === "."),
	);
	if (writesDot) return undefined;

	const letters = new Set(rows.join(""));
	/**
	 * A letter in lower case tells which tile it was, so it is a stored value.
	 * @param {string} text
	 */
	function mayBeEmptyValue(text) {
		const isLowerCase = /^[a-z]$/.test(text) && letters.has(text.toUpperCase());
		return !cellMeanings.has(text) && !letters.has(text) && !isLowerCase;
	}

	const behindMove = textsBehindMoves(walk.steps).find(mayBeEmptyValue);
	if (behindMove !== undefined) return behindMove;
	const leftOver = textsLeftOver(walk).filter(mayBeEmptyValue);
	const isOneText = new Set(leftOver).size === 1;
	const isRemoval = leftOver.length >= MIN_REMOVED_TILES;
	return isOneText && isRemoval ? leftOver[0] : undefined;
}

/**
 * What is next written into each cell that a block has moved out of.
 * @param {Step[]} steps
 */
function textsBehindMoves(steps) {
	const vacated = new Set();
	const texts = [];
	for (const { moves = [], writes = [] } of steps) {
		for (const [from] of moves) vacated.add(cellKey(from));
		for (const [row, col, text] of writes) {
			if (vacated.delete(cellKey([row, col]))) texts.push(text);
		}
	}
	return texts;
}

/**
 * The text of each changed cell when the first round ends, or else when the
 * program returns. By then the empty value should have replaced stored values.
 * @param {Walk} walk
 */
function textsLeftOver({ steps, round_ends: roundEnds, returned, is_cut }) {
	const hasReturned = typeof returned === "string" && !is_cut;
	const end = roundEnds[0] ?? (hasReturned ? steps.length : 0);
	/** @type {Map<string, string>} */
	const texts = new Map();
	for (const { writes = [] } of steps.slice(0, end)) {
		for (const [row, col, text] of writes) texts.set(cellKey([row, col]), text);
	}
	return [...texts.values()];
}
