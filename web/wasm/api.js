// The package's functions.

/** @import { Friends4Result, SacheonResult, Solve } from "./types.js" */

import { solver } from "./answer.js";

export { parse_boards } from "./reader.js";
export { init } from "./solver.js";

export const solve_friends4 = /** @type {Solve<Friends4Result>} */ (
	/* @__PURE__ */ solver("friends4", 0)
);
export const solve_sacheon = /** @type {Solve<SacheonResult>} */ (
	/* @__PURE__ */ solver("sacheon", 1)
);
