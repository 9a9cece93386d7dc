// A framing's attributes, and the lines of code that a range is about.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
	attributesOfFraming,
	parseFraming,
} from "../../web/player/framing-attributes.js";
import { linesInPlay } from "../../web/player/walk/lines-in-play.js";

test("a framing comes back from its attributes", () => {
	const framing = {
		range: [17, 56],
		scenes: [20, 40],
		hide: ["code", "right"],
		crop: { rows: [0, 5], cols: [2, 2] },
	};
	const attributes = attributesOfFraming(framing);
	assert.deepEqual(attributes, {
		range: "17-56",
		scenes: "20 40",
		hide: "code right",
		crop: "0-5,2-2",
	});
	assert.deepEqual(parseFraming(attributes), { framing, badValues: [] });
	assert.deepEqual(attributesOfFraming({ scenes: [], hide: [] }), {});
});

test("what can be read is kept, and the rest is named", () => {
	const parsed = parseFraming({
		range: "5-2",
		scenes: "10, 2 x 2 -1",
		hide: "Code board",
		crop: "0-1",
	});
	assert.deepEqual(parsed, {
		framing: { scenes: [2, 10], hide: ["code"] },
		badValues: [
			{ name: "range", text: "5-2" },
			{ name: "scenes", text: "x -1" },
			{ name: "hide", text: "board" },
			{ name: "crop", text: "0-1" },
		],
	});
});

/** A walk of these lines, whose steps are each a function and a line number. */
function walkOf(lines, ...steps) {
	return {
		code: lines.join("\n"),
		steps: steps.map(([name, line]) => ({ function: name, line })),
	};
}

test("a function has its header, and the lines that never ran", () => {
	const code = [
		"def look():",
		"    if near:",
		"        far()",
		"",
		"def solution():",
		"    look()",
	];
	const walk = walkOf(code, ["solution", 6], ["look", 2]);
	assert.deepEqual(linesInPlay(walk, [2, 2]), [1, 2, 3]);
	assert.deepEqual(linesInPlay(walk, [0, 0]), [5, 6]);
	assert.deepEqual(linesInPlay(walk, [1, 2]), [1, 2, 3, 5, 6]);
});

test("braces on lines of their own belong to their function", () => {
	const code = [
		"int at()",
		"{",
		"\treturn 0;",
		"}",
		"int solution() {",
		"\treturn at();",
		"}",
	];
	const walk = walkOf(code, ["solution", 6], ["at", 3]);
	assert.deepEqual(linesInPlay(walk, [1, 1]), [5, 6, 7]);
	assert.deepEqual(linesInPlay(walk, [2, 2]), [1, 2, 3, 4]);
});

test("a function inside another is listed only while it is in play", () => {
	const code = [
		"function solution() {",
		"  function fall() {",
		"    drop();",
		"  }",
		"  fall();",
		"}",
	];
	const walk = walkOf(code, ["solution", 5], ["fall", 3]);
	assert.deepEqual(linesInPlay(walk, [1, 1]), [1, 5, 6]);
	assert.deepEqual(linesInPlay(walk, [2, 2]), [2, 3, 4]);
});
