// Which calls the player shows at a step of a walk.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
	callAt,
	returnsByStep,
	textOfCall,
} from "../../web/player/walk/calls.js";

function call(name, depth, [first, last], result) {
	return { function: name, args: [String(depth)], result, first, last, depth };
}

const CALLS = [
	call("solution", 0, [1, 9], "4"),
	call("fill", 1, [2, 6], "3"),
	call("fill", 2, [3, 6], "2"),
	call("fill", 3, [5, 6], "1"),
	call("drop", 1, [8, 8], null),
];

test("a step is in the innermost call of its function", () => {
	const textAt = (step) => textOfCall(callAt(CALLS, "fill", step));
	assert.deepEqual([2, 4, 6].map(textAt), ["fill(1)", "fill(2)", "fill(3)"]);
	assert.equal(callAt(CALLS, "fill", 7), undefined);
});

test("a caption has the innermost and the outermost helper that return a value", () => {
	assert.deepEqual([...returnsByStep(CALLS)], [[6, [CALLS[3], CALLS[1]]]]);
});
