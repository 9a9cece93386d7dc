// Times the package's calls on text: boards in the usual forms, and hostile text.

import assert from "node:assert/strict";
import { init, parse_boards, solve_friends4, solve_sacheon } from "tiletrace";
import { EXAMPLE, JUDGE_BLOCKS, JUDGE_PAIRS, LARGEST } from "./inputs.js";
import { median, printTable, repeat, timeMs } from "./report.js";

/** @import { NamedBoard } from "./inputs.js" */

const MB = 1_000_000;
const LAPS = 9;
/** A small board is solved many times in a lap, so that the clock can time it. */
const MIN_CELLS_A_LAP = 100_000;
const SOLVERS = { friends4: solve_friends4, sacheon: solve_sacheon };

/** @type {Record<string, (rows: string[]) => string | string[]>} */
const FORMS = {
	"Array of rows": (rows) => rows,
	Lines: (rows) => rows.join("\n"),
	"A call": (rows) =>
		`solution(${rows.length}, ${rows[0].length}, ${JSON.stringify(rows)})`,
	"Lists of cells": (rows) => JSON.stringify(rows.map((row) => [...row])),
};

/** Each makes work for another stage of the reader, when it is repeated. */
const HOSTILE_PIECES = {
	"Open quotes": '"',
	"Open brackets": "[",
	"Open lists": '["A",',
	"Deep lists": `${"[".repeat(30)}A,${"]".repeat(30)}`,
	"One row": "A",
	"One column": "A\n",
	"One column in lower case": "a\n",
	"Tiny boards": "[AA,AA] ",
	"Slashed words": "A/A\n",
	"Numbered rows": "0: AB\n",
	"Rows between prints": "A\nx 1\n",
	Coordinates: "1 2\n",
};

/**
 * @param {NamedBoard} board
 * @returns {string[]} a row of the table
 */
function measureForms({ name, puzzle, rows }) {
	const solve = SOLVERS[puzzle];
	const { answer } = solve(rows, { trace: false });
	const solvesALap = Math.ceil(MIN_CELLS_A_LAP / rows.join("").length);

	const times = Object.values(FORMS).map((write) => {
		const input = write(rows);
		const solveOnce = () => solve(input, { trace: false });
		assert.equal(solveOnce().answer, answer);
		const laps = repeat(LAPS, () =>
			timeMs(() => repeat(solvesALap, solveOnce)),
		);
		return (Math.min(...laps) * 1000) / solvesALap;
	});
	return [name, ...times.map((microseconds) => microseconds.toFixed(1))];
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
	const rows = Object.entries(HOSTILE_PIECES).map(([name, piece]) => [
		name,
		readingMs(piece, MB).toFixed(0),
		readingMs(piece, 3 * MB).toFixed(0),
	]);
	printTable("Reading hostile text, in ms", ["Text", "1 MB", "3 MB"], rows);
}

await init();
printTable(
	"The answer alone from each form of input, in µs a board",
	["Board", ...Object.keys(FORMS)],
	[EXAMPLE, JUDGE_BLOCKS, JUDGE_PAIRS, LARGEST].map(measureForms),
);
reportHostileText();
