// The probes that record Java and C++: they change no result, and they tell what
// each line read and wrote.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { init, solve_friends4 } from "../../dist/package/index.js";
import { findProgram } from "../../scripts/shell.js";
import { randomBlocks, randomPairs, seeded } from "../bench/boards.js";
import {
	ALL_COMPILED,
	FRIENDS4_CPP,
	FRIENDS4_JAVA,
	SACHEON_JAVA,
} from "../solutions/compiled.js";
import { HARD_TO_INSTRUMENT } from "../solutions/hard-to-instrument.js";
import { HARD_VALUES } from "../solutions/hard-values.js";
import { ODD_SYNTAX } from "../solutions/odd-syntax.js";
import { edited, SAMPLES } from "../solutions/programs.js";
import {
	assertHas,
	check,
	folder,
	NEEDS,
	save,
	tiletrace,
	walk,
} from "../support/command.js";
import { every, sweep } from "../support/sweep.js";

await init();

/**
 * Each prints what the original and then the instrumented copy return, for each
 * board, while the copy records.
 */
const CALLERS = {
	cpp: (source, copy, boards) => ({
		"both.cpp": `#define main own_main\n${source}\n${copy}\n#undef main\n#include <stdio.h>
      int tiletrace_steps() { return 100; }
      void tiletrace_write(const std::string&) {}
      void tiletrace_stop() { throw 0; }
      std::string textOf(std::string text) { return text; }
      std::string textOf(int count) { return std::to_string(count); }
      int main() { for (std::vector<std::string> rows : std::vector<std::vector<std::string>>{${boards}}) {
        auto same = rows;
        auto own = solution(rows.size(), rows[0].size(), rows), copied = TILETRACE_SOLUTION(same.size(), same[0].size(), same);
        fprintf(stderr, "%s %s\\n", textOf(own).c_str(), textOf(copied).c_str());
      } }`,
		commands: [
			[
				findProgram("g++", "clang++"),
				"-std=gnu++17",
				"-w",
				"both.cpp",
				"-o",
				"both",
			],
			["./both"],
		],
	}),
	java: (
		source,
		copy,
		boards,
		holder = copy.match(/TiletraceInstrumented\$([^"]+)"/)[1],
	) => ({
		"Both.java": `${source.replace(/^package .*/m, "").replace(/^public class/m, "class")}\n${copy.slice(0, copy.indexOf("class Tiletrace {"))}
      class Both {
        static String call(String name, String[] rows) throws Exception {
          var make = Class.forName(name).getDeclaredConstructor();
          var method = Class.forName(name).getDeclaredMethod("solution", int.class, int.class, String[].class);
          method.setAccessible(true);
          try { return java.util.Arrays.deepToString(new Object[] {method.invoke(make.newInstance(), rows.length, rows[0].length(), rows.clone())}); }
          catch (java.lang.reflect.InvocationTargetException error) { return error.getCause().getClass().getName(); }
        }
        public static void main(String[] none) throws Exception { for (String[] rows : new String[][] {${boards}}) {
          TiletraceProbes.tt_start(text -> {}, rows.length, rows[0].length(), 100);
          System.err.println(call("${holder}", rows).replace(" ", "") + " " + call("TiletraceInstrumented$${holder}", rows).replace(" ", ""));
        } }
      }`,
		commands: [
			["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "Both.java"],
			["java", "Both"],
		],
	}),
};

/**
 * Boards on which this program reads nothing out of bounds, and comes to an
 * end.
 */
function boardsFor({ puzzle, mistake }) {
	const random = seeded(5);
	if (mistake === "empty_squares") return [["AB", "BA"]];
	if (mistake === "keeps_state") return [["A*A"], ["AA."], ["BB."]];
	if (mistake === "never_gives_up") return [["AA", "BB"]];
	return Array.from({ length: 40 }, (_, at) => 3 + (at % 3)).map((side) =>
		puzzle === "friends4"
			? randomBlocks(random, side, side, 2)
			: randomPairs(random, side, side, 3, 0.1),
	);
}

/**
 * These get no walk: one does not compile, and the copy of the other plays
 * otherwise.
 */
const UNWALKED = ["friends4-ambiguous-map.cpp", "friends4-own-swap.cpp"];
const WALKED = [...ALL_COMPILED, ...ODD_SYNTAX].filter(
	({ name }) => !UNWALKED.includes(name),
);

for (const program of sweep(
	WALKED,
	({ name }, at) => /side effects|odd syntax/.test(name) || at === 0,
)) {
	const { name, puzzle, extension, source } = program;
	test(
		`probes do not change what ${extension} returns: ${name}`,
		NEEDS[extension],
		async () => {
			const { stdout: harness } = await tiletrace([
				"harness",
				"--puzzle",
				puzzle,
				save(extension, source),
			]);
			const copy = harness.match(
				/= tiletrace harness =.*\n([\s\S]*?#define TILETRACE_SOLUTION.*|[\s\S]*)/,
			)[1];
			const boards = boardsFor(program);
			const listed = JSON.stringify(boards)
				.slice(1, -1)
				.replaceAll("[", "{")
				.replaceAll("]", "}");
			const { commands, ...files } = CALLERS[extension](source, copy, listed);
			const options = {
				cwd: mkdtempSync(join(folder, "both")),
				env: { ...process.env, LC_ALL: "C.UTF-8" },
			};
			for (const [file, text] of Object.entries(files))
				writeFileSync(join(options.cwd, file), text);
			let printed;
			for (const [command, ...args] of commands)
				printed = (await promisify(execFile)(command, args, options)).stderr;
			const pairs = printed.match(/.+/g).map((line) => line.split(" "));
			assert.equal(pairs.length, boards.length, printed);
			for (const [own, copied] of pairs) assert.equal(copied, own);
		},
	);
}

const BOARD = "CCBDE/AAADE/AAABF/CCBBF";
for (const [name, [extension, source]] of sweep(
	Object.entries(HARD_TO_INSTRUMENT),
	every(4),
)) {
	test(
		`the writes of ${extension} replay its rounds: ${name}`,
		NEEDS[extension],
		async () => {
			const { answer, steps, round_ends, astray } = await walk(
				"friends4",
				extension,
				source,
				BOARD,
			);
			assert.deepEqual([answer, round_ends.length, astray], [14, 2, null]);
			const cells = BOARD.split("/").map((row) => [...row]);
			const lines = source.split("\n");
			for (const { line, writes } of steps) {
				if (writes.length > 0)
					assert.match(lines[line - 1], /\] = |swap|remove/);
				// A stack sinks as a whole, and a board of codes is spelt anew once it
				// is filled.
				if (!/remove|= board\[/.test(lines[line - 1]))
					assert.ok(writes.length <= 2, `line ${line}`);
				for (const [row, col, text] of writes)
					cells[row][col] = text > 64 ? String.fromCharCode(text) : text;
			}
			const rows = cells.map((row) =>
				row.map((text) => (/[A-Z]/.test(text) ? text : ".")).join(""),
			);
			assert.deepEqual(rows, solve_friends4(BOARD).finalRows);
			assert.equal(
				new Set(steps.flatMap(({ reads }) => reads.map(String))).size,
				20,
			);
		},
	);
}

test(
	"cpp: a step has its line's reads, its writes, and its variables",
	NEEDS.cpp,
	async () => {
		const { steps, variable } = await walk(
			"friends4",
			"cpp",
			FRIENDS4_CPP,
			"BAA/CAA",
		);
		const on = (line) =>
			steps.filter(
				(step) =>
					step.line === line && step.reads.length + step.writes.length > 0,
			);
		assert.equal(variable, "board");
		assert.equal(on(14)[1].reads.join(" "), "1,2 1,1 0,2");
		assertHas(on(14)[1].vars, { r: "0", c: "1" });
		// A cell that is only assigned to is not read.
		assert.deepEqual(
			on(19).map(({ reads, writes }) => `${reads}${writes}`),
			["0,1,-", "0,2,-", "1,1,-", "1,2,-"],
		);
	},
);

test(
	"java: check gives the play, with the line that took the blocked pair",
	NEEDS.java,
	async () => {
		const source = edited(SACHEON_JAVA, ["bends > 1", "bends > 2"]);
		const { play } = await check("sacheon", "java", source);
		assert.deepEqual(
			[play.variable, play.differs, play.changes[play.leaves].line],
			["grid", 1, 33],
		);
	},
);

test(
	"java: a program whose instrumented copy does not compile keeps its verdict",
	NEEDS.java,
	async () => {
		const source = edited(
			FRIENDS4_JAVA,
			["int total = 0;", "int total = 1;"],
			["class Solution {", "class Solution { void tt_at() {}"],
		);
		const { verdict, play } = await check("friends4", "java", source);
		assert.deepEqual([verdict, play], ["counterexample", null]);
		assert.match(
			(await walk("friends4", "java", source, "AA/AA")).error.message,
			/could not be recorded/,
		);
	},
);

test(
	"cpp: a copy that returns something else than the user's code gives no walk",
	NEEDS.cpp,
	async () => {
		const { error } = await walk(
			"friends4",
			"cpp",
			SAMPLES["friends4-own-swap.cpp"].source,
			"AAA/ABB/ABB/AAA",
		);
		assert.match(error.message, /could not be recorded/);
	},
);

for (const extension of ["cpp", "java"]) {
	test(
		`${extension}: a walk has calls, variables, conditions and reads through a row`,
		NEEDS[extension],
		async () => {
			const path = `../../crates/instrument/tests/snapshots/routes.${extension}`;
			const source = readFileSync(new URL(path, import.meta.url), "utf8");
			const { steps, calls } = await walk(
				"sacheon",
				extension,
				source,
				".../A*A",
			);
			const on = (line) => steps.filter((step) => step.line === line);

			const callsOf = (name) => calls.filter((call) => call.function === name);
			assertHas(calls[0], {
				args: ["2", "3", "board"],
				result: '"A"',
				depth: 0,
			});
			assert.deepEqual(
				callsOf("isOpen").map(({ args, result }) => [args[1], result]),
				[
					["2", "true"],
					["1", "false"],
					["0", "true"],
				],
			);
			assert.equal(callsOf("countLetters")[0].result, null);
			assert.deepEqual(callsOf("Cell"), []);

			const outcomes = (line) =>
				on(line).flatMap((step) => step.condition ?? []);
			assert.deepEqual(outcomes(23), [true, false, true]);
			assert.deepEqual(outcomes(24), [true, true, false]);
			assert.deepEqual(outcomes(15), [false, false, false, true, false, true]);

			const reads = (line) =>
				on(line)
					.flatMap((step) => step.reads)
					.join(" ");
			assert.equal(reads(11), "1,2 1,1 1,0");
			assert.equal(reads(14), "0,0 0,1 0,2 1,0 1,1 1,2");

			assertHas(on(24)[0].vars, {
				letters: "2",
				open: "cells [1, 2] [1, 0]",
			});
		},
	);
}

/**
 * Walks one of `HARD_VALUES`, whose lines of interest end in `// label`.
 * @param {"cpp" | "java"} extension
 */
async function walkHardValues(extension) {
	const source = HARD_VALUES[extension];
	const walked = await walk("friends4", extension, source, "AB/CD");
	assert.equal(walked.error, undefined);
	const lines = source.split("\n");
	/** @param {string} label */
	const on = (label) =>
		walked.steps.filter(({ line }) => lines[line - 1].endsWith(`// ${label}`));
	/** @param {string} name */
	const resultOf = (name) =>
		walked.calls.find((call) => call.function === name).result;
	return { on, resultOf };
}

test("cpp: no step shows an old value", NEEDS.cpp, async () => {
	const { on, resultOf } = await walkHardValues("cpp");
	assert.equal(on("case")[0].vars.k, undefined);
	assert.equal(on("after for")[0].vars.k, "-1");
	assertHas(on("after stream")[0].vars, { k: "7", word: '" up"' });
	assert.equal(on("after directive")[0].vars.k, "8");
	assertHas(on("numbers")[0].vars, {
		list: "[2, 4]",
		k: "9",
		tiny: "1e-09",
		half: "2.5",
		whole: "3.0",
	});
	assert.equal(on("struct")[0].vars.at, "(1, 2, true)");
	assert.equal(on("after return")[0].vars.count, undefined);
	assert.deepEqual(on("other board")[0].reads, []);
	assert.deepEqual(on("own board")[0].reads, [[1, 0]]);
	assert.equal(resultOf("large"), "…");
	assert.equal(resultOf("choose"), "1");
});

test("java: no step shows an old value", NEEDS.java, async () => {
	const { on, resultOf } = await walkHardValues("java");
	assert.deepEqual(
		on("pass").map(({ vars }) => vars.k),
		["5", "4"],
	);
	assert.equal(on("after while")[0].vars.k, "0");
	assert.equal(on("after maybe")[0].vars.k, undefined);
	assert.equal(on("case")[0].vars.k, undefined);
	assert.equal(on("after for")[0].vars.k, "-1");
	assert.equal(on("object")[0].vars.at, "(-2, 3, 4)");
	assert.deepEqual(on("other board")[0].reads, []);
	assert.deepEqual(on("own board")[0].reads, [[1, 0]]);
	assert.equal(resultOf("large"), "…");
});

test(
	"java: a grid is watched again after a recursive call",
	NEEDS.java,
	async () => {
		const source = `class Solution {
			void dfs(char[][] b, int depth) {
				if (depth > 0) dfs(new char[][] {b[0].clone(), b[1].clone()}, 0);
				if (depth > 0) b[1][1] = '.';
			}
			int solution(int m, int n, String[] rows) {
				dfs(new char[][] {rows[0].toCharArray(), rows[1].toCharArray()}, 1);
				return 0;
			}
		}`;
		const { steps } = await walk("friends4", "java", source, "AB/CD");
		const writing = steps.filter(({ writes }) => writes.length > 0);
		assert.deepEqual(
			writing.map(({ line, writes }) => [line, writes]),
			[[4, [[1, 1, "."]]]],
		);
	},
);

const MIXED_TESTS = `int k = 0, a = 0;
while (k < 3) k++;
if (k == 0) a = 5; else if (k == 3) a = 6;
if (k == 3) if (a == 5) a = 1;
if (k == 3) a = 2;
return a;`;
for (const [extension, source] of Object.entries({
	java: `class Solution { int solution(int m, int n, String[] b) { ${MIXED_TESTS} } }`,
	js: `function solution(m, n, b) { ${MIXED_TESTS.replace("int", "let")} }`,
})) {
	test(
		`${extension}: a step whose tests differ has no condition`,
		NEEDS[extension],
		async () => {
			const { steps } = await walk("friends4", extension, source, "AB/CD");
			const outcomes = (line) =>
				steps
					.filter((step) => step.line === line)
					.flatMap((step) => step.condition ?? []);
			assert.ok(!outcomes(2).includes(false));
			assert.deepEqual([3, 4, 5].map(outcomes), [[], [], [true]]);
		},
	);
}

test(
	"py: the step of a loop's body is not called false",
	NEEDS.py,
	async () => {
		const source =
			"def solution(m, n, b):\n  k = 0\n  while k < 1: k += 1\n  return k\n";
		const { steps } = await walk("friends4", "py", source, "AB/CD");
		assert.ok(steps.some(({ line }) => line === 3));
		assert.ok(steps.every(({ condition }) => condition !== false));
	},
);
