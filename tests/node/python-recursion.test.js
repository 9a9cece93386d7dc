// Python's recorder runs on the program's own stack, so a program that uses up
// the stack can stop the recorder in the middle of a step.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS, walk } from "../support/command.js";

const ENDLESS_RECURSION = `def drop(grid, depth):
    return drop(grid, depth + 1)

def solution(m, n, board):
    return drop([list(row) for row in board], 0)
`;

test("an endless recursion has a walk", NEEDS.py, async () => {
	const result = await walk("friends4", "py", ENDLESS_RECURSION, "AA/BB/BB/AA");
	assert.equal(result.error, undefined);
	// Python allows a thousand frames, and each call here is one step.
	assert.ok(result.steps.length > 900);
});
