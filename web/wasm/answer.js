// Makes the package's `solve_*` functions, with the fast path that they take for
// `{ trace: false }`. Passing an object out of wasm costs more than solving a
// small board, so one number comes back. `crates/wasm/src/plain.rs` is the other half.

/** @import { BoardInput, Puzzle } from "./types.js" */

import * as glue from "../../dist/bindings/solver/glue.js";
import { lines, writeLines } from "./lines.js";
import { rightAnswerOf } from "./reader.js";
import { memory, solve } from "./solver.js";

// `plain_answer` returns a count as it is. Its other results are negative.

/** The rows are no plain board, and must be read the slow way. */
const NOT_PLAIN = -1;

/**
 * The result for an order of no letters. Each letter makes it one less, and the
 * letters are at the start of the buffer.
 */
const EMPTY_ORDER = -2;

/**
 * The order that Rust has left at the start of the buffer.
 * @param {number} length
 */
function readOrder(length) {
	let order = "";
	for (let index = 0; index < length; index++) {
		order += String.fromCharCode(lines[index]);
	}
	return order;
}

/**
 * @param {BoardInput} board
 * @param {number} puzzleIndex
 * @returns {number | string | undefined} nothing if the board must be read the
 *   slow way
 */
function plainAnswer(board, puzzleIndex) {
	const length = memory ? writeLines(board, memory) : 0;
	if (length === 0) return undefined;

	const result = glue.plain_answer(puzzleIndex, length, board.length);
	if (result >= 0) return result;
	if (result === NOT_PLAIN) return undefined;

	// If solving has grown the memory, the view cannot show the order.
	if (lines.length === 0) return undefined;
	return readOrder(EMPTY_ORDER - result);
}

/**
 * Makes the package's `solve_*` function for a puzzle.
 * @param {Puzzle} puzzle
 * @param {number} puzzleIndex its position in Rust's `Puzzle::ALL`
 */
export function makeSolver(puzzle, puzzleIndex) {
	/**
	 * @param {BoardInput} board
	 * @param {{ trace?: boolean }} [options]
	 */
	return (board, options) => {
		if (options?.trace !== false) return solve(board, puzzle);
		const answer =
			plainAnswer(board, puzzleIndex) ?? rightAnswerOf(board, puzzle);
		return { answer };
	};
}
