// Times `tiletrace solve` and `tiletrace walk`, from the start of the process to its end.

/** @import { NamedBoard } from "./inputs.js" */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FRIENDS4, FRIENDS4_PYTHON, SACHEON } from "../solutions/programs.js";
import { buildReleaseCommand } from "./build-command.js";
import {
	BAD_FALL,
	EXAMPLE,
	JUDGE_BLOCKS,
	JUDGE_PAIRS,
	LARGEST,
	LARGEST_WITH_FOCUS,
} from "./inputs.js";
import { median, printTable, repeat, timeMs } from "./report.js";

const RUNS_PER_CELL = 3;

const command = buildReleaseCommand();
const folder = mkdtempSync(join(tmpdir(), "tiletrace-bench-"));

/**
 * @param {string} fileName
 * @param {string} text
 * @returns {string} the file's path
 */
function save(fileName, text) {
	const path = join(folder, fileName);
	writeFileSync(path, text);
	return path;
}

/**
 * Throws if the command fails.
 * @param {string[]} args
 */
function run(args) {
	return execFileSync(command, args, { stdio: "pipe", maxBuffer: 1e9 });
}

/** @param {string[]} args */
function medianMs(args) {
	const times = repeat(RUNS_PER_CELL, () => timeMs(() => run(args)));
	return median(times).toFixed(0);
}

/**
 * @param {NamedBoard} board
 * @returns {string[]} a row of the table
 */
function measureSolve({ name, rows }) {
	const args = ["solve", save("board.txt", rows.join("\n"))];
	return [
		name,
		medianMs(args),
		medianMs([...args, "--rounds"]),
		medianMs([...args, "--rounds", "--json"]),
	];
}

/**
 * @param {{ name: string, path: string, isWrong?: boolean }} program
 * @param {NamedBoard} board
 * @returns {string[]} a row of the table
 */
function measureWalk(program, { name, puzzle, rows }) {
	const options = ["--json", "--puzzle", puzzle, "--board", rows.join("/")];
	const args = ["walk", ...options, program.path];
	const { focus } = JSON.parse(run(args));
	assert.equal(focus !== null, Boolean(program.isWrong));
	return [program.name, name, medianMs(args)];
}

printTable(
	"`tiletrace solve`, in ms",
	["Board", "The answer", "`--rounds`", "`--rounds --json`"],
	[EXAMPLE, JUDGE_BLOCKS, JUDGE_PAIRS, LARGEST].map(measureSolve),
);

const friends4Programs = [
	{ name: "JavaScript", path: save("right.js", FRIENDS4) },
	{ name: "Python", path: save("right.py", FRIENDS4_PYTHON) },
	{
		name: "Wrong JavaScript, with its focus",
		path: save("wrong.js", BAD_FALL),
		isWrong: true,
	},
];
const walkRows = [];
for (const program of friends4Programs) {
	walkRows.push(measureWalk(program, EXAMPLE));
	walkRows.push(measureWalk(program, LARGEST_WITH_FOCUS));
}
const sacheonProgram = { name: "JavaScript", path: save("pairs.js", SACHEON) };
walkRows.push(measureWalk(sacheonProgram, JUDGE_PAIRS));
printTable("`tiletrace walk`, in ms", ["Program", "Board", "Time"], walkRows);
rmSync(folder, { recursive: true });
