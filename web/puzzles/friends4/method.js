// The method: one solution in four languages, alike statement for statement.

/** @import { Method } from "../types.js" */

import Java from "./method/Solution.java?raw";
import cpp from "./method/solution.cpp?raw";
import JavaScript from "./method/solution.js?raw";
import Python from "./method/solution.py?raw";

/** @type {Method} */
export const method = {
  listings: { Python, Java, "C++": cpp, JavaScript },
  reasons: {
    copy: "const g =",
    again: "while (true)",
    corner: "const t =",
    three: "return t !==",
    mark: "marked[r][c] = marked",
    mark_below: "marked[r+1][c] =",
    erase: '          g[r][c] = "."',
    end: "return answer",
    bottom: "g.length - 1",
    blank: 'g[r][c] === "."',
    lowest: "blanks.shift()",
    move: "g[low][c] =",
    vacate: '      g[r][c] = "."',
  },
};
