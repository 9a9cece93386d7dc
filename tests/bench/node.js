// This folder is the benchmark. `scripts/bench.js` lists its scripts, and each can also
// be run alone after a build. They time the built product, mostly on the seeded boards
// of `boards.js`, and print tables for `docs/performance.md`.
//
// This script times the package's solvers on rows. It needs `node --expose-gc`.

import assert from "node:assert/strict";
import { cpus } from "node:os";
import { init, solve_friends4, solve_sacheon } from "tiletrace";
import { friends4, sacheon } from "./baseline.js";
import { friends4Rounds, sacheonRounds } from "./baseline-rounds.js";
import { longCascade, randomBlocks, randomPairs, seeded } from "./boards.js";
import { median, printTable, repeat, timeMs } from "./report.js";

const ANSWER_ONLY = { trace: false };
const RACE_LAPS = 25;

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
 * Microseconds a board for each of some solvers. They take turns, so that a busy
 * moment of the machine slows all alike, and the best lap of each counts.
 * @param {string[][]} boards
 * @param {((rows: string[]) => unknown)[]} solvers
 */
function race(boards, solvers) {
	function lapMicroseconds(solve) {
		const ms = timeMs(() => {
			for (const rows of boards) solve(rows);
		});
		return (ms * 1000) / boards.length;
	}
	const laps = repeat(RACE_LAPS, () => solvers.map(lapMicroseconds));
	return solvers.map((_, index) => Math.min(...laps.map((lap) => lap[index])));
}

/**
 * Some boards, with the package's solver and the two baselines for them.
 * @typedef {ReturnType<typeof friends4Work | typeof sacheonWork>} Work
 */

/** @param {{ boardCount: number, side: number, letters: number }} size */
function friends4Work({ boardCount, side, letters }) {
	return {
		name: `Friends4 ${side}x${side}, ${letters} letters`,
		boards: repeat(boardCount, () => randomBlocks(random, side, side, letters)),
		solve: solve_friends4,
		answerBaseline: friends4,
		roundsBaseline: friends4Rounds,
	};
}

/** @param {{ side: number, pairs: number, wallPercent: number }} size */
function sacheonWork({ side, pairs, wallPercent }) {
	return {
		name: `Sacheon ${side}x${side}, ${pairs} pairs, ${wallPercent}% walls`,
		boards: repeat(200, () =>
			randomPairs(random, side, side, pairs, wallPercent / 100),
		),
		solve: solve_sacheon,
		answerBaseline: sacheon,
		roundsBaseline: sacheonRounds,
	};
}

function makeWorks() {
	return [
		friends4Work({ boardCount: 2000, side: 6, letters: 2 }),
		...[2, 3, 7].map((letters) =>
			friends4Work({ boardCount: 400, side: 30, letters }),
		),
		friends4Work({ boardCount: 4, side: 300, letters: 2 }),
		sacheonWork({ side: 5, pairs: 4, wallPercent: 10 }),
		...[0, 1, 20].map((wallPercent) =>
			sacheonWork({ side: 100, pairs: 26, wallPercent }),
		),
	];
}

/**
 * @param {string} name
 * @param {number[]} times the baseline's, the package's, and any others
 */
function rowOfRace(name, times) {
	const [baseline, tiletrace] = times;
	const ratio = `${(baseline / tiletrace).toFixed(1)}x`;
	return [name, ...times.map((time) => time.toFixed(1)), ratio];
}

/** @param {Work} work */
function raceDefaultCall({ name, boards, solve, roundsBaseline }) {
	for (const rows of boards) {
		const result = solve(rows);
		for (const [field, value] of Object.entries(roundsBaseline(rows))) {
			assert.deepEqual(result[field], value);
		}
	}
	return rowOfRace(name, race(boards, [roundsBaseline, solve]));
}

/** @param {Work} work */
function raceAnswerAlone({ name, boards, solve, answerBaseline }) {
	const answerOf = (rows) => solve(rows, ANSWER_ONLY).answer;
	for (const rows of boards) assert.equal(answerOf(rows), answerBaseline(rows));
	return rowOfRace(name, race(boards, [answerBaseline, answerOf, copyRows]));
}

/**
 * The least that any wasm solver must do.
 * @param {string[]} rows
 */
function copyRows(rows) {
	encoder.encodeInto(rows.join("\n"), copyBuffer);
}

function reportSolvers() {
	const works = makeWorks();
	printTable(
		"The default call, in µs a board",
		["Work", "Baseline", "tiletrace", "Ratio"],
		works.map(raceDefaultCall),
	);
	printTable(
		"The answer alone, in µs a board",
		["Work", "Baseline", "tiletrace", "Copy floor", "Ratio"],
		works.map(raceAnswerAlone),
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

const memory = await initAndCatchMemory();
console.log(
	`\n${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`,
);
reportSolvers();
reportMemory(memory);
reportTraces();
