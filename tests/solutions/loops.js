// Friends4 programs whose loops never end, and right ones whose loops only take
// long. Each is listed by its file's extension.

import { FRIENDS4_CPP, FRIENDS4_JAVA } from "./compiled.js";
import { edited, FRIENDS4 } from "./programs.js";

const GRID_PYTHON = `def solution(m, n, board):
    grid = [list(row) for row in board]
    total = 0
    while True:
        marked = set()
        for r in range(m - 1):
            for c in range(n - 1):
                if grid[r][c] == "-":
                    continue
                if grid[r][c] == grid[r + 1][c] == grid[r][c + 1] == grid[r + 1][c + 1]:
                    marked |= {(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)}
        if not marked:
            return total
        total += len(marked)
        for r, c in sorted(marked):
            for above in range(r, 0, -1):
                grid[above][c] = grid[above - 1][c]
            grid[0][c] = "-"
`;

/** These take four empty cells for a square. */
export const ENDLESS = {
	js: edited(FRIENDS4, ["if (block === EMPTY) continue;", ""]),
	py: edited(GRID_PYTHON, ['grid[r][c] == "-"', "False"]),
	cpp: edited(FRIENDS4_CPP, ["if (block == EMPTY) continue;", ""]),
	java: edited(FRIENDS4_JAVA, ["if (block == 0) continue;", ""]),
};

/**
 * Right programs that take about a second on the board `AA/AA`, which is well
 * past the first time limit. They are as like an endless loop as can be: a
 * `while` with equal turns, a counter that recordings do not show, and no large
 * number. The first of each language fills a table, and the second reads the
 * same cell over and over.
 */
export const SLOW = {
	js: ["table[turns % 99] = turns;", "table[0] = grid[0][0];"].map(
		(work) =>
			`let turns = 0;
const table = [];
${edited(FRIENDS4, [
	"let total = 0;",
	`let total = 0;
  const side = board.join() === "AA,AA" ? 650 : 0;
  while (turns < side * side * side) {
    ${work}
    turns++;
  }`,
])}`,
	),
	py: ["table[turns % 99] = turns", "table[0] = grid[0][0]"].map(
		(work) =>
			`turns = 0
table = {}
${edited(GRID_PYTHON, [
	"total = 0",
	`total = 0
    global turns
    side = 180 if board == ["AA", "AA"] else 0
    while turns < side * side * side:
        ${work}
        turns += 1`,
])}`,
	),
	cpp: ["table[turns % 99] = turns;", "table[0] = board[0][0];"].map((work) =>
		edited(
			FRIENDS4_CPP,
			["int solution", "volatile int turns, table[99];\nint solution"],
			[
				"int total = 0;",
				`int total = 0;
    int side = board == vector<string>{"AA", "AA"} ? 800 : 0;
    while (turns < side * side * side) {
        ${work}
        turns += 1;
    }`,
			],
		),
	),
};
