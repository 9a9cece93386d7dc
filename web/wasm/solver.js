// The solver's wasm, as plain functions with worded errors.

/** @import { BoardInput, Entry, Friends4Result, Problem, Puzzle, Result, SacheonResult, Solve } from "./types.js" */

import instantiate, * as glue from "../../dist/bindings/solver/glue.js";
import packed from "../../dist/bindings/solver/packed.js";
import { problemError, word } from "../locales/problems.js";
import { loader } from "./load.js";

const load = loader(instantiate, packed);
const encoder = new TextEncoder();

/** @type {WebAssembly.Memory | undefined} */
let memory;
/** The fast path's buffer. It is emptied whenever the memory grows. */
let lines = new Uint8Array(0);

export async function init() {
  ({ memory } = await load());
}

/**
 * @template T
 * @param {() => T} call
 */
function worded(call) {
  if (!memory) throw problemError({ code: "not_initialized" });
  try {
    return call();
  } catch (error) {
    if (error instanceof Error && "code" in error) word(/** @type {Problem} */ (error));
    throw error;
  }
}

/**
 * Copies rows of equal length into the fast path's buffer.
 * @param {BoardInput} board
 * @returns {number} how many bytes they take, or 0 if the board must go the long way
 */
function writeLines(board) {
  if (!memory || !Array.isArray(board) || typeof board[0] !== "string") return 0;
  if (lines.length === 0) lines = new Uint8Array(memory.buffer, glue.lines_address(), glue.lines_capacity());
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
 * @template {Result} R
 * @param {(board: BoardInput) => R} solve
 * @param {BoardInput} board
 */
function traced(solve, board) {
  const result = worded(() => solve(board));
  result.warnings.forEach(word);
  return result;
}

export const solve_friends4 = /** @type {Solve<Friends4Result>} */ (
  (/** @type {BoardInput} */ board, /** @type {{ trace?: boolean } | undefined} */ options) => {
    if (options?.trace !== false) return traced(glue.solve_friends4, board);
    const length = writeLines(board);
    const answer = length ? glue.plain_friends4(length, board.length) : -1;
    return { answer: answer < 0 ? worded(() => glue.answer(board, "friends4")) : answer };
  }
);

export const solve_sacheon = /** @type {Solve<SacheonResult>} */ (
  (/** @type {BoardInput} */ board, /** @type {{ trace?: boolean } | undefined} */ options) => {
    if (options?.trace !== false) return traced(glue.solve_sacheon, board);
    const length = writeLines(board);
    const letters = length ? glue.plain_sacheon(length, board.length) : -1;
    // Solving may have grown the memory, and then the answer is no longer in view.
    if (letters < 0 || lines.length === 0) return { answer: worded(() => glue.answer(board, "sacheon")) };
    let answer = "";
    for (let at = 0; at < letters; at++) answer += String.fromCharCode(lines[at]);
    return { answer };
  }
);

/**
 * @param {Puzzle} puzzle
 * @param {BoardInput} board
 * @returns {Result}
 */
export function solve(puzzle, board) {
  return puzzle === "friends4" ? solve_friends4(board) : solve_sacheon(board);
}

/**
 * @param {string} text
 * @param {{ puzzle?: Puzzle }} [options]
 * @returns {Entry[]}
 */
export function parse_boards(text, options) {
  const entries = worded(() => glue.parse_boards(text, options?.puzzle));
  for (const entry of entries) {
    if (entry.error) word(entry.error);
    else entry.warnings.forEach(word);
  }
  return entries;
}

/** How long the last solve with a trace took to read and solve its board, in milliseconds. */
export const lastSolveMs = () => glue.last_solve_ms();
