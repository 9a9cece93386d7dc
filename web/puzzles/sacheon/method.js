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
    places: "places.set(",
    restart: "const t = first(",
    alphabet: "for (const t of",
    across: "if (clear(",
    down: "return clear(",
    passable: 'g[r][c] !== "."',
    blocked: "return false",
    take: "g[p[0]][p[1]] =",
    stuck: '"IMPOSSIBLE"',
  },
};
