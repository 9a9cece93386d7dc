// Loads the solver's wasm and words its errors. The embed script swaps in a
// build that reads no pasted text.

/** @import { BoardInput, Problem, Puzzle, Result } from "./types.js" */

import instantiate, * as glue from "../../dist/bindings/solver/glue.js";
import packed from "../../dist/bindings/solver/packed.js";
import { loader } from "./load.js";
import { problemError, word } from "./problems.js";

/** @type {WebAssembly.Memory | undefined} */
export let memory;

export const init = loader(
	async (options) => ({ memory } = await instantiate(options)),
	() => ({ default: packed }),
	undefined,
);

/**
 * @template T
 * @param {() => T} call
 */
export function worded(call) {
	if (!memory) throw problemError({ code: "not_initialized" });
	try {
		return call();
	} catch (error) {
		if (error instanceof Error && "code" in error)
			word(/** @type {Problem} */ (error));
		throw error;
	}
}

/** @type {Record<Puzzle, (board: BoardInput) => Result>} */
const SOLVERS = { friends4: glue.solve_friends4, sacheon: glue.solve_sacheon };

/**
 * The answer, and all that happened on the way.
 * @param {BoardInput} board
 * @param {Puzzle} puzzle
 */
export function solve(board, puzzle) {
	const result = worded(() => SOLVERS[puzzle](board));
	result.warnings.forEach(word);
	return result;
}

/**
 * The puzzle of that name, or else the one that the rows seem to be for.
 * @param {string[]} rows
 * @param {string} [name]
 */
export const puzzleOf = (rows, name) =>
	worded(() => glue.puzzle_of(rows, name));
