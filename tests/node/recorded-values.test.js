// Rust refuses a whole recording if it cannot read one value, so no variable of
// a program may lead to such a value.

import assert from "node:assert/strict";
import { test } from "node:test";
import { edited, FRIENDS4, FRIENDS4_PYTHON } from "../solutions/programs.js";
import { NEEDS, walk } from "../support/command.js";

/** It has two rounds, and rows as long as a pair. */
const BOARD = "AA/BB/BB/AA";
const GRID = "const grid = board.map((row) => [...row]);";

const WITH_HOLES = {
	"rows made with Array(n)": `const grid = board.map(() => Array(n));
  board.forEach((row, r) => grid[r].splice(0, n, ...row));`,
	"a pair with a deleted number": `${GRID}
  const pairs = [[0, 1], [0, 1]];
  delete pairs[1][0];`,
};

for (const [name, built] of Object.entries(WITH_HOLES)) {
	test(`a program has a walk with ${name}`, async () => {
		const { variable, round_ends } = await walk(
			"friends4",
			"js",
			edited(FRIENDS4, [GRID, built]),
			BOARD,
		);
		assert.deepEqual([variable, round_ends.length], ["grid", 2]);
	});
}

test("a program that loads assert has a walk too long for one write to a pipe", async () => {
	const source = `const assert = require("node:assert");\n${FRIENDS4}`;
	const board = Array(10).fill("AABBCCDDEE").join("/");
	const { round_ends } = await walk("friends4", "js", source, board);
	assert.equal(round_ends.length, 1);
});

test(
	"a program has a walk with a number that is too large for a double",
	NEEDS.py,
	async () => {
		const source = FRIENDS4_PYTHON.replace(
			/^def solution.*\n( +)/m,
			"$&seen = [(26 ** 900, 0)]\n$1",
		);
		assert.notEqual(source, FRIENDS4_PYTHON);
		const { round_ends } = await walk("friends4", "py", source, BOARD);
		assert.equal(round_ends.length, 2);
	},
);
