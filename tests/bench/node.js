// The public calls, timed in Node.

import assert from "node:assert/strict";
import { cpus } from "node:os";
import { init, parse_boards, solve_friends4, solve_sacheon } from "tiletrace";
import { friends4, sacheon } from "./baseline.js";
import { longCascade, randomBlocks, randomPairs, seeded } from "./boards.js";
import { median, table, time } from "./report.js";

// The package keeps its memory to itself, so it is picked up on the way.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
	const made = await instantiate(...args);
	memory ??= made.instance?.exports.memory;
	return made;
};
await init();
console.log(
	`\n${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`,
);

const random = seeded(1);
const FAST = { trace: false };
const many = (count, make) => Array.from({ length: count }, make);
const encoder = new TextEncoder();
const buffer = new Uint8Array(501 * 500);

/**
 * Microseconds a board for the baseline, the wasm, and only copying the board
 * in. They take turns.
 */
function race(boards, baseline, solve) {
	const runners = [
		baseline,
		(rows) => solve(rows, FAST).answer,
		(rows) => encoder.encodeInto(rows.join("\n"), buffer),
	];
	for (const rows of boards) assert.equal(runners[1](rows), baseline(rows));
	const lap = (run) =>
		time(() => {
			for (const rows of boards) run(rows);
		});
	const laps = many(25, () => runners.map(lap));
	return runners.map(
		(_, index) =>
			(Math.min(...laps.map((each) => each[index])) * 1000) / boards.length,
	);
}

const races = [
	...[2, 3, 7].map((letters) => [
		`Friends4 30x30, ${letters} letters`,
		race(
			many(400, () => randomBlocks(random, 30, 30, letters)),
			friends4,
			solve_friends4,
		),
	]),
	[
		"Friends4 300x300, 2 letters",
		race(
			many(4, () => randomBlocks(random, 300, 300, 2)),
			friends4,
			solve_friends4,
		),
	],
	...[0, 1, 20].map((percent) => [
		`Sacheon 100x100, 26 pairs, ${percent}% walls`,
		race(
			many(200, () => randomPairs(random, 100, 100, 26, percent / 100)),
			sacheon,
			solve_sacheon,
		),
	]),
];
const ratio = ([, [baseline, wasm]]) => baseline / wasm;
const mean =
	races.slice(0, 3).reduce((product, each) => product * ratio(each), 1) **
	(1 / 3);
table(
	"The answer alone, in µs a board",
	["Work", "Baseline", "tiletrace", "Copy floor", "Ratio"],
	[
		...races.map((each) => [
			each[0],
			...each[1].map((micros) => micros.toFixed(1)),
			`${ratio(each).toFixed(1)}x`,
		]),
		["Friends4 30x30, geometric mean", "", "", "", `${mean.toFixed(1)}x`],
	],
);

const small = [
	randomBlocks(random, 30, 30, 3),
	randomPairs(random, 30, 30, 26),
];
const sizes = [0, 100_000].map((solves) => {
	for (let count = 0; count < solves + 100; count++)
		[solve_friends4, solve_sacheon][count % 2](
			small[count % 2],
			count % 50 < 2 ? undefined : FAST,
		);
	return memory.buffer.byteLength;
});
console.log(
	`\nWasm memory before and after 100,000 solves (1 in 25 with a trace): ${sizes.join(" and ")} bytes`,
);

function traced(name, boards) {
	const cells = boards.length * boards[0].length * boards[0][0].length;
	const solveAll = () => boards.map((rows) => solve_friends4(rows));
	const ms = median(many(11, () => time(solveAll)));
	globalThis.gc();
	const before = process.memoryUsage().heapUsed;
	const results = solveAll();
	globalThis.gc();
	const bytes = process.memoryUsage().heapUsed - before;
	const rounds =
		results.reduce((sum, result) => sum + result.rounds.length, 0) /
		boards.length;
	const perCell = (total) => ((total * 1e6) / cells).toFixed(0);
	return [name, Math.round(rounds), perCell(ms), (bytes / cells).toFixed(0)];
}
table(
	"Friends4 with the full trace, 90,000 cells each",
	["Boards", "Rounds a board", "ns a cell", "Heap bytes a cell"],
	[
		traced(
			"30x30, 2 letters",
			many(100, () => randomBlocks(random, 30, 30, 2)),
		),
		traced("300x300, 2 letters", [randomBlocks(random, 300, 300, 2)]),
		traced(
			"30x30, one square a round",
			many(100, () => longCascade(30)),
		),
		traced("300x300, one square a round", [longCascade(300)]),
	],
);

const read = (unit, bytes) => {
	const text = unit.repeat(Math.floor(bytes / unit.length));
	return median(many(3, () => time(() => parse_boards(text)))).toFixed(0);
};
table(
	"Reading hostile text, in ms",
	["Text", "1 MiB", "4 MiB"],
	Object.entries({
		"Open quotes": '"',
		"Open brackets": "[",
		"One row": "A",
		"One column": "A\n",
		"Tiny boards": "[AA,AA] ",
	}).map(([name, unit]) => [name, read(unit, 2 ** 20), read(unit, 2 ** 22)]),
);
