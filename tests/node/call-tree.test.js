// The tree of a walk's rounds, calls and loops, and the list that shows it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CallList } from "../../web/player/walk/call-list.js";
import {
	buildCallTree,
	MAX_DEPTH,
	PAGE_SIZE,
	pathTo,
} from "../../web/player/walk/call-tree.js";
import { Nesting } from "../../web/player/walk/nesting.js";

function call(name, depth, first, last) {
	return { function: name, args: [], result: null, first, last, depth };
}

function loop(line, depth, first, last) {
	return { line, first, last, depth };
}

/** The tree of a walk whose steps ran these lines, or else are `stepCount`. */
function treeOf({ stepCount, lines, calls = [], loops, roundEnds = [] }) {
	const ranLines =
		lines ?? Array.from({ length: stepCount }, (_, at) => at + 1);
	const walk = {
		code: "",
		steps: ranLines.map((line) => ({ line })),
		calls: [call("solution", 0, 1, ranLines.length), ...calls],
		loops,
		round_ends: roundEnds,
	};
	return buildCallTree(walk, new Nesting(walk));
}

function nameOf(entry) {
	if (entry.kind === "call") return entry.call.function;
	if (entry.kind === "page") return `page ${entry.from}..${entry.to}`;
	if (entry.kind !== "loop") return `${entry.kind} ${entry.round}`;
	const run = entry.ordinal ? `#${entry.ordinal}` : "";
	return `loop ${entry.line}${run}`;
}

/** A line for each entry, indented by its level. */
function outline(entries, indent = "") {
	return entries.flatMap((entry) => [
		`${indent}${nameOf(entry)}: ${entry.first}-${entry.last}`,
		...outline(entry.children, `${indent}  `),
	]);
}

test("calls and loops nest by depth, even where they share their steps", () => {
	const tree = treeOf({
		stepCount: 9,
		calls: [
			call("a", 1, 2, 2),
			call("inside", 2, 2, 2),
			call("b", 1, 2, 2),
			call("c", 1, 5, 9),
		],
		loops: [loop(1, 0, 2, 4), loop(7, 1, 5, 6), loop(8, 1, 7, 9)],
	});
	assert.deepEqual(outline(tree), [
		"loop 1: 2-4",
		"  a: 2-2",
		"    inside: 2-2",
		"  b: 2-2",
		"c: 5-9",
		"  loop 7: 5-6",
		"  loop 8: 7-9",
	]);
});

test("loops that are all that a call does are left out, as is one that never ran its body", () => {
	const tree = treeOf({
		stepCount: 12,
		calls: [call("scan", 1, 1, 10), call("x", 2, 4, 4), call("y", 2, 8, 8)],
		loops: [
			loop(2, 1, 2, 9),
			loop(3, 1, 3, 5),
			loop(3, 1, 7, 9),
			loop(9, 0, 11, 11),
		],
	});
	assert.deepEqual(outline(tree), ["scan: 1-10", "  x: 4-4", "  y: 8-8"]);
});

test("a program with no helpers lists its loops, and numbers the runs of one", () => {
	const loops = [loop(2, 0, 1, 8), loop(3, 0, 2, 4), loop(3, 0, 6, 8)];
	assert.deepEqual(outline(treeOf({ stepCount: 8, loops })), [
		"loop 2: 1-8",
		"  loop 3#1: 2-4",
		"  loop 3#2: 6-8",
	]);
});

test("a round lasts until the main loop goes round again, though its last write is earlier", () => {
	// Line 2 is the main loop. Lines 3, 4 and 5 are loops that scan, erase and
	// drop. In the second round nothing falls.
	const pass = [2, 3, 3, 4, 4, 5, 5];
	const loopsOfPass = (first) => [
		loop(3, 0, first + 1, first + 2),
		loop(4, 0, first + 3, first + 4),
		loop(5, 0, first + 5, first + 6),
	];
	const tree = treeOf({
		lines: [1, ...pass, ...pass, 2, 3, 3, 6],
		loops: [
			loop(2, 0, 2, 18),
			...loopsOfPass(2),
			...loopsOfPass(9),
			loop(3, 0, 17, 18),
		],
		roundEnds: [7, 13],
	});
	assert.deepEqual(outline(tree), [
		"round 1: 1-8",
		"  loop 3: 3-4",
		"  loop 4: 5-6",
		"  loop 5: 7-8",
		"round 2: 9-15",
		"  loop 3: 10-11",
		"  loop 4: 12-13",
		"  loop 5: 14-15",
		"rest 2: 16-19",
		"  loop 3: 17-18",
	]);
});

test("the loop that plays a single round is left out, with the call round it", () => {
	const tree = treeOf({
		lines: [1, 2, 3, 3, 2, 4],
		calls: [call("play", 1, 2, 6), call("erase", 2, 3, 4)],
		loops: [loop(2, 1, 2, 5)],
		roundEnds: [3],
	});
	assert.deepEqual(outline(tree), [
		"round 1: 1-4",
		"  erase: 3-4",
		"rest 1: 5-6",
	]);
});

test("in a stored walk with no loops, a round keeps the call that it ends in", () => {
	const calls = [call("fall", 1, 2, 5), call("scan", 1, 6, 7)];
	assert.deepEqual(outline(treeOf({ stepCount: 8, calls, roundEnds: [3] })), [
		"round 1: 1-5",
		"  fall: 2-5",
		"rest 1: 6-8",
		"  scan: 6-7",
	]);
});

test("5,000 calls are put in pages, and few rows are in view at any step", () => {
	const calls = Array.from({ length: 5000 }, (_, at) =>
		call(`f${at + 1}`, 1, at + 1, at + 1),
	);
	const tree = treeOf({ stepCount: 5000, calls });
	assert.deepEqual(pathTo(tree, { first: 700, last: 700 }).map(nameOf), [
		"page 626..1250",
		"page 676..700",
		"f700",
	]);
	const list = new CallList(tree);
	for (const step of [1, 700, 5000]) {
		list.follow(step);
		assert.equal(nameOf(list.current), `f${step}`);
		assert.ok(list.rows().length <= 3 * PAGE_SIZE);
	}
});

test("a recursion of any depth can be listed and followed", () => {
	const calls = Array.from({ length: 20_000 }, (_, at) =>
		call(`f${at + 1}`, at + 1, at + 1, 20_000),
	);
	const list = new CallList(treeOf({ stepCount: 20_000, calls }));
	list.follow(15_000);
	assert.equal(nameOf(list.current), "f15000");
	assert.ok(list.rows().length <= MAX_DEPTH + 4 * PAGE_SIZE);
});

function routeList(focusSpan) {
	const calls = [
		call("joinedA", 1, 2, 6),
		call("row", 2, 3, 4),
		call("col", 2, 5, 6),
		call("joinedB", 1, 7, 9),
		call("far", 2, 8, 9),
	];
	return new CallList(treeOf({ stepCount: 10, calls }), focusSpan);
}

const shown = (list) => list.rows().map(({ entry }) => nameOf(entry));

test("the list opens only what holds the position", () => {
	const list = routeList();
	list.follow(5);
	assert.deepEqual(shown(list), ["joinedA", "row", "col", "joinedB"]);
	assert.equal(nameOf(list.current), "col");
	list.toggle(list.rows()[0].entry);
	assert.equal(nameOf(list.current), "joinedA");
	list.follow(8);
	assert.deepEqual(shown(list), ["joinedA", "joinedB", "far"]);
});

test("a pick closes nothing, and lasts while the position is within it", () => {
	const list = routeList();
	list.follow(3);
	list.pick(list.rows()[3].entry);
	list.follow(9);
	assert.deepEqual(shown(list), ["joinedA", "row", "col", "joinedB", "far"]);
	assert.equal(nameOf(list.current), "joinedB");
	list.follow(8);
	assert.deepEqual([list.current, list.picked].map(nameOf), ["far", "joinedB"]);
	list.follow(6);
	assert.equal(list.picked, undefined);
});

test("the focus is marked on its entry, or on the closed one that hides it", () => {
	const list = routeList({ first: 3, last: 4 });
	list.follow(4);
	assert.equal(nameOf(list.entryOfFailedJob), "row");
	list.follow(8);
	assert.equal(nameOf(list.entryOfFailedJob), "joinedA");
});

test("on the focus's last step, its entry is the current one", () => {
	const list = routeList({ first: 2, last: 6 });
	list.follow(6);
	assert.equal(nameOf(list.current), "joinedA");
});

test("the keys of a tree move the cursor, and open and close", () => {
	const list = routeList();
	list.follow(3);
	for (const [key, cursor, rowCount] of [
		["ArrowDown", "col", 4],
		["ArrowRight", "col", 4],
		["ArrowLeft", "joinedA", 4],
		["ArrowLeft", "joinedA", 2],
		["ArrowUp", "joinedA", 2],
		["End", "joinedB", 2],
		["ArrowRight", "joinedB", 3],
		["ArrowRight", "far", 3],
		["Home", "joinedA", 3],
	]) {
		assert.ok(list.pressKey(key));
		assert.equal(nameOf(list.cursor), cursor, key);
		assert.equal(list.rows().length, rowCount, key);
	}
	assert.equal(list.pressKey("PageDown"), false);
});
