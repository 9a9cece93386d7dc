// Reads pasted text, and answers the boards in it.

/** @import { BoardInput, Entry, Puzzle } from "./types.js" */

import * as glue from "../../dist/bindings/solver/glue.js";
import { word } from "./problems.js";
import { worded } from "./solver.js";

/**
 * @param {string} text
 * @param {{ puzzle?: Puzzle }} [options]
 * @returns {Entry[]}
 */
export function parse_boards(text, options) {
	const entries = worded(() => glue.parse_boards(text, options?.puzzle));
	for (const entry of entries) {
		if (entry.error) word(entry.error);
		entry.warnings.forEach(word);
	}
	return entries;
}

/**
 * The answer alone, by the long way, which reads and checks the board.
 * @param {BoardInput} board
 * @param {Puzzle} puzzle
 */
export const answerOf = (board, puzzle) =>
	worded(() => glue.answer(board, puzzle));
