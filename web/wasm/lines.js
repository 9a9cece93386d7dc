// Writes a board's rows straight into wasm's memory. Passing them as strings costs more
// than solving a small board. `crates/wasm/src/plain.rs` reads them there.

/** @import { BoardInput } from "./types.js" */

import * as glue from "../../dist/bindings/solver/glue.js";

const encoder = new TextEncoder();

/**
 * A view of the buffer that Rust reads the rows from. When wasm's memory grows,
 * the view's length drops to 0, and a new view must be made.
 */
export let lines = new Uint8Array(0);

/**
 * Copies rows of equal length into the buffer, with line ends between them.
 * @param {BoardInput} board
 * @param {WebAssembly.Memory} memory the solver's
 * @returns {number} how many bytes they take, or 0 if the board must be read
 *   the slow way
 */
export function writeLines(board, memory) {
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
