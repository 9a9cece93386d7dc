// What each puzzle can say of a play that differs. It stands apart from `index.js`, so that it loads on demand.

/** @import { Result } from "../wasm/types.js" */
/** @import { Parting } from "./types.js" */

import { account as friends4 } from "./friends4/account.js";
import { roundsOfOrder, account as sacheon } from "./sacheon/account.js";

/** @param {Result} result @param {Parting} parting */
export const accountOf = (result, parting) =>
  result.puzzle === "friends4" ? friends4(result, parting) : sacheon(result, parting);

/** The rounds that an answer spells out, in a puzzle whose answer does. @param {Result["puzzle"]} puzzle @param {string[]} rows @param {string} answer */
export const roundsOfAnswer = (puzzle, rows, answer) =>
  puzzle === "sacheon" ? roundsOfOrder(rows, answer) : undefined;
