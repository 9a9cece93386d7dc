import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
	existsSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { init, parse_boards } from "../../dist/package/index.js";
import { output } from "../../scripts/shell.js";
import { friends4, sacheon } from "../bench/baseline.js";
import {
	FORGETFUL_CPP,
	FORGETFUL_JAVA,
	FRIENDS4_CPP,
	PACKAGED_JAVA,
	SACHEON_CPP,
} from "../solutions/compiled.js";
import { ENDLESS, SLOW } from "../solutions/loops.js";
import {
	AWKWARD,
	edited,
	FAULTY,
	FRIENDS4,
	FRIENDS4_PYTHON,
	SACHEON,
	SAMPLES,
} from "../solutions/programs.js";
import {
	assertHas,
	COMMAND,
	check,
	folder,
	NEEDS,
	save,
	tiletrace,
} from "../support/command.js";
import { every, FULL_ONLY, sweep } from "../support/sweep.js";

const named = ({ suspects = [] }) => suspects.map(({ mistake }) => mistake);

for (const [
	name,
	{
		source,
		verdict,
		causes = [],
		may = [],
		before,
		line,
		board,
		differs,
		or_unfollowed,
	},
] of sweep(Object.entries(SAMPLES), ([name]) =>
	/falls-down|top-row|one-pass|stray-brace|first-round|marks-left|counts-twice|string-col|global-time|stays-solid|long-fall/.test(
		name,
	),
)) {
	const [puzzle, extension] = [name.split("-")[0], name.split(".")[1]];
	test(
		`the sample ${name} is judged ${verdict}`,
		NEEDS[extension],
		async () => {
			const found = await check(puzzle, extension, source);
			assertHas(found, {
				verdict,
				...(line && { message: new RegExp(`line ${line}\\b`) }),
			});
			assert.deepEqual(
				named(found).filter((cause) => !may.includes(cause)),
				causes,
			);
			assert.deepEqual(
				[!!found.before, !!found.board],
				[!!before, !!board || verdict === "counterexample"],
			);
			if (differs !== undefined && (found.play || !or_unfollowed))
				assert.equal(found.play.differs, differs);
		},
	);
}

for (const [name, source] of sweep(Object.entries(AWKWARD), every(2))) {
	test(`passes: ${name}`, NEEDS[name.slice(0, 2)], async () => {
		assertHas(await check("friends4", name.slice(0, 2), source), {
			code: 0,
			verdict: "pass",
			board: null,
			message: /^No difference in \d+ boards/,
		});
	});
}

for (const [extension, crash, hang] of [
	["cpp", "if (m > 1) *(volatile int*)0 = 0;", 'for (;;) cout << "flood";'],
	[
		"java",
		"if (m > 1) board[m] = null;",
		'while (m > 0) System.out.print("flood");',
	],
]) {
	const right = { cpp: SACHEON_CPP, java: PACKAGED_JAVA }[extension];
	const run = (...edits) =>
		check("sacheon", extension, edited(right, ...edits));
	const startingWith = (statement) => ["board) {", `board) { ${statement}`];

	test(`${extension}: right, wrong and broken`, NEEDS[extension], async () => {
		assertHas(await run(), { code: 0, verdict: "pass" });
		assertHas(await run(["across || down", "across"]), {
			code: 1,
			board: ["*A", "A."],
			expected: "A",
			got: "IMPOSSIBLE",
			printed: /: 1/,
		});
		assertHas(await run(startingWith("oops")), {
			code: 2,
			cause: "syntax_error",
			detail: /oops/,
		});
	});

	const skip = NEEDS[extension].skip || FULL_ONLY.skip;
	test(`${extension}: crashing, hanging and misnamed`, { skip }, async () => {
		assertHas(await run(startingWith(crash)), {
			code: 1,
			outcome: "threw",
			board: ["A", "A"],
		});
		assertHas(await run(startingWith(hang)), {
			code: 1,
			outcome: "hung",
			got: "hung",
			printed: /^(flood){800}$/,
		});
		const misnamed = right.replaceAll("solution", "solve");
		assertHas(await check("sacheon", extension, misnamed), {
			code: 2,
			cause: "no_solution",
		});
	});
}

test(
	"java: a static method of an inner class, in CP949",
	NEEDS.java,
	async () => {
		const source = Buffer.from([
			...Buffer.from("// "),
			0x8c,
			0x63,
			...Buffer.from(
				"\nclass Main { static class Inner { static int solution(int m, int n, String[] b) { return -1; } } }",
			),
		]);
		assertHas(await check("friends4", "java", source), {
			code: 1,
			board: ["AA", "AA"],
			expected: 4,
			got: "-1",
		});
	},
);

test("py: wrong, crashing, recursing and unjudged", NEEDS.py, async () => {
	const run = (...edits) =>
		check("friends4", "py", edited(FRIENDS4_PYTHON, ...edits));
	assertHas(
		await run(["total += len(marked)", "print(len(marked)); total += 4"]),
		{
			code: 1,
			board: ["AAA", "AAA"],
			expected: 6,
			got: 4,
			printed: "6\n",
		},
	);
	assertHas(await run(["range(n - 1)", "range(n)"]), {
		code: 1,
		got: "IndexError: list index out of range (line 7)",
	});
	assertHas(await run(["return total", "return solution(m, n, board)"]), {
		code: 1,
		outcome: "exhausted",
	});
	assertHas(await run(["while True:", "while True"]), {
		code: 2,
		cause: "syntax_error",
	});
	assertHas(await run(["total = 0", "import absent_module"]), {
		code: 2,
		cause: "missing_module",
		detail: /absent_module/,
	});
	assertHas(await run(["(m, n, board)", "(board)"]), {
		code: 2,
		cause: "no_solution",
	});
	assertHas(await run(["def solution", "1 / 0\ndef solution"]), {
		code: 2,
		cause: "load_failed",
		detail: /ZeroDivision/,
	});
});

test("what cannot be run is unjudged, with the cause", async () => {
	for (const [extension, source, cause, env] of [
		["js", "function solution( {", "syntax_error"],
		["js", "function solve() {}", "no_solution"],
		["js", `require("absent");${FRIENDS4}`, "missing_module"],
		["js", `import absent from "absent";\n${FRIENDS4}`, "missing_module"],
		[
			"js",
			`${FRIENDS4.replace("let total = 0", "let total = ZERO")}\nmissing();\nvar ZERO = 0;`,
			"load_failed",
		],
		["js", SACHEON, "other_puzzle"],
		["cpp", "", "missing_compiler", { CXX: "absent-compiler" }],
		["kt", "", "unknown_language"],
		["js", `${FRIENDS4}\nlet twice; let twice;`, "syntax_error"],
		["js", "const solution = (board) => 0;", "no_solution"],
		["js", SAMPLES["sacheon-never-gives-up.js"].source, "other_puzzle"],
	]) {
		assertHas(await check("friends4", extension, source, { env }), {
			code: 2,
			verdict: "unjudged",
			cause,
		});
	}
	assert.equal(
		(await tiletrace(["check", "--puzzle", "sacheon", "absent.py"])).code,
		2,
	);
});

for (const [extension, source] of Object.entries(ENDLESS)) {
	test(
		`${extension}: endless rounds are a hang`,
		NEEDS[extension],
		async () => {
			const result = await check("friends4", extension, source);
			assertHas(result, { outcome: "hung", board: ["AA", "AA"] });
			const mistakes = result.suspects.map(({ mistake }) => mistake);
			assert.deepEqual(mistakes, ["empty_squares"]);
		},
	);
}

for (const [extension, sources] of Object.entries(SLOW)) {
	test(
		`${extension}: a long loop on a tiny board is no hang`,
		NEEDS[extension],
		async () => {
			for (const source of sweep(sources, (_, index) => index === 1)) {
				assertHas(await check("friends4", extension, source), {
					verdict: "pass",
				});
			}
		},
	);
}

test(
	"a right program that is slow on large boards is not accused",
	FULL_ONLY,
	async () => {
		const slow = edited(FRIENDS4, [
			"let total = 0;",
			"let total = 0; while (m * n > 500);",
		]);
		assertHas(await check("friends4", "js", slow), {
			code: 2,
			cause: "too_slow",
			message: /solution\(\d+, \d+, \[/,
		});
	},
);

test(
	"state that outlives a reload of the code does not accuse it",
	FULL_ONLY,
	async () => {
		const leaky = edited(FRIENDS4, [
			"let total = 0;",
			"let total = Math.calls = (Math.calls ?? -1) + 1;",
		]);
		assertHas(await check("friends4", "js", leaky), {
			code: 0,
			verdict: "pass",
		});
	},
);

const FORGETFUL = [
	["cpp", FORGETFUL_CPP],
	["java", FORGETFUL_JAVA],
	["js", `let order = "";\n${edited(SACHEON, ['let order = "";', ""])}`],
	[
		"py",
		`seen = set()\n${edited(SAMPLES["sacheon-sweeps.py"].source, ["    left, order", "    seen.update(''.join(board))\n    left, order"], ['set("".join(board))', "seen"], ["order += t", "order += t; break"], ["if reach(board, t)", "if t in ''.join(board) and reach(board, t)"])}`,
	],
];
for (const [extension, source] of sweep(
	FORGETFUL,
	([extension]) => extension === "js",
)) {
	test(
		`${extension}: Sacheon state that outlives a call is shown as a second call`,
		NEEDS[extension],
		async () => {
			const found = await check("sacheon", extension, source);
			assertHas(found, { code: 1, message: /second call/ });
			assert.deepEqual(named(found), ["keeps_state"]);
			assert.ok(
				found.before.join("").length + found.board.join("").length <= 6,
				JSON.stringify(found),
			);
		},
	);
}

for (const [extension, right, call] of [
	[
		"js",
		`let total = 0;\n${edited(FRIENDS4, ["let total = 0;", ""])}`,
		"console.log",
	],
	[
		"py",
		`total = 0\n${edited(FRIENDS4_PYTHON, ["    total = 0", "    global total"])}`,
		"print",
	],
]) {
	test(
		`${extension}: a pass says so if the file's own example would change its answers`,
		NEEDS[extension],
		async () => {
			const example = `\n${call}(solution(2, 3, ["AAA", "AAA"]))`;
			assertHas(await check("friends4", extension, right + example), {
				verdict: "pass",
				example_call: {
					board: ["AA", "AA"],
					expected: 4,
					outcome: "count",
					got: 10,
				},
				message: /your file calls solution itself/,
			});
			const harmless =
				{ js: FRIENDS4, py: FRIENDS4_PYTHON }[extension] + example;
			assertHas(await check("friends4", extension, harmless), {
				verdict: "pass",
				example_call: null,
			});
		},
	);
}

test(
	"cpp: reopened streams, Latin-1 comments and a compiler at a relative path",
	NEEDS.cpp,
	async () => {
		writeFileSync(join(folder, "compiler"), '#!/bin/sh\nexec c++ "$@"\n', {
			mode: 0o755,
		});
		const source = edited(
			FRIENDS4_CPP,
			[
				"int solution",
				'#include <cstdio>\nbool dup = freopen("input.txt", "r", stdin); // caf\xe9 \xff\nint solution',
			],
			["int total = 0;", 'int total = 0; freopen("output.txt", "w", stdout);'],
		);
		const options =
			process.platform === "win32"
				? {}
				: { cwd: folder, env: { CXX: "./compiler" } };
		assertHas(
			await check("friends4", "cpp", Buffer.from(source, "latin1"), options),
			{ verdict: "pass" },
		);
	},
);

test("cpp: each linker for Windows is given its own flag for the stack", {
	skip: process.platform === "win32" && "no sh",
}, async () => {
	const CXX = join(folder, "cross");
	writeFileSync(
		CXX,
		'#!/bin/sh\n[ "$1" = -dumpmachine ] && echo "$TARGET" && exit\necho "$@"\nexit 1\n',
		{
			mode: 0o755,
		},
	);
	for (const [TARGET, detail] of [
		["x86_64-pc-windows-msvc", /-Wl,\/STACK:8388608$/m],
		["x86_64-w64-mingw32", /-Wl,--stack,8388608$/m],
		["x86_64-linux-gnu", /-o solution -O1$/m],
	])
		assertHas(await check("friends4", "cpp", "", { env: { CXX, TARGET } }), {
			detail,
		});
});

test(
	"cpp: a compile error is that of the newest standard",
	NEEDS.cpp,
	async () => {
		const source = edited(FRIENDS4_CPP, [
			"int total = 0;",
			"int total = set<int>().contains(1); oops;",
		]);
		const { detail } = await check("friends4", "cpp", source);
		assert.match(detail, /oops/);
		assert.doesNotMatch(detail, /error.*contains/);
	},
);

test("py: Python 3.8, the oldest that is supported, runs the checker", {
	skip: !process.env.CI && !output("python3.8", ["-V"]) && "no python3.8",
}, async () => {
	const env = { PYTHON: "python3.8" };
	const source = `import sys\nassert sys.version_info[:2] == (3, 8)\n${Object.values(AWKWARD).at(-1)}`;
	assertHas(await check("friends4", "py", source, { env }), {
		verdict: "pass",
	});
});

test("cpp: an exception's text is kept as it is", NEEDS.cpp, async () => {
	const source = edited(FRIENDS4_CPP, [
		"int total = 0;",
		'int total = 0; throw runtime_error("칸 \\"a\\" >= 2");',
	]);
	assert.match(
		(await check("friends4", "cpp", `#include <stdexcept>\n${source}`)).got,
		/^칸 "a" >= 2/,
	);
});

test("a letter that is taken for empty is named", async () => {
	assertHas(await check("friends4", "js", edited(FRIENDS4, ['"-"', '"Q"'])), {
		suspects: [{ mistake: "letter_as_empty", round: 1, letter: "Q" }],
		message: /right once the letter Q is changed/,
	});
});

test("a method that this runtime may lack is no crash, and a misspelt one is", async () => {
	const using = (statement) =>
		check(
			"friends4",
			"js",
			edited(FRIENDS4, ["let total = 0;", `let total = 0; ${statement};`]),
		);
	for (const statement of [
		"new Set().union(new Set())",
		"new Map().keys().toArray()",
	]) {
		const { verdict, cause } = await using(statement);
		assert.ok(verdict === "pass" || cause === "runtime_limit", statement);
	}
	for (const statement of ["new Set().onion()", "board[0].map(String)"])
		assertHas(await using(statement), { outcome: "threw" });
});

test("a syntax error gives its line", async () => {
	for (const [from, to, line] of [
		["let total = 0;", "let total = ;", 4],
		["marked.size === 0)", "marked.size === 0", 18],
		['"-"', '"-', 2],
	])
		assertHas(await check("friends4", "js", edited(FRIENDS4, [from, to])), {
			detail: new RegExp(`\\(line ${line}\\)`),
		});
});

test("the report of a counterexample can be pasted into the page", async () => {
	await init();
	for (const [mistake, got] of [
		["counts_overlaps", 8],
		["no_restart", "BCA"],
		["swapped_bounds", /runtime error|런타임 에러/],
	]) {
		const { puzzle, source } = FAULTY.find((each) => each.mistake === mistake);
		for (const lang of ["en", "ko"]) {
			const { message, board, expected } = await check(puzzle, "js", source, {
				args: ["--lang", lang],
			});
			const entries = parse_boards(message);
			assert.equal(entries.length, 1, message);
			assertHas(entries[0], { rows: board, expected, got, warnings: [] });
		}
	}
});

test("another language is named, and the traps are printed for it", async () => {
	const swift =
		"func solution(_ m: Int, _ n: Int, _ board: [String]) -> Int { 0 }";
	assertHas(await check("friends4", "swift", swift), {
		detail: "Swift",
		message: /tiletrace traps/,
	});
	await init();
	for (const [puzzle, solve] of Object.entries({ friends4, sacheon })) {
		const entries = parse_boards(
			(await tiletrace(["traps", "--puzzle", puzzle])).stdout,
			{ puzzle },
		);
		assert.equal(entries.length, 17 + (puzzle === "friends4"));
		for (const { rows, expected } of entries)
			assert.equal(expected, solve(rows));
	}
});

test("the same seed gives the same verdict, and the plain report is complete", async () => {
	const source = edited(FRIENDS4, [
		"return total",
		"return console.log('\\x1b[2J'), total > 40 ? 0 : total",
	]);
	const [first, second] = [
		await check("friends4", "js", source, { args: ["--seed", "7"] }),
		await check("friends4", "js", source, { args: ["--seed", "7"] }),
	];
	assert.deepEqual(first, second);
	const { stdout } = await tiletrace([
		"check",
		"--puzzle",
		"friends4",
		save("js", source),
	]);
	assert.match(
		stdout,
		/^Counterexample found.*solution\(\d+, \d+, \[.*The right answer is \d+.*returned 0.*U\+001B\[2J.*The code that counts: lines? \d/s,
	);
	assert.match((await tiletrace(["check", "--help"])).stdout, /not a sandbox/);
});

test("no process or folder is left behind, even after Ctrl-C", {
	skip: process.platform === "win32" && "no signals",
}, async () => {
	for (const interrupts of sweep([false, true], Boolean)) {
		const [temporary, log] = [
			join(folder, `temporary-${interrupts}`),
			join(folder, `pids-${interrupts}`),
		];
		mkdirSync(temporary);
		const source = `function solution() {
      const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"]);
      require("fs").appendFileSync(${JSON.stringify(log)}, process.pid + " " + child.pid + " ");
      for (;;);
    }`;
		const command = spawn(
			COMMAND,
			["check", "--puzzle", "friends4", save("js", source)],
			{
				env: { ...process.env, TMPDIR: temporary },
			},
		);
		const exited = once(command, "exit");
		while (!existsSync(log) && command.exitCode === null) await sleep(10);
		if (interrupts) command.kill("SIGINT");
		assert.equal((await exited)[0], interrupts ? 2 : 1);
		assert.deepEqual(readdirSync(temporary), []);
		const isRunning = (pid) => {
			try {
				// In a container, no one may collect a process that has ended.
				return (
					process.kill(pid, 0) &&
					!(
						process.platform === "linux" &&
						readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ")
					)
				);
			} catch {
				return false;
			}
		};
		const pids = readFileSync(log, "utf8").trim().split(" ").map(Number);
		for (let tries = 0; tries < 200 && pids.some(isRunning); tries++)
			await sleep(25);
		assert.deepEqual(pids.filter(isRunning), []);
	}
});
