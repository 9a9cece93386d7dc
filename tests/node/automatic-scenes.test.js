// What a figure of a walk offers before its author has picked anything: the scenes of a
// range, their variables, and the ranges round a step.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve_friends4 } from "../../dist/package/index.js";
import { WalkReplay } from "../../web/player/walk/replay.js";
import { variablesThatMatter } from "../../web/share/picture/variables.js";
import { tellingSteps } from "../../web/share/picture/walk-scenes.js";
import { spansAround } from "../../web/share/range-options.js";

await init();

const CODE = `def fall(g):
    for c in range(2):
        blanks.append((2, c))
        blanks.append((1, c))
        r = blanks.popleft()[0]
        g[r][c] = g[0][c]
        g[0][c] = "."`;

function fallOfColumn(col, tile) {
	const [top, middle, bottom] = [0, 1, 2].map((row) => [row, col]);
	return [
		{ line: 2, function: "fall", vars: [["c", String(col)]] },
		{ line: 3, vars: [["blanks", [bottom]]] },
		{ line: 4, vars: [["blanks", [bottom, middle]]] },
		{
			line: 5,
			vars: [
				["blanks", [middle]],
				["r", "2"],
			],
		},
		{ line: 6, writes: [[...bottom, tile]], moves: [[top, bottom]] },
		{ line: 7, writes: [[...top, "."]], vars: [["blanks", []]] },
	];
}

const FALL = {
	code: CODE,
	steps: [...fallOfColumn(0, "B"), ...fallOfColumn(1, "C")],
	calls: [{ function: "fall", args: ["g"], first: 1, last: 12, depth: 1 }],
	loops: [{ line: 2, first: 1, last: 12, depth: 1 }],
	legend: [],
	round_ends: [],
};
const replay = new WalkReplay(solve_friends4("BC/AA/AA"), FALL);

test("a fall is told by its start, the blanks that it collects, and its moves", () => {
	assert.deepEqual(tellingSteps(FALL, [1, 12]), [1, 2, 3, 5, 11]);
});

test("what happens outside the crop gets no scene", () => {
	const secondColumn = { rows: [0, 2], cols: [1, 1] };
	assert.deepEqual(tellingSteps(FALL, [1, 12], secondColumn), [1, 8, 9, 11]);
});

test("a change is explained by the last calls that returned before it", () => {
	const reads = [0, 1, 2, 3].map((col) => ({ line: 1, reads: [[0, col]] }));
	const steps = [...reads, { line: 2, writes: [[0, 0, "1"]] }];
	const calls = [1, 2, 3, 4].map((step) => ({
		function: "same",
		result: "True",
		first: step,
		last: step,
		depth: 1,
	}));
	assert.deepEqual(tellingSteps({ steps, calls }, [1, 5]), [2, 3, 4, 5]);
});

test("a helper that only compares is shown at the line that read its cell", () => {
	const asks = [0, 1].flatMap((col) => [
		{ line: 5 + col, reads: [[0, col]] },
		{ line: 1 },
	]);
	const steps = [...asks, { line: 7, writes: [[0, 0, "1"]] }];
	const same = { function: "same", result: "True", depth: 1 };
	const calls = [2, 4].map((step) => ({ ...same, first: step, last: step }));
	assert.deepEqual(tellingSteps({ steps, calls }, [1, 5]), [1, 3, 5]);
});

test("several scenes show only the variables that tell them apart", () => {
	const chips = variablesThatMatter(replay, [5, 11]);
	const texts = chips.map((scene) => scene.map(({ text }) => text));
	assert.deepEqual(texts, [["c = 0"], ["c = 1"]]);
});

test("one turn of a loop is offered as a range, by the value of its variable", () => {
	assert.deepEqual(spansAround(replay, 9), [
		{ first: 1, last: 12, name: "fall(g)" },
		{ first: 1, last: 12, name: "for c in range(2)" },
		{ first: 7, last: 12, name: "c = 1", turn: 2 },
	]);
});
