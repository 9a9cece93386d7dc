// Right solutions, and the edits that give each a known mistake.

import { readFileSync } from "node:fs";

export const FRIENDS4 = `function solution(m, n, board) {
  const EMPTY = "-";
  const grid = board.map((row) => [...row]);
  let total = 0;
  while (true) {
    const marked = new Map();
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        const block = grid[r][c];
        if (block === EMPTY) continue;
        if (block === grid[r + 1][c] && block === grid[r][c + 1] && block === grid[r + 1][c + 1]) {
          for (const [y, x] of [[r, c], [r + 1, c], [r, c + 1], [r + 1, c + 1]]) {
            marked.set(y + "," + x, [y, x]);
          }
        }
      }
    }
    if (marked.size === 0) return total;
    total += marked.size;
    for (const [y, x] of marked.values()) grid[y][x] = EMPTY;
    for (let c = 0; c < n; c++) {
      const kept = grid.map((row) => row[c]).filter((block) => block !== EMPTY);
      for (let r = m - 1; r >= 0; r--) grid[r][c] = kept.pop() ?? EMPTY;
    }
  }
}`;

export const SACHEON = `function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  const starts = {};
  grid.forEach((row, r) => row.forEach((tile, c) => { if (tile >= "A") starts[tile] ??= [r, c]; }));
  function canGo(tile) {
    const queue = [[...starts[tile], -1, 0]];
    const seen = new Set();
    for (const [r, c, heading, turned] of queue) {
      for (const [way, [down, across]] of [[1, 0], [0, -1], [0, 1], [-1, 0]].entries()) {
        const [y, x] = [r + down, c + across];
        const bends = turned + (heading >= 0 && heading !== way ? 1 : 0);
        if (y < 0 || x < 0 || y >= m || x >= n || bends > 1) continue;
        if (grid[y][x] === tile && String([y, x]) !== String(starts[tile])) return [y, x];
        const key = ((y * 100 + x) * 4 + way) * 3 + bends;
        if (grid[y][x] !== "." || seen.has(key)) continue;
        seen.add(key);
        queue.push([y, x, way, bends]);
      }
    }
  }
  let order = "";
  const left = Object.keys(starts).sort();
  for (let at = 0; at < left.length; at++) {
    const end = canGo(left[at]);
    if (!end) continue;
    for (const [r, c] of [starts[left[at]], end]) grid[r][c] = ".";
    order += left.splice(at, 1);
    at = -1;
  }
  return left.length > 0 ? "IMPOSSIBLE" : order;
}`;

const LISTING_FILES = {
	py: "solution.py",
	js: "solution.js",
	java: "Solution.java",
	cpp: "solution.cpp",
};

/** The method's listing, which is a right program. */
export function listingOf(puzzle, extension) {
	const path = `../../web/puzzles/${puzzle}/method/${LISTING_FILES[extension]}`;
	return readFileSync(new URL(path, import.meta.url), "utf8");
}

export function edited(source, ...edits) {
	return edits.reduce((text, [from, to]) => {
		if (!text.includes(from)) throw new Error(`not in the program: ${from}`);
		return text.replace(from, to);
	}, source);
}

const friends4 = (mistake, cells, ...edits) => ({
	puzzle: "friends4",
	mistake,
	cells,
	source: edited(FRIENDS4, ...edits),
});
const sacheon = (mistake, cells, ...edits) => ({
	puzzle: "sacheon",
	mistake,
	cells,
	source: edited(SACHEON, ...edits),
});
const MARK = 'marked.set(y + "," + x, [y, x]);';
const FALL =
	"for (let r = m - 1; r >= 0; r--) grid[r][c] = kept.pop() ?? EMPTY;";

/**
 * `cells` is the size of the smallest board known to expose the mistake in real
 * solutions.
 */
export const FAULTY = [
	friends4(
		"counts_overlaps",
		6,
		[MARK, `${MARK} total++;`],
		["total += marked.size;", ""],
	),
	friends4("erases_while_scanning", 6, [MARK, `${MARK} grid[y][x] = EMPTY;`]),
	friends4("falls_part_way", 12, [
		FALL,
		"for (let r = m - 1; r > 0; r--) if (grid[r][c] === EMPTY) [grid[r][c], grid[r - 1][c]] = [grid[r - 1][c], EMPTY];",
	]),
	friends4("fall_reverses", 12, ["kept.pop()", "kept.shift()"]),
	friends4("letter_as_empty", 4, ['"-"', '"X"']),
	friends4(
		"joined_key",
		132,
		[MARK, 'marked.set(y + "," + x, [y, x]);'],
		[
			"total += marked.size;",
			'total += new Set([...marked.values()].map((cell) => cell.join(""))).size;',
		],
	),
	friends4("swaps_sides", 6, ["(m, n, board)", "(n, m, board)"]),
	friends4("empty_squares", 4, ["if (block === EMPTY) continue;", ""]),
	friends4("connected_area", 6, [
		"if (marked.size === 0)",
		`for (const [r, c] of marked.values()) for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) if (grid[y]?.[x] === grid[r][c]) ${MARK} if (marked.size === 0)`,
	]),
	friends4("one_round", 8, ["total += marked.size;", "return marked.size;"]),
	friends4("top_row_stays", 10, [
		"marked.values()) grid[y][x]",
		"marked.values()) if (y > 0) grid[y][x]",
	]),
	friends4("wrong_type", 4, ["return total", "return total.toFixed()"]),
	sacheon("unsorted_letters", 4, [".sort()", ""]),
	sacheon("never_gives_up", 4, [
		'  return left.length > 0 ? "IMPOSSIBLE" : order;',
		"  while (left.length > 0);\n  return order;",
	]),
	sacheon("wrong_type", 2, [": order;", ": [...order];"]),
	sacheon("no_restart", 6, [
		"at = -1;",
		"left.push(...left.splice(0, at)); at = -1;",
	]),
	sacheon("unchecked_direction", 3, [
		'grid[y][x] !== "." ||',
		'(grid[y][x] !== "." && way !== 0) ||',
	]),
	sacheon("one_route", 4, [
		"|| bends > 1)",
		"|| bends > 1 || (heading > 0 && way !== heading))",
	]),
	sacheon("two_bends", 6, ["bends > 1", "bends > 2"]),
	sacheon("visited_any_direction", 6, [
		"((y * 100 + x) * 4 + way) * 3 + bends",
		"y * 100 + x",
	]),
	sacheon("partial_order", 8, [
		'left.length > 0 ? "IMPOSSIBLE" : order',
		'order || "IMPOSSIBLE"',
	]),
	sacheon("swapped_bounds", 6, ["y >= m || x >= n", "y >= n || x >= m"]),
];

export const FRIENDS4_PYTHON = `def solution(m, n, board):
    columns = [[row[c] for row in reversed(board)] for c in range(n)]
    total = 0
    while True:
        marked = set()
        for c in range(n - 1):
            a, b = columns[c], columns[c + 1]
            for r in range(min(len(a), len(b)) - 1):
                if a[r] == a[r + 1] == b[r] == b[r + 1]:
                    marked |= {(c, r), (c, r + 1), (c + 1, r), (c + 1, r + 1)}
        if not marked:
            return total
        total += len(marked)
        columns = [[v for r, v in enumerate(column) if (c, r) not in marked] for c, column in enumerate(columns)]
`;

const EXAMPLE = '4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]';

/** Right programs with the habits of real files, several at a time. */
export const AWKWARD = {
	"js: keeps a global, and calls and prints its own examples": `let total = 0;
${edited(FRIENDS4, ["let total = 0;", "console.log(board, new Set([1])); process.stdout.write('x'); console.table(grid);"])}
console.log(solution(${EXAMPLE}));
module.exports = solution;`,
	"js: const solution, implicit globals, and a changed input": `${edited(
		FRIENDS4,
		["function solution(m, n, board)", "const solution = (m, n, board) =>"],
		[
			"const grid = board.map((row) => [...row]);",
			"location = board.splice(0); grid = location.map((row) => [...row]);",
		],
		["let total = 0;", "globalThis.total ??= 0;"],
	)};
if (solution(${EXAMPLE}) !== 14) console.error("wrong");`,
	"js: keeps a global, changes a prototype, and ends in tests that throw": `let total = 0;
Object.defineProperty(Array.prototype, "top", { get() { return this.at(-1); } });
${edited(FRIENDS4, ["let total = 0;", ""])}
function main() {
  const got = solution(${EXAMPLE});
  if (got.toString() !== "14") throw new Error("wrong");
}
main();
const [m, n, ...board] = require("fs").readFileSync(0, "utf8").split(" ");
describe("solution", () => {});`,
	"js: exported, in Hangul": `// 한글 주석\nexport default ${FRIENDS4.replaceAll("total", "합계")}`,
	"js: Jest tests, a default parameter, an assertion inside, and a zero-width space": `const assert = require("node:assert");
const { expect } = require("@jest/globals");
${edited(FRIENDS4, ["(m, n, board)", "(m, n, board = [])"], ["let total = 0;", "let\u200b total = 0; assert.strictEqual(board.length, m); assert(n > 1);"])}
test.each([[${EXAMPLE}]])("%i", (m, n, board) => expect(solution(m, n, board)).toBe(14));`,
	"js: a module that waits for its input, and collects its examples' results": `import * as readline from "node:readline/promises";
import { readFileSync } from "fs";
const input = readFileSync(0), [M] = input,
  text = "function solution(a) { return /*";
${FRIENDS4.replace("solution", "count")}
const solution = (...values) => count(...values), results = [];
results.push(solution(${EXAMPLE}));
console.log(results[0].toFixed(), readFileSync("input.txt"), text);
process.stdin.on("data", (data) => solution(...JSON.parse(data)));
for await (const line of readline.createInterface(process.stdin)) console.log(line);
export { solution };`,
	"py: pytest, a zero-width space, os.read, and a table that its main makes": `import os, pytest
def main():
    global ZERO
    ZERO = 0
    print(solution(${EXAMPLE}))
${edited(FRIENDS4_PYTHON, ["total = 0", "total\u200b = ZERO"])}
main()
m, n = os.read(0, 99).split()
@pytest.mark.parametrize("m", [1])
def test_it(m): pass
`,
	"py: indented by a blog, with its own streams, input and tests":
		`import io, sys, unittest
sys.stdin = open("input.txt")
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
${edited(FRIENDS4_PYTHON, ["total = 0", "total = 0; sys.stderr.buffer.write(b'x'); print('판')"])}
m, n = map(int, sys.stdin.readline().split())
board = [input() for _ in range(m)]
unittest.main()
`.replace(/^/gm, "\u00a0\u00a0"),
	"py: keeps a global, prints, changes its input, and checks its own examples": `import sys
from dataclasses import dataclass
sys.setrecursionlimit(10**6)
input = sys.stdin.readline
total = 0

@dataclass
class 칸:
    r: int

${edited(FRIENDS4_PYTHON, ["    total = 0\n", "    global total\n    print('판', *board, sep='\\n')\n    board.clear()\n    assert sys.maxsize > 2**40\n"])}
def main():
    print(solution(${EXAMPLE}))

got = solution(${EXAMPLE})
assert got == 14
main()
if __name__ == "__main__":
    solution(*map(int, input().split()))
`,
};

/**
 * Sample programs, each with its `source`, the `verdict` wanted, and the
 * `causes` that must and that `may` be named.
 */
export const SAMPLES = JSON.parse(
	readFileSync(new URL("../fixtures/programs.json", import.meta.url), "utf8"),
);
