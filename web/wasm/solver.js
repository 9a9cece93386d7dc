// Loads the solver's wasm and words its errors. The page and the embed script each swap in a smaller build.

/** @import { BoardInput, Problem, Result } from "./types.js" */

import instantiate, * as glue from "../../dist/bindings/solver/glue.js";
import packed from "../../dist/bindings/solver/packed.js";
import { loader } from "./load.js";
import { problemError, word } from "./problems.js";

const load = loader(instantiate, packed);

/** @type {WebAssembly.Memory | undefined} */
export let memory;

export async function init() {
  ({ memory } = await load());
}

/**
 * @template T
 * @param {() => T} call
 */
export function worded(call) {
  if (!memory) throw problemError({ code: "not_initialized" });
  try {
    return call();
  } catch (error) {
    if (error instanceof Error && "code" in error) word(/** @type {Problem} */ (error));
    throw error;
  }
}

/**
 * @template {Result} R
 * @param {(board: BoardInput) => R} solve
 * @param {BoardInput} board
 */
export function traced(solve, board) {
  const result = worded(() => solve(board));
  result.warnings.forEach(word);
  return result;
}

/**
 * @param {string[]} rows
 * @param {string} [puzzle] guessed if there is none
 */
export function solveEither(rows, puzzle) {
  return traced((board) => glue.solve_either(board, puzzle), rows);
}

/** How long the last solve with a trace took to read and solve its board, in milliseconds. */
export const lastSolveMs = () => glue.last_solve_ms();
