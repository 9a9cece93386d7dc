// Times `tiletrace check` and the harnesses. The search runs longest when it
// finds nothing or meets a hang, so the programs are right or never end.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
	FRIENDS4_CPP,
	FRIENDS4_JAVA,
	PACKAGED_JAVA,
	SACHEON_CPP,
} from "../solutions/compiled.js";
import { ENDLESS } from "../solutions/loops.js";
import { FRIENDS4_PYTHON, SACHEON } from "../solutions/programs.js";
import { runOnJudge } from "../support/judge.js";
import { buildReleaseCommand } from "./build-command.js";
import { formatKb, printTable, secondsSince } from "./report.js";

/** The source of each file, which is named `PUZZLE.EXTENSION`. */
const SOURCES = {
	"sacheon.cpp": SACHEON_CPP,
	"sacheon.java": PACKAGED_JAVA,
	"sacheon.js": SACHEON,
	"friends4.cpp": FRIENDS4_CPP,
	"friends4.java": FRIENDS4_JAVA,
	"friends4.py": FRIENDS4_PYTHON,
};

/** The file that is checked for each language. */
const CHECKED_FILES = {
	"C++": "sacheon.cpp",
	Java: "sacheon.java",
	Python: "friends4.py",
	JavaScript: "sacheon.js",
};

const HARNESS_FILES = [
	"sacheon.cpp",
	"sacheon.java",
	"friends4.cpp",
	"friends4.java",
];

/** @returns {string} the temporary folder that holds the files */
function writeSources() {
	const folder = mkdtempSync(join(tmpdir(), "tiletrace-bench-"));
	for (const [fileName, source] of Object.entries(SOURCES)) {
		writeFileSync(join(folder, fileName), source);
	}
	return folder;
}

const command = buildReleaseCommand();
const folder = writeSources();

/**
 * @param {string} language
 * @param {string} fileName
 * @returns {(string | number)[]} a row of the table
 */
function measureCheck(language, fileName) {
	const [puzzle] = fileName.split(".");
	const args = ["check", "--json", "--puzzle", puzzle, join(folder, fileName)];
	const start = performance.now();
	const { verdict, boards } = JSON.parse(spawnSync(command, args).stdout);
	const seconds = secondsSince(start);
	return [`${language}, ${puzzle}`, verdict, boards, seconds.toFixed(1)];
}

/**
 * @param {string} fileName
 * @returns {Promise<string[]>} a row of the table
 */
async function measureHarness(fileName) {
	const [puzzle, extension] = fileName.split(".");
	const path = join(folder, fileName);
	const args = ["harness", "--lang", "en", "--puzzle", puzzle, path];
	const harness = spawnSync(command, args).stdout;
	const addedBytes = harness.length - Buffer.byteLength(SOURCES[fileName]);

	const start = performance.now();
	const output = await runOnJudge(puzzle, extension, String(harness));
	const seconds = secondsSince(start);

	const [, boardsTried] = output.match(/tried: (\d+)/);
	return [fileName, formatKb(addedBytes), boardsTried, seconds.toFixed(1)];
}

const checkRows = [];
for (const [language, fileName] of Object.entries(CHECKED_FILES)) {
	checkRows.push(measureCheck(language, fileName));
}
for (const [extension, source] of Object.entries(ENDLESS)) {
	const fileName = `friends4.endless.${extension}`;
	writeFileSync(join(folder, fileName), source);
	checkRows.push(measureCheck(`Endless loop in .${extension}`, fileName));
}
const harnessRows = [];
for (const fileName of HARNESS_FILES) {
	harnessRows.push(await measureHarness(fileName));
}
rmSync(folder, { recursive: true });

printTable(
	"Verdicts of the command",
	["Program", "Verdict", "Boards", "Seconds"],
	checkRows,
);
printTable(
	"Harnesses, compiling included",
	["Program", "kB added", "Boards", "Seconds"],
	harnessRows,
);
