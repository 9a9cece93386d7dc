// Makes the package's `solve_*` functions, with the fast path that they take for
// `{ trace: false }`. Passing a string or an object to wasm costs more than
// solving a small board, so the rows are written straight into wasm's memory,
// and one number comes back. `crates/wasm/src/plain.rs` is the other half.

/** @import { BoardInput, Puzzle } from "./types.js" */

import * as glue from "../../dist/bindings/solver/glue.js";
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

const encoder = new TextEncoder();

/**
 * A view of the buffer that Rust reads the rows from. When wasm's memory grows,
 * the view's length drops to 0, and a new view must be made.
 */
let lines = new Uint8Array(0);

/**
 * Copies rows of equal length into the buffer, with line ends between them.
 * @param {BoardInput} board
 * @returns {number} how many bytes they take, or 0 if the board must be read
 *   the slow way
 */
function writeLines(board) {
	if (!memory) return 0;
	if (!Array.isArray(board) || typeof board[0] !== "string") return 0;

	if (lines.length === 0) {
		// The first call allocates, which may replace `memory.buffer`. So ask for
		// the address before reading that.
		const address = glue.lines_address();
		lines = new Uint8Array(memory.buffer, address, glue.lines_capacity());
	}

	const width = board[0].length;
	if (board.length * (width + 1) > lines.length) return 0;
	for (let index = 1; index < board.length; index++) {
		const row = board[index];
		if (typeof row !== "string" || row.length !== width) return 0;
	}

	const text = board.join("\n");
	const { read, written } = encoder.encodeInto(text, lines);
	return read === text.length ? written : 0;
}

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
	const length = writeLines(board);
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
