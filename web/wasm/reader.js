// The calls that only the whole build of the solver has. They stand apart from
// `solver.js`, because the embed script imports that with a smaller build.

/** @import { BoardInput, Entry, Puzzle } from "./types.js" */

import * as glue from "../../dist/bindings/solver/glue.js";
import { putMessageInEnglish } from "./problems.js";
import { callWasm } from "./solver.js";

/**
 * Every board in a pasted text, or why it cannot be read.
 * @param {string} text
 * @param {{ puzzle?: Puzzle }} [options]
 * @returns {Entry[]}
 */
export function parse_boards(text, options) {
	const entries = callWasm(() => glue.parse_boards(text, options?.puzzle));
	for (const entry of entries) {
		if (entry.error) putMessageInEnglish(entry.error);
		for (const warning of entry.warnings) putMessageInEnglish(warning);
	}
	return entries;
}

/**
 * The answer alone. Unlike the fast path in `answer.js`, this reads a board in
 * any form, and throws an error that says what is wrong with a bad one.
 * @param {BoardInput} board
 * @param {Puzzle} puzzle
 */
export function rightAnswerOf(board, puzzle) {
	return callWasm(() => glue.answer(board, puzzle));
}
