// The package's functions. `@__PURE__` lets a user's bundler drop a solver that
// is never called.

/** @import { Friends4Result, SacheonResult, Solve } from "./types.js" */

import { makeSolver } from "./answer.js";

export { parse_boards } from "./reader.js";
export { init } from "./solver.js";

export const solve_friends4 = /** @type {Solve<Friends4Result>} */ (
	/* @__PURE__ */ makeSolver("friends4", 0)
);
export const solve_sacheon = /** @type {Solve<SacheonResult>} */ (
	/* @__PURE__ */ makeSolver("sacheon", 1)
);
