// How each puzzle judges a reader's move. It stands apart from `index.js`, so that it loads on demand.

/** @import { Cell, Result } from "../wasm/types.js" */

import { judge as friends4 } from "./friends4/move.js";
import { judge as sacheon } from "./sacheon/move.js";

/** What is wrong with a move, if anything is. No cells say that there is no move. @param {Result} result @param {number} round @param {Cell[]} chosen */
export const judge = (result, round, chosen) =>
  result.puzzle === "friends4" ? friends4(result, round, chosen) : sacheon(result, round, chosen);
