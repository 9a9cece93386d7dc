import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, parse_boards, solve_friends4, solve_sacheon } from "tiletrace";
import { randomBlocks, randomPairs, seeded } from "../bench/boards.js";
import { save, tiletrace } from "../support/command.js";

await init();
const solve = (input, ...args) => tiletrace(["solve", ...args, "-"], { input });

test("it prints an answer for each board, and warnings apart", async () => {
	assert.deepEqual(await solve("[aab, aac] 5\nNRYN/ARYA"), {
		code: 0,
		stdout: "4\nRYAN\n",
		stderr:
			"Line 1, column 2: Lower case was read as upper case.\nLine 1, column 1: ≠ The text says 5.\n",
	});
	assert.equal((await solve("AB/BA", "--puzzle", "friends4")).stdout, "0\n");
});

test("unpaired letters come with the row that was left out", async () => {
	const { code, stderr } = await solve("// DBA\nC*A\nCDB");
	assert.equal(code, 1);
	assert.match(
		stderr,
		/exactly twice.*\nLine 1, column 4: “DBA” looks like a row/,
	);
	const { error, warnings } = JSON.parse(
		(await solve("// DBA\nC*A\nCDB", "--json")).stdout,
	);
	assert.deepEqual(
		[error.code, ...warnings.map(({ code }) => code)],
		["unpaired_letter", "row_left_out"],
	);
});

test("--rounds words a Korean particle", async () => {
	const { stdout } = await solve("NRYN/ARYA", "--rounds", "--lang", "ko");
	assert.deepEqual(stdout.match(/\S+ 지웁니다/g), [
		"R을 지웁니다",
		"Y를 지웁니다",
		"A를 지웁니다",
		"N을 지웁니다",
	]);
});

test("--rounds shows each round", async () => {
	assert.equal(
		(await solve("BC/AA/AA", "--rounds", "--puzzle", "friends4")).stdout,
		"Start\nBC\nAA\nAA\n\nRound 1: 1 square, 4 blocks.\n..\n..\nBC\n\n4\n",
	);
	assert.deepEqual(
		JSON.parse((await solve("NRYN/ARYA", "--rounds", "--json")).stdout),
		solve_sacheon("NRYN/ARYA"),
	);
});

test("it reads and words every sample paste as the page does", async () => {
	const samples = JSON.parse(
		readFileSync(new URL("../fixtures/pastes.json", import.meta.url), "utf8"),
	);
	const faults = [
		"A\u0410B\nAAC",
		"A\u202eB\nAAC",
		"\0\0B\nAAC",
		"A\u0007B\nAAC",
		"A*.AAAA/B..CCC.",
		"1 2\n3 4 5\n6 7 8",
	];
	for (const text of [...samples.map((sample) => sample.text), ...faults]) {
		const lines = (await solve(text, "--json")).stdout
			.trim()
			.split("\n")
			.map((line) => JSON.parse(line));
		const wanted = parse_boards(text).map(({ draft: _, ...entry }) => entry);
		if (wanted.length === 0) assert.equal(lines[0].error.code, "no_board");
		else
			assert.deepEqual(
				lines.map(({ answer: _, ...entry }) => entry),
				wanted,
			);
	}
});

// The command writes a result with serde, and the package builds it from flat numbers.
test("its whole result is the package's, on random boards", async () => {
	const random = seeded(7);
	const side = () => 3 + random(6);
	const withHole = (rows) => rows.with(1, `.${rows[1].slice(1)}`);
	const cases = [
		[solve_friends4, () => randomBlocks(random, side(), side(), 2)],
		[solve_friends4, () => withHole(randomBlocks(random, side(), side(), 2))],
		[solve_sacheon, () => randomPairs(random, side(), side(), 4, 0.15)],
	];
	for (const [solveRows, makeBoard] of cases) {
		for (let count = 0; count < 12; count++) {
			const rows = makeBoard();
			const result = solveRows(rows);
			const flags = ["--json", "--rounds", "--puzzle", result.puzzle];
			const { stdout } = await solve(rows.join("\n"), ...flags);
			assert.deepEqual(result, JSON.parse(stdout));
			assert.deepEqual(solveRows(rows.join("\n")), result);
		}
	}
});

test("files open in UTF-16, CP949 and Latin-1", async () => {
	const wide = Buffer.from("\ufeff예제\r\nAA\r\nAA", "utf16le");
	for (const bytes of [
		wide,
		Buffer.from(wide).swap16(),
		Buffer.from([0x8c, 0x63, ...Buffer.from(" 1\nAA\nAA")]),
		Buffer.from("café 1\nAA\nAA", "latin1"),
	]) {
		assert.equal(
			(await tiletrace(["solve", save("txt", bytes)])).stdout,
			"4\n",
		);
	}
});

test("bad input names its cause, in either language", async () => {
	assert.deepEqual(await solve("AAB\nA\x1bB"), {
		code: 1,
		stdout: "",
		stderr:
			"Line 2, column 2: “U+001B” is no tile. Use A-Z, . for an empty cell, or * for a wall.\n",
	});
	assert.match(
		(await solve("AAB\nAA", "--lang", "ko")).stderr,
		/둘째 줄이 2칸/,
	);
	assert.match(
		(
			await solve(
				Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "latin1"),
			)
		).stderr,
		/not a text file/,
	);
	assert.match(
		(await tiletrace(["solve", "absent.txt"])).stderr,
		/^absent.txt: /,
	);
});

test("a zero in a file is an empty cell", async () => {
	for (const text of [
		"\0\0W\n\0GG\nYGG\n",
		"\0 \0 W\n\0 G G\nY G G\n",
		"[\0, \0, W]\n[\0, G, G]\n[Y, G, G]",
	]) {
		for (const bytes of [
			Buffer.from(text),
			Buffer.from(`\ufeff${text}`, "utf16le"),
		]) {
			const { stdout } = await tiletrace([
				"solve",
				"--json",
				save("txt", bytes),
			]);
			assert.deepEqual(JSON.parse(stdout).rows, ["..W", ".GG", "YGG"]);
		}
	}
	assert.match(
		(await solve(Buffer.from("PK\x03\x04\0\0AA\nAA\n"))).stderr,
		/not a text file/,
	);
});

test("it says what a failed test returned", async () => {
	const log =
		'입력값 〉 2, 3, ["AAA", "AAA"]\n기댓값 〉 6\n실행 결과 〉 실행한 결괏값 8이 기댓값 6과 다릅니다.';
	assert.match(
		(await solve(log)).stderr,
		/Your code returned 8. The answer is 6./,
	);
});

test("--explain names the rule behind each decision", async () => {
	assert.equal(
		(await solve("INPUT\nAAB\nAAC\n\nd = [up, down]", "--explain")).stderr,
		"1:1 - title\n2:1 + lines_of_capitals\n2:1 + letters_repeat\n4:1 - divider\n5:5 - prose_or_code\n",
	);
});
