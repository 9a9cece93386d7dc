// The focus: which job of a wrong program failed, and which lines do that job.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { loadChecker } from "../../web/wasm/checker.js";
import { startParser } from "../../web/wasm/parser.js";
import {
	ENDLESS_ROUNDS,
	FAULTS,
	SHORT_FALL,
	SHORT_SCAN,
} from "../solutions/faults.js";
import { listingOf } from "../solutions/programs.js";
import {
	assertHas,
	check,
	NEEDS,
	save,
	tiletrace,
	walk,
} from "../support/command.js";
import { runOnJudge } from "../support/judge.js";
import { OFFICIAL } from "../support/official.js";
import { sweep } from "../support/sweep.js";
import { variants } from "../support/variants.js";

const checker = await loadChecker();
await startParser(checker, "Java", readFile);

/** On this board the top row has to fall. */
const FALLING_BOARD = "AA/BB/BB/AA";

function assertFocusFits(focus, { job, faultyLine, soundLines }) {
	assert.ok(focus, "there is no focus");
	const shown = JSON.stringify(focus);
	const holds = (line) =>
		focus.lines.some(([first, last]) => first <= line && line <= last);
	assert.equal(focus.job, job, shown);
	assert.ok(holds(faultyLine), `line ${faultyLine} is not in ${shown}`);
	assert.deepEqual(soundLines.filter(holds), [], shown);
}

/** What a command prints for a faulty program, in English. */
async function textReport(command, { puzzle, extension, source }, ...args) {
	const options = ["--puzzle", puzzle, "--lang", "en", ...args];
	const file = save(extension, source);
	const { stdout, stderr } = await tiletrace([command, ...options, file]);
	assert.notEqual(stdout, "", stderr);
	return stdout;
}

/** Such as "lines 6–17, 41". */
function linesAsText({ lines }) {
	const ranges = lines.map(([first, last]) =>
		first === last ? first : `${first}–${last}`,
	);
	return `lines ${ranges.join(", ")}`;
}

test("there is a fault for every job, and in every language", () => {
	const all = (field) => new Set(FAULTS.map((fault) => fault[field]));
	assert.deepEqual(all("job"), new Set(variants("Job")));
	assert.deepEqual(all("extension"), new Set(Object.keys(NEEDS)));
});

// Java and C++ are slow to compile, and a hang is slow to record.
function isSample(fault) {
	const isCompiled = ["java", "cpp"].includes(fault.extension);
	return isCompiled ? fault.job === "fall" : fault !== ENDLESS_ROUNDS;
}

for (const fault of sweep(FAULTS, isSample)) {
	const { puzzle, extension, source, job, name } = fault;
	test(
		`the focus is on ${job} when ${name}, in ${extension}`,
		NEEDS[extension],
		async () => {
			const { focus } = await check(puzzle, extension, source);
			assertFocusFits(focus, fault);
		},
	);
}

const JAVA_FAULTS = FAULTS.filter(({ extension }) => extension === "java");
for (const fault of sweep(JAVA_FAULTS, ({ job }) => job === "fall")) {
	const { puzzle, source, job, name } = fault;
	test(
		`one paste from the judge puts the focus on ${job} when ${name}, in java`,
		NEEDS.java,
		async () => {
			const harness = await textReport("harness", fault);
			const output = await runOnJudge(puzzle, "java", harness);
			const { verdict } = checker.read_harness_output(output, source).Ok;
			assert.ok(verdict.walk, output);
			assertFocusFits(verdict.walk.focus, fault);
			assert.ok(verdict.wording.focus, "the verdict does not word its focus");
		},
	);
}

for (const puzzle of ["friends4", "sacheon"]) {
	test(`a right program has no focus, in ${puzzle}`, async () => {
		const source = listingOf(puzzle, "js");
		const { board } = OFFICIAL.find((example) => example.puzzle === puzzle);
		assertHas(await check(puzzle, "js", source), {
			verdict: "pass",
			focus: null,
		});
		assertHas(await walk(puzzle, "js", source, board), { focus: null });
	});
}

test("a walk has a focus only on a board that the program gets wrong", async () => {
	const walkOn = (board) => walk("friends4", "js", SHORT_FALL.source, board);
	const { focus } = await walkOn(FALLING_BOARD);
	assertFocusFits(focus, SHORT_FALL);
	assert.equal(focus.round, 1);
	assertHas(await walkOn("AA/AA"), { focus: null });
});

test("the text of a check gives the focus's lines", async () => {
	const { focus } = await check("friends4", "js", SHORT_FALL.source);
	const text = await textReport("check", SHORT_FALL);
	assert.match(text, /^Round 1 ended with \d+ blocks? in mid-air\.$/m);
	const sentence = `The code that lets blocks fall: ${linesAsText(focus)}\n`;
	assert.ok(text.includes(sentence), text);
});

test("the text of a walk ends with the focus's lines", async () => {
	const { source } = SHORT_FALL;
	const { focus } = await walk("friends4", "js", source, FALLING_BOARD);
	const text = await textReport("walk", SHORT_FALL, "--board", FALLING_BOARD);
	const ending = [
		"Round 1 ended with 2 blocks in mid-air.",
		`The code that lets blocks fall: ${linesAsText(focus)}`,
	];
	assert.deepEqual(text.trimEnd().split("\n").slice(-2), ending);
});

test("the text of a hang's walk shows one turn of it", NEEDS.py, async () => {
	const text = await textReport("walk", ENDLESS_ROUNDS, "--board", "AB/CD");
	const lines = text.split("\n");
	const turns = lines.filter((line) => line.includes("if count < 0"));
	assert.equal(turns.length, 1, text);
	assert.ok(lines.length < 100, text);
	assert.match(text, /and so on, without end/);
	assert.match(text, /The loop on line 21 repeats without end/);
});

test(
	"a scan that stops short is shown on a board where it reads, with a comparison",
	NEEDS.py,
	async () => {
		const { source } = SHORT_SCAN;
		const { board, play } = await check("friends4", "py", source);
		assert.equal(play?.differs, 1);
		const { steps } = await walk("friends4", "py", source, board.join("/"));
		const inScan = steps.filter((step) => step.function === "square");
		const columnsRead = inScan.flatMap(({ reads }) => reads.map(([, c]) => c));
		assert.ok(columnsRead.includes(0), board.join("/"));
		assert.ok(!columnsRead.includes(board[0].length - 1), board.join("/"));
	},
);
