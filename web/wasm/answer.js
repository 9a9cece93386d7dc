// The answer alone, by the fast path where a board allows it.

/** @import { BoardInput, Puzzle } from "./types.js" */

import * as glue from "../../dist/bindings/solver/glue.js";
import { answerOf } from "./reader.js";
import { memory, solve } from "./solver.js";

const encoder = new TextEncoder();

/** The fast path's buffer. It is emptied whenever the memory grows. */
let lines = new Uint8Array(0);

/**
 * Copies rows of equal length into the fast path's buffer.
 * @param {BoardInput} board
 * @returns {number} how many bytes they take, or 0 if the board must go the
 *   long way
 */
function writeLines(board) {
	if (!memory || !Array.isArray(board) || typeof board[0] !== "string")
		return 0;
	if (lines.length === 0) {
		// The first call allocates, which may replace `memory.buffer`.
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
 * One of the package's `solve_*` functions.
 * @param {Puzzle} puzzle
 * @param {number} index the puzzle's, in Rust's `Puzzle::ALL`
 */
export function solver(puzzle, index) {
	return (
		/** @type {BoardInput} */ board,
		/** @type {{ trace?: boolean } | undefined} */ options,
	) => {
		if (options?.trace !== false) return solve(board, puzzle);
		const length = writeLines(board);
		const code = length ? glue.plain_answer(index, length, board.length) : -1;
		if (code >= 0) return { answer: code };
		// Solving may have grown the memory, and then the order is no longer in
		// view.
		if (code === -1 || lines.length === 0)
			return { answer: answerOf(board, puzzle) };
		let answer = "";
		for (let at = 0; at < -2 - code; at++)
			answer += String.fromCharCode(lines[at]);
		return { answer };
	};
}
