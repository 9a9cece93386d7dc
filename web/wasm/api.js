// The package's functions: the solver with its fast path and its reader of pasted text.

/** @import { BoardInput, Entry, Friends4Result, Puzzle, SacheonResult, Solve } from "./types.js" */

import * as glue from "../../dist/bindings/solver/glue.js";
import { word } from "../locales/problems.js";
import { memory, traced, worded } from "./solver.js";

const encoder = new TextEncoder();

/** The fast path's buffer. It is emptied whenever the memory grows. */
let lines = new Uint8Array(0);

/**
 * Copies rows of equal length into the fast path's buffer.
 * @param {BoardInput} board
 * @returns {number} how many bytes they take, or 0 if the board must go the long way
 */
function writeLines(board) {
  if (!memory || !Array.isArray(board) || typeof board[0] !== "string") return 0;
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
