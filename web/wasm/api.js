// The package's functions.

/** @import { Entry, Friends4Result, Puzzle, SacheonResult, Solve } from "./types.js" */

import * as glue from "../../dist/bindings/solver/glue.js";
import { solver } from "./answer.js";
import { word } from "./problems.js";
import { worded } from "./solver.js";

export { init } from "./solver.js";

export const solve_friends4 = /** @type {Solve<Friends4Result>} */ (
  /* @__PURE__ */ solver("friends4", 0, glue.solve_friends4)
);
export const solve_sacheon = /** @type {Solve<SacheonResult>} */ (
  /* @__PURE__ */ solver("sacheon", 1, glue.solve_sacheon)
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
    entry.warnings?.forEach(word);
  }
  return entries;
}
