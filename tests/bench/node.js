// This folder is the benchmark. `npm run bench` runs `node.js`, `browser.js` and
// `command.js` in turn. Each times the built product, mostly on the seeded boards
// of `boards.js`, and prints tables for `docs/performance.md`.
//
// This script times the package's public calls. It needs `node --expose-gc`.

import assert from "node:assert/strict";
import { cpus } from "node:os";
import { init, parse_boards, solve_friends4, solve_sacheon } from "tiletrace";
import { friends4, sacheon } from "./baseline.js";
import { longCascade, randomBlocks, randomPairs, seeded } from "./boards.js";
import { median, printTable, repeat, timeMs } from "./report.js";

const ANSWER_ONLY = { trace: false };
const RACE_LAPS = 25;
const MIB = 2 ** 20;

/** All the tables draw from this, so their order decides their boards. */
const random = seeded(1);

const encoder = new TextEncoder();

/** As large as the fast path's buffer: 500 rows of 500 cells and a line end. */
const copyBuffer = new Uint8Array(501 * 500);

/**
 * Starts the package, and gives its wasm memory. The package does not export
 * that, so it is caught as the module is instantiated.
 * @returns {Promise<WebAssembly.Memory>}
 */
async function initAndCatchMemory() {
	let memory;
	const { instantiate } = WebAssembly;
	WebAssembly.instantiate = async (...args) => {
		const result = await instantiate(...args);
		memory ??= result.instance?.exports.memory;
		return result;
	};
	await init();
	return memory;
}

/**
 * The times of three ways through the same boards, in microseconds a board.
 * @typedef {object} Race
 * @property {string} name
 * @property {number} baseline plain JavaScript
 * @property {number} tiletrace the package
 * @property {number} copyFloor only copying the rows, which any wasm must do
 */

/**
 * The three take turns, so that a busy moment of the machine slows all alike.
 * The best lap of each counts.
 * @param {string} name
 * @param {string[][]} boards
 * @param {(rows: string[]) => number | string} baseline
 * @param {typeof solve_friends4 | typeof solve_sacheon} solve
 * @returns {Race}
 */
function race(name, boards, baseline, solve) {
	const answerOf = (rows) => solve(rows, ANSWER_ONLY).answer;
	const copy = (rows) => encoder.encodeInto(rows.join("\n"), copyBuffer);
	for (const rows of boards) assert.equal(answerOf(rows), baseline(rows));

	function lapMicroseconds(run) {
		const ms = timeMs(() => {
			for (const rows of boards) run(rows);
		});
		return (ms * 1000) / boards.length;
	}

	const laps = repeat(RACE_LAPS, () => ({
		baseline: lapMicroseconds(baseline),
		tiletrace: lapMicroseconds(answerOf),
		copyFloor: lapMicroseconds(copy),
	}));
	return {
		name,
		baseline: Math.min(...laps.map((lap) => lap.baseline)),
		tiletrace: Math.min(...laps.map((lap) => lap.tiletrace)),
		copyFloor: Math.min(...laps.map((lap) => lap.copyFloor)),
	};
}

/** @param {{ boardCount: number, side: number, letters: number }} work */
function raceFriends4({ boardCount, side, letters }) {
	const name = `Friends4 ${side}x${side}, ${letters} letters`;
	const boards = repeat(boardCount, () =>
		randomBlocks(random, side, side, letters),
	);
	return race(name, boards, friends4, solve_friends4);
}

/** @param {number} wallPercent */
function raceSacheon(wallPercent) {
	const name = `Sacheon 100x100, 26 pairs, ${wallPercent}% walls`;
	const boards = repeat(200, () =>
		randomPairs(random, 100, 100, 26, wallPercent / 100),
	);
	return race(name, boards, sacheon, solve_sacheon);
}

/** @param {Race} result */
function speedRatio(result) {
	return result.baseline / result.tiletrace;
}

/** @param {number[]} values */
function geometricMean(values) {
	const product = values.reduce((total, value) => total * value, 1);
	return product ** (1 / values.length);
}

function reportAnswers() {
	const judgeSizeRaces = [2, 3, 7].map((letters) =>
		raceFriends4({ boardCount: 400, side: 30, letters }),
	);
	const largeRace = raceFriends4({ boardCount: 4, side: 300, letters: 2 });
	const sacheonRaces = [0, 1, 20].map(raceSacheon);

	const races = [...judgeSizeRaces, largeRace, ...sacheonRaces];
	const rows = races.map((result) => [
		result.name,
		result.baseline.toFixed(1),
		result.tiletrace.toFixed(1),
		result.copyFloor.toFixed(1),
		`${speedRatio(result).toFixed(1)}x`,
	]);
	const meanRatio = geometricMean(judgeSizeRaces.map(speedRatio)).toFixed(1);
	rows.push(["Friends4 30x30, geometric mean", "", "", "", `${meanRatio}x`]);
	printTable(
		"The answer alone, in µs a board",
		["Work", "Baseline", "tiletrace", "Copy floor", "Ratio"],
		rows,
	);
}

/**
 * Shows whether solving leaks wasm memory.
 * @param {WebAssembly.Memory} memory
 */
function reportMemory(memory) {
	const blocks = randomBlocks(random, 30, 30, 3);
	const pairs = randomPairs(random, 30, 30, 26);

	function solveBothInTurn(solves) {
		for (let count = 0; count < solves; count++) {
			// In every 50 solves, one of each puzzle has a trace.
			const options = count % 50 < 2 ? undefined : ANSWER_ONLY;
			if (count % 2 === 0) solve_friends4(blocks, options);
			else solve_sacheon(pairs, options);
		}
	}

	// The first solves grow the memory to the size that these boards need.
	const warmUpSolves = 100;
	solveBothInTurn(warmUpSolves);
	const bytesBefore = memory.buffer.byteLength;
	solveBothInTurn(warmUpSolves + 100_000);
	const bytesAfter = memory.buffer.byteLength;
	console.log(
		`\nWasm memory before and after 100,000 solves (1 in 25 with a trace): ${bytesBefore} and ${bytesAfter} bytes`,
	);
}

function heapBytesInUse() {
	globalThis.gc();
	return process.memoryUsage().heapUsed;
}

/**
 * @param {string} name
 * @param {string[][]} boards all of one size
 * @returns {(string | number)[]} a row of the table
 */
function measureTraces(name, boards) {
	const [firstBoard] = boards;
	const cells = boards.length * firstBoard.length * firstBoard[0].length;
	const solveAll = () => boards.map((rows) => solve_friends4(rows));
	const ms = median(repeat(11, () => timeMs(solveAll)));

	const heapBefore = heapBytesInUse();
	const results = solveAll();
	const heapBytes = heapBytesInUse() - heapBefore;

	// Reading the results here keeps them alive while the heap is measured.
	const rounds = results.reduce((sum, result) => sum + result.rounds.length, 0);
	const nanoseconds = ms * 1e6;
	return [
		name,
		Math.round(rounds / boards.length),
		(nanoseconds / cells).toFixed(0),
		(heapBytes / cells).toFixed(0),
	];
}

function reportTraces() {
	const rows = [
		measureTraces(
			"30x30, 2 letters",
			repeat(100, () => randomBlocks(random, 30, 30, 2)),
		),
		measureTraces("300x300, 2 letters", [randomBlocks(random, 300, 300, 2)]),
		measureTraces(
			"30x30, one square a round",
			repeat(100, () => longCascade(30)),
		),
		measureTraces("300x300, one square a round", [longCascade(300)]),
	];
	printTable(
		"Friends4 with the full trace, 90,000 cells each",
		["Boards", "Rounds a board", "ns a cell", "Heap bytes a cell"],
		rows,
	);
}

/**
 * How long it takes to read a text that is one piece over and over.
 * @param {string} piece
 * @param {number} bytes
 */
function readingMs(piece, bytes) {
	const text = piece.repeat(Math.floor(bytes / piece.length));
	const times = repeat(3, () => timeMs(() => parse_boards(text)));
	return median(times);
}

/** Two sizes show whether the time grows faster than the text. */
function reportHostileText() {
	const pieces = {
		"Open quotes": '"',
		"Open brackets": "[",
		"One row": "A",
		"One column": "A\n",
		"Tiny boards": "[AA,AA] ",
	};
	const rows = Object.entries(pieces).map(([name, piece]) => [
		name,
		readingMs(piece, MIB).toFixed(0),
		readingMs(piece, 4 * MIB).toFixed(0),
	]);
	printTable("Reading hostile text, in ms", ["Text", "1 MiB", "4 MiB"], rows);
}

const memory = await initAndCatchMemory();
console.log(
	`\n${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`,
);
reportAnswers();
reportMemory(memory);
reportTraces();
reportHostileText();
