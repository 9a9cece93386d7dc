/** The examples of the two problems. @type {{ puzzle: import("../wasm/types.js").Puzzle, board: string }[]} */
export const EXAMPLES = [
  { puzzle: "friends4", board: "CCBDE/AAADE/AAABF/CCBBF" },
  { puzzle: "friends4", board: "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ" },
  { puzzle: "sacheon", board: "DBA/C*A/CDB" },
  { puzzle: "sacheon", board: "NRYN/ARYA" },
  { puzzle: "sacheon", board: ".ZI./M.**/MZU./.IU." },
  { puzzle: "sacheon", board: "AB/BA" },
];
