// This folder is the only JavaScript that touches wasm. For each wasm module the
// build writes `dist/bindings/NAME/`, with the module's bytes in `packed.js` and
// its functions in `glue.js`. `load.js` starts a module from those two.
//
//     rows or text -> glue.js -> Rust -> a result, or a problem -> problems.js
//
// The solver is always loaded. This file starts it and gives whole traces, with
// `lines.js` to carry rows in and `flat.js` to carry a result out. `reader.js` reads
// pasted text, `answer.js` gives the answer alone, and `api.js` lists what the package
// exports. `checker.js`, `gif.js`, `script.js` and
// `text.js` each load a module of their own on demand.
//
// The embed script is bundled with a smaller solver, which reads no pasted text.
// So this file may call only what both builds have.

/** @import { Parts } from "./flat.js" */
/** @import { BoardInput, Problem, Puzzle, Result } from "./types.js" */

import instantiate, * as glue from "../../dist/bindings/solver/glue.js";
import packed from "../../dist/bindings/solver/packed.js";
import { buildResult } from "./flat.js";
import { writeLines } from "./lines.js";
import { makeLoader } from "./load.js";
import { problemError, putMessageInEnglish } from "./problems.js";

/**
 * The solver's memory, once `init` has finished.
 * @type {WebAssembly.Memory | undefined}
 */
export let memory;

/** @param {{ module_or_path: ArrayBuffer }} options */
async function instantiateSolver(options) {
	const wasmExports = await instantiate(options);
	memory = wasmExports.memory;
}

/** Starts the solver. It gives nothing, since the glue is no public interface. */
export const init = makeLoader(
	instantiateSolver,
	() => ({ default: packed }),
	undefined,
);

/**
 * Rust throws a problem as an `Error` that has the problem's fields.
 * @param {unknown} error
 * @returns {error is Problem}
 */
function isProblem(error) {
	return error instanceof Error && "code" in error;
}

/**
 * Calls into the solver. If that has not started, or refuses the board, the
 * error that is thrown has a message in English.
 * @template T
 * @param {() => T} call
 * @returns {T}
 */
export function callWasm(call) {
	if (!memory) throw problemError({ code: "not_initialized" });
	try {
		return call();
	} catch (error) {
		if (isProblem(error)) putMessageInEnglish(error);
		throw error;
	}
}

const SOLVERS = { friends4: glue.solve_friends4, sacheon: glue.solve_sacheon };

/**
 * The answer, with the trace of every round.
 * @param {BoardInput} board
 * @param {Puzzle} puzzle
 * @returns {Result}
 */
export function solve(board, puzzle) {
	const linesLength = memory ? writeLines(board, memory) : 0;
	const parts = callWasm(() => SOLVERS[puzzle](board, linesLength));
	const result = buildResult(puzzle, /** @type {Parts} */ (parts));
	for (const warning of result.warnings) putMessageInEnglish(warning);
	return result;
}

/**
 * The puzzle of that name, or else the one that the rows seem to be for.
 * @param {string[]} rows
 * @param {string} [name]
 */
export function puzzleOf(rows, name) {
	return callWasm(() => glue.puzzle_of(rows, name));
}
