// `tiletrace harness`, built with real compilers under a stand-in for the
// judge, and its output read as the page does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { init, parse_boards } from "../../dist/package/index.js";
import { GENERATED } from "../../scripts/types.js";
import { loadChecker } from "../../web/wasm/checker.js";
import { startParser } from "../../web/wasm/parser.js";
import { friends4, sacheon } from "../bench/baseline.js";
import { longCascade } from "../bench/boards.js";
import {
	FAULTY_COMPILED,
	FRIENDS4_CPP,
	FRIENDS4_JAVA,
	PACKAGED_JAVA,
	SACHEON_CPP,
	SACHEON_JAVA,
} from "../solutions/compiled.js";
import { edited } from "../solutions/programs.js";
import { NEEDS, save, tiletrace, walk } from "../support/command.js";
import { runOnJudge } from "../support/judge.js";
import { every, FULL_ONLY, IS_FULL, sweep } from "../support/sweep.js";

await init();
const checker = await loadChecker();
await startParser(checker, "Java", readFile);
await startParser(checker, "C++", readFile);

/** Holds every harness to its limits on the way. */
async function tryOnJudge(
	puzzle,
	extension,
	source,
	{ lang = "ko", args = [], ...options } = {},
) {
	const { stdout: file, stderr } = await tiletrace([
		"harness",
		"--puzzle",
		puzzle,
		"--lang",
		lang,
		...args,
		save(extension, source),
	]);
	assert.match(stderr, /never Submit|누르면 안 됩니다/);
	const output = await runOnJudge(puzzle, extension, file, options);
	assert.ok(
		Buffer.byteLength(output.slice(0, output.indexOf(";\n"))) < 1950,
		output,
	);
	assert.ok(Buffer.byteLength(output) < 4000, output);
	const read =
		checker.read_harness_output(output, source).Ok ?? assert.fail(output);
	assert.deepEqual([read.puzzle, read.is_of_code], [puzzle, true]);
	const ofOther = checker.read_harness_output(output, `${source};`).Ok;
	assert.deepEqual(
		[ofOther.is_of_code, ofOther.verdict.walk],
		[false, undefined],
	);
	return { ...read.verdict, output };
}

for (const [index, { puzzle, extension, mistake, source }] of sweep(
	[...FAULTY_COMPILED.entries()],
	every(9),
)) {
	test(
		`the harness catches and names ${mistake} in ${extension}`,
		NEEDS[extension],
		async () => {
			const found = await tryOnJudge(puzzle, extension, source, {
				lang: index % 2 ? "en" : "ko",
			});
			assert.deepEqual(
				found.suspects?.map((suspect) => suspect.mistake),
				[mistake],
				found.output,
			);
			// A second call cannot be recorded alone, and that board has over 100
			// cells.
			assert.equal(
				found.walk?.steps.length > 0,
				!["keeps_state", "joined_key"].includes(mistake),
			);
			const entries = parse_boards(found.output);
			assert.deepEqual(
				entries.flatMap((entry) => entry.error ?? []),
				[],
			);
			const failed = entries.filter((entry) => entry.got !== undefined);
			assert.deepEqual(failed[0].rows, found.board);
			for (const { rows, expected, got } of failed) {
				assert.equal(expected, { friends4, sacheon }[puzzle](rows));
				assert.notEqual(got, expected);
			}
			assert.deepEqual(
				entries
					.filter((entry) => entry.got === undefined)
					.map(({ rows }) => rows),
				found.before ? [found.before] : [],
			);
		},
	);
}

for (const [extension, source] of [
	["java", FRIENDS4_JAVA],
	["cpp", FRIENDS4_CPP],
]) {
	test(
		`the harness records a board of the user's choice, as the command does, in ${extension}`,
		NEEDS[extension],
		async () => {
			const board = "CCBDE/AAADE/AAABF/CCBBF";
			const {
				verdict,
				walk: taped,
				output,
			} = await tryOnJudge("friends4", extension, source, {
				args: ["--board", board],
			});
			const touches = ({ steps }) =>
				steps.map(({ line, reads = [], writes = [] }) => [line, reads, writes]);
			assert.deepEqual(
				[verdict, taped.returned, taped.round_ends.length],
				["pass", "14", 2],
			);
			const ofCommand = await walk("friends4", extension, source, board);
			assert.deepEqual(touches(taped), touches(ofCommand));
			const argumentsOf = ({ calls }) => calls.map(({ args }) => args);
			assert.deepEqual(argumentsOf(taped), argumentsOf(ofCommand));
			assert.equal(taped.calls[0].result, "14");
			assert.deepEqual(parse_boards(output.replace(/example.*/, "")), []);
			// A recording that was wrapped is read whole, and one that was cut off or
			// changed never costs the verdict.
			const read = (text) =>
				checker.read_harness_output(text, source).Ok.verdict;
			assert.deepEqual(
				read(output.replace(/(?<=-walk:.*)(.{80})/g, "$1\r\n")).walk,
				taped,
			);
			const start = output.indexOf("-walk:") + 6;
			for (let at = start; at < output.lastIndexOf(";"); at += 7) {
				assert.deepEqual(
					[read(output.slice(0, at)).verdict, read(output.slice(0, at)).walk],
					["pass", undefined],
				);
				assert.equal(
					read(output.slice(0, at) + "0Z~=,"[at % 5] + output.slice(at + 1))
						.verdict,
					"pass",
				);
			}
		},
	);
}

test("a C++ solution whose type is auto is checked", NEEDS.cpp, async () => {
	const source = edited(FRIENDS4_CPP, ["int solution(", "auto solution("]);
	const { verdict } = await tryOnJudge("friends4", "cpp", source);
	assert.equal(verdict, "pass");
});

test("a long recording is cut to fit the output", NEEDS.java, async () => {
	const board = longCascade(10).join("/");
	const { verdict, walk } = await tryOnJudge(
		"friends4",
		"java",
		FRIENDS4_JAVA,
		{ args: ["--board", board] },
	);
	assert.deepEqual(
		[verdict, walk.is_cut, walk.steps.length > 10],
		["pass", true, true],
	);
});

test(
	"a plain harness gives the verdict where the marked copy does not compile",
	NEEDS.java,
	async () => {
		const source = edited(
			FRIENDS4_JAVA,
			["int total = 0;", "int total = 1;"],
			["class Solution {", "class Solution { void tt_at() {}"],
		);
		await assert.rejects(tryOnJudge("friends4", "java", source), /tt_at/);
		const { verdict, walk } = await tryOnJudge("friends4", "java", source, {
			args: ["--plain"],
		});
		assert.deepEqual([verdict, walk], ["counterexample", undefined]);
	},
);

test("those are all the mistakes that there are", () => {
	const all = readFileSync(GENERATED, "utf8")
		.match(/type Mistake =([^;]+);/)[1]
		.match(/\w+/g);
	assert.deepEqual(
		new Set(FAULTY_COMPILED.map(({ mistake }) => mistake)),
		new Set(all),
	);
});

const GLOBAL_TOTAL = [["int total = 0;", ""]];
const RIGHT = {
	"a global total, prints, macros and names that POSIX has": [
		"friends4",
		"cpp",
		edited(
			FRIENDS4_CPP,
			...GLOBAL_TOTAL,
			[
				"int solution",
				"#include <iostream>\n#define at(x) operator[](x)\n#define small 3\nint total, link[9], pipe, sync;\nint solution",
			],
			[
				"const char EMPTY",
				'for (int i = 0; i < 99; i++) cout << "a long line of debugging\\n"; const char EMPTY',
			],
		),
	],
	"a static total, and prints": [
		"friends4",
		"java",
		edited(
			FRIENDS4_JAVA,
			...GLOBAL_TOTAL,
			[
				"    public int solution",
				"    static int total;\n    public static int solution",
			],
			[
				"while (true) {",
				'while (true) { System.out.println("debugging ".repeat(300));',
			],
		),
	],
	"no headers but its own, and names that the system has": [
		"friends4",
		"cpp",
		edited(
			FRIENDS4_CPP,
			["int total = 0;", "int total = 0, sync, write, open, close;"],
			[
				"int solution",
				"int link, time, clock[2], fork = 1, tm, dup2[3], timeval;\nvoid wait(int) {}\nint solution",
			],
		),
	],
	"classes that hide those of java.lang": [
		"sacheon",
		"java",
		`${SACHEON_JAVA}class Object {} class Math {} enum Thread {}`,
	],
	"a package, a Hangul name, a private method and its own main": [
		"sacheon",
		"java",
		PACKAGED_JAVA,
	],
	"bits/stdc++.h and its own main": ["sacheon", "cpp", SACHEON_CPP],
};
for (const [habits, [puzzle, extension, source]] of sweep(
	Object.entries(RIGHT),
	(_, at) => at < 3,
)) {
	test(
		`the harness passes ${extension} with ${habits}, and the judge's own call gets a dummy`,
		NEEDS[extension],
		async () => {
			const { verdict, output } = await tryOnJudge(puzzle, extension, source);
			assert.equal(verdict, "pass", output);
			assert.match(
				output,
				/^tiletrace: .*\n\n.*\ntiletrace-evidence.*;\nexample: (-1|tiletrace)\n$/,
			);
			assert.deepEqual(parse_boards(output.replace(/example.*/, "")), []);
		},
	);
}

for (const [extension, right, ...crashes] of [
	[
		"cpp",
		FRIENDS4_CPP,
		["board.at(m);", /^vector[^?]*$/],
		["*(volatile int*)0 = 0;", /fault/],
		["exit(0);", /exit/],
	],
	[
		"java",
		FRIENDS4_JAVA,
		[
			"board[m] = null;",
			/^ArrayIndexOutOfBoundsException \(method solution\)$/,
		],
	],
]) {
	const run = (statement) =>
		tryOnJudge(
			"friends4",
			extension,
			edited(right, ["int total = 0;", `int total = 0; ${statement}`]),
		);

	test(
		`the harness gives a crash its board and no false cause, in ${extension}`,
		NEEDS[extension],
		async () => {
			for (const [statement, text] of sweep(crashes, (_, at) => at === 0)) {
				// The judge's own example has four rows too.
				const { outcome, board, suspects, got } = await run(
					`if (m == 4) ${statement}`,
				);
				assert.deepEqual([outcome, board.length, suspects], ["threw", 4, []]);
				assert.match(got, text);
			}
		},
	);

	test(
		`the harness accuses no one of being slow on a large board, in ${extension}`,
		NEEDS[extension],
		async () => {
			const { cause, board } = await run(
				`while (m * n > 400) ${extension === "cpp" ? "*(volatile int*)&total = 0" : ""};`,
			);
			assert.deepEqual(
				[cause, board.join("").length > 400],
				["too_slow", true],
			);
		},
	);
}

test(
	"a Java program that exits is reported, if the judge shows that",
	IS_FULL ? NEEDS.java : FULL_ONLY,
	async () => {
		const source = edited(FRIENDS4_JAVA, [
			"int total = 0;",
			"int total = 0; if (m == 3) System.exit(0);",
		]);
		const { got, board } = await tryOnJudge("friends4", "java", source, {
			showsAll: true,
		});
		assert.deepEqual([got, board.length], ["System.exit", 3]);
	},
);

test(
	"the harness reaches the last column and the latest rounds",
	IS_FULL ? NEEDS.java : FULL_ONLY,
	async () => {
		for (const [puzzle, source] of [
			["sacheon", edited(SACHEON_JAVA, ["x >= n", "x >= Math.min(n, 99)"])],
			[
				"friends4",
				edited(FRIENDS4_JAVA, [
					"while (true) {",
					"for (int round = 0; ; round++) { if (round == 100) return total;",
				]),
			],
		])
			assert.equal(
				(await tryOnJudge(puzzle, "java", source)).verdict,
				"counterexample",
			);
	},
);

test(
	"a board that is too large to print is still found from the evidence",
	NEEDS.cpp,
	async () => {
		const source = edited(SACHEON_CPP, [
			"tiles.clear();",
			'if (m + n == 200) return "A"; tiles.clear();',
		]);
		const { board, output } = await tryOnJudge("sacheon", "cpp", source, {
			lang: "en",
		});
		assert.deepEqual([board.length, board[0].length], [100, 100]);
		assert.match(output, /too large to print/);
	},
);

test("where fork fails, the harness accuses no one", NEEDS.cpp, async () => {
	const [puzzle, extension, source] = Object.values(RIGHT)[0];
	const before = 'extern "C" int fork() noexcept { return -1; }';
	assert.equal(
		(await tryOnJudge(puzzle, extension, source, { before })).cause,
		"runtime_limit",
	);
});

test(
	"where classes cannot be loaded anew, the harness accuses no one",
	NEEDS.java,
	async () => {
		const [puzzle, extension, source] = Object.values(RIGHT)[1];
		// Once the classes are loaded, their files are taken away.
		const before = `var files = new java.io.File(".").listFiles((folder, name) -> name.endsWith(".class"));
    for (var file : files) Class.forName(file.getName().replace(".class", ""), false, Judge.class.getClassLoader());
    for (var file : files) file.delete();`;
		assert.equal(
			(await tryOnJudge(puzzle, extension, source, { before })).cause,
			"runtime_limit",
		);
	},
);

test("a file that cannot take a harness is told why", async () => {
	for (const [extension, source, message] of [
		["py", "def solution(m, n, board): pass", /for Java and C\+\+/],
		["java", "class Solution { int solve() {} }", /No solution/],
	]) {
		const { code, stdout, stderr } = await tiletrace([
			"harness",
			"--puzzle",
			"sacheon",
			save(extension, source),
		]);
		assert.deepEqual([code, stdout], [2, ""]);
		assert.match(stderr, message);
	}
});
