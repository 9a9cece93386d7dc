// The runs of loops and the moves of blocks in a walk, in all four languages.
// Each language records a loop with other steps, so each is tried.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NEEDS, walk } from "../support/command.js";
import { ROOT } from "../support/server.js";

/** These have the same statements on the same lines. */
const RECURSIONS = {
	py: `def visit(depth):
    for k in range(depth):
        visit(k)
def solution(m, n, board):
    for r in range(m):
        for c in range(n):
            board = board
    visit(2)
    return 4
`,
	js: `function visit(depth) {
  for (let k = 0; k < depth; k++)
    visit(k); }
function solution(m, n, board) {
  for (const row of board)
    do {
      n--; } while (n > 0);
  visit(2);
  return 4; }
`,
	java: `class Solution { void visit(int depth) {
  for (int k = 0; k < depth; k++)
    visit(k); }
public int solution(int m, int n, String[] board) {
  for (String row : board)
    do {
      n--; } while (n > 0);
  visit(2);
  return 4; } }
`,
	// A pass of a macro's loop has no step of its own.
	cpp: `void visit(int depth) {
  for (int k = 0; k < depth; k++)
    visit(k); }
int solution(int m, int n, std::vector<std::string> board) {
  rep(r, m)
    rep(c, n)
      board[r][c] = '.';
  visit(2);
  return 4; }
`,
};
const CPP_HEAD = `#include <string>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
`;

for (const [extension, program] of Object.entries(RECURSIONS)) {
	const title = `.${extension}: a loop has a run for each time that it is entered`;
	test(title, NEEDS[extension], async () => {
		const head = extension === "cpp" ? CPP_HEAD : "";
		const headLines = head.split("\n").length - 1;
		const source = head + program;
		const { loops, calls } = await walk("friends4", extension, source, "AA/AA");
		assert.deepEqual(
			loops.map(({ line, depth }) => `${line - headLines} at ${depth}`),
			["5 at 0", "6 at 0", "6 at 0", "2 at 1", "2 at 2", "2 at 2", "2 at 3"],
		);
		// The loop is all that `visit` does, so each run is as long as its call.
		const span = ({ first, last }) => [first, last];
		assert.deepEqual(loops.slice(3).map(span), calls.slice(1).map(span));
		// The step between the two is the line that calls `visit`.
		assert.equal(loops[0].last + 2, loops[3].first);
	});
}

const METHOD_FILES = {
	py: "solution.py",
	js: "solution.js",
	java: "Solution.java",
	cpp: "solution.cpp",
};

for (const [extension, name] of Object.entries(METHOD_FILES)) {
	const title = `.${extension}: the method moves each block that falls`;
	test(title, NEEDS[extension], async () => {
		const path = join(ROOT, "web/puzzles/friends4/method", name);
		const source = readFileSync(path, "utf8");
		const { steps } = await walk("friends4", extension, source, "AC/AD/BB/BB");
		const moves = steps.flatMap((step) => step.moves);
		assert.deepEqual(
			moves.map(([from, to]) => `${from} to ${to}`),
			["1,0 to 3,0", "0,0 to 2,0", "1,1 to 3,1", "0,1 to 2,1"],
		);
	});
}
