// `tiletrace walk`: each line that ran, with its reads, its writes and its
// variables.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { longCascade, randomBlocks, seeded } from "../bench/boards.js";
import { FRIENDS4, FRIENDS4_PYTHON, SAMPLES } from "../solutions/programs.js";
import {
	check,
	folder,
	NEEDS,
	save,
	tiletrace,
	walk,
} from "../support/command.js";
import { ROOT } from "../support/server.js";
import { every, sweep } from "../support/sweep.js";

const sample = (name, board) =>
	walk(name.split("-")[0], name.split(".")[1], SAMPLES[name].source, board);

/** Calls `look` with each step and the board that it leaves. */
function replay(steps, board, look = () => {}) {
	const cells = board.split("/").map((row) => [...row]);
	for (const step of steps) {
		for (const [row, col, text] of step.writes) cells[row][col] = text;
		look(step, cells);
	}
	return cells;
}

/**
 * How a program may hold its board: the lists that it builds, and the cell at
 * row `r` and column `c`.
 */
const HOLDINGS = {
	rows: { sides: ["m", "n"], cell: (r, c) => `g[${r}][${c}]` },
	columns: { sides: ["n", "m"], cell: (r, c) => `g[${c}][${r}]` },
	stacks: { sides: ["n", "m"], cell: (r, c) => `g[${c}][m - 1 - (${r})]` },
	padded: {
		sides: ["m + 2", "n + 2"],
		cell: (r, c) => `g[${r} + 1][${c} + 1]`,
	},
	flat: { cell: (r, c) => `g[(${r}) * n + ${c}]` },
};

/**
 * A right Friends4 that marks with `mark`. On each line that ends in `told()`,
 * it adds its upright board to a file.
 */
const TELLERS = {
	py: ({ sides, cell: at }, mark, blank, file) => `import json
def solution(m, n, board):
    told = lambda: open(${file} + ''.join(board), 'a').write(json.dumps([[str(${at("y", "x")}) for x in range(n)] for y in range(m)]) + '\\n')
    open(${file} + ''.join(board), 'w').close()
    g = ${sides ? `[['#'] * (${sides[1]}) for _ in range(${sides[0]})]` : "['#'] * (m * n)"}
    for r in range(m):
        for c in range(n): ${at("r", "c")} = board[r][c]
    total = 0
    while True:
        marks = set()
        for r in range(m - 1):
            for c in range(n - 1):
                four = [${at("r", "c")}, ${at("r", "c + 1")}, ${at("r + 1", "c")}, ${at("r + 1", "c + 1")}]
                if four[0] != ${blank} and len(set(four)) == 1:
                    marks |= {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        if not marks:
            return total
        total += len(marks)
        for sign in (${mark}, ${blank}):
            for r, c in sorted(marks):
                ${at("r", "c")} = sign; told()
        for c in list(range(n)) * m:
            for r in range(m - 1):
                if ${at("r + 1", "c")} == ${blank} != ${at("r", "c")}:
                    ${at("r + 1", "c")}, ${at("r", "c")} = ${at("r", "c")}, ${blank}; told()
`,
	js: ({ sides, cell: at }, mark, blank, file) => `const fs = require("fs");
function solution(m, n, board) {
  const range = (length) => [...Array(length).keys()];
  const g = ${sides ? `range(${sides[0]}).map(() => Array(${sides[1]}).fill("#"))` : 'Array(m * n).fill("#")'};
  const told = () => fs.appendFileSync(${file} + board.join(""), JSON.stringify(range(m).map((y) => range(n).map((x) => String(${at("y", "x")})))) + "\\n");
  fs.writeFileSync(${file} + board.join(""), "");
  for (const r of range(m)) for (const c of range(n)) ${at("r", "c")} = board[r][c];
  let total = 0;
  for (;;) {
    const marks = new Set();
    for (let r = 0; r < m - 1; r++)
      for (let c = 0; c < n - 1; c++) {
        const four = [${at("r", "c")}, ${at("r", "c + 1")}, ${at("r + 1", "c")}, ${at("r + 1", "c + 1")}];
        if (four[0] !== ${blank} && new Set(four).size === 1)
          for (const k of range(4)) marks.add((r + (k >> 1)) * n + c + (k & 1));
      }
    if (!marks.size) return total;
    total += marks.size;
    for (const sign of [${mark}, ${blank}])
      for (const k of marks)
        ${at("Math.floor(k / n)", "k % n")} = sign, told();
    for (const k of range(m * n))
      for (let r = 0, c = k % n; r < m - 1; r++)
        if (${at("r + 1", "c")} === ${blank} && ${at("r", "c")} !== ${blank})
          ${at("r + 1", "c")} = ${at("r", "c")}, ${at("r", "c")} = ${blank}, told();
  }
}`,
};

for (const [extension, teller] of Object.entries(TELLERS)) {
	describe(`in .${extension}`, NEEDS[extension], () => {
		for (const seed of sweep([...Array(15).keys()], every(3))) {
			const [name, holding] = Object.entries(HOLDINGS)[seed % 5];
			test(`the writes replay the board that it had, and the reads are the scan's: ${name}, seed ${seed}`, async () => {
				const random = seeded(seed + 1);
				const pick = (choices) => choices[random(choices.length)];
				const rows = randomBlocks(random, pick([3, 4, 5]), pick([3, 4]), 2).map(
					(row, at, all) => (at < all.length - 2 ? row : `ZZ${row.slice(2)}`),
				);
				const file = join(folder, `told ${extension} ${seed} `);
				const source = teller(
					holding,
					pick(["7", "'x'", "-2"]),
					pick(["0", "'.'", "-1"]),
					JSON.stringify(file),
				);
				const { steps, variable } = await walk(
					"friends4",
					extension,
					source,
					rows.join("/"),
				);
				const [lines, boards, scans] = [source.split("\n"), [], []];
				replay(
					steps,
					rows.join("/"),
					({ line, reads, writes, vars }, cells) => {
						if (/told\(\);?$/.test(lines[line - 1]) && writes.length > 0)
							boards.push(JSON.stringify(cells));
						const [r, c] = [Number(vars.r), Number(vars.c)];
						const square = [0, 1, 2, 3].map((k) => [r + (k >> 1), c + (k & 1)]);
						if (lines[line - 1].includes("four = "))
							scans.push(String(reads) === String(square));
					},
				);
				const told = readFileSync(file + rows.join(""), "utf8")
					.trim()
					.split("\n");
				assert.deepEqual(
					[variable, boards],
					["g", told.map((text) => JSON.stringify(JSON.parse(text)))],
				);
				assert.deepEqual(new Set(scans), new Set([true]));
			});
		}
	});
}

test(
	"a walk goes astray at the line that takes a blocked pair",
	NEEDS.py,
	async () => {
		const { answer, steps, astray } = await sample(
			"sacheon-skips-the-bend.py",
			"*A/A*",
		);
		assert.deepEqual(
			[answer, steps[astray - 1].line, steps[astray - 1].writes],
			["A", 25, [[0, 1, "."]]],
		);
	},
);

test(
	"the report claims nothing of cells that were not seen to be read",
	NEEDS.py,
	async () => {
		const file = save("py", SAMPLES["friends4-scan-stops.py"].source);
		const { stdout } = await tiletrace([
			"walk",
			"--puzzle",
			"friends4",
			"--board",
			"AABA/AAAA/AAAB/AABB",
			file,
		]);
		assert.match(stdout, /Here it leaves the right play/);
		assert.doesNotMatch(stdout, /never read|no line read|last read/i);
	},
);

test("a scan that is a column short is walked, though the board never changes", async () => {
	const source = `function solution(m, n, board) {
    for (let c = 0; c < n - 2; c++)
      if (board[0][c] + board[1][c] === board[0][c + 1] + board[1][c + 1]) return 4;
    return 0;
  }`;
	const { steps } = await walk("friends4", "js", source, "BAA/CAA");
	assert.deepEqual(
		steps.map(({ line }) => line),
		[2, 2, 3, 4],
	);
});

test(
	"marks that are left stand on the board, though no play can be followed",
	NEEDS.py,
	async () => {
		const { steps, round_ends, answer } = await sample(
			"friends4-marks-left.py",
			"AAB/AAB",
		);
		assert.deepEqual(
			[answer, round_ends, replay(steps, "AAB/AAB").join("/")],
			[0, [], "0,0,B/0,0,B"],
		);
	},
);

const READERS = {
	py: [
		["g[1][0]", "1,0"],
		["g[-1][-1]", "1,2"],
		["g[0][1:]", "0,1 0,2"],
		["[row[1] for row in g]", "0,1 1,1"],
		["'Q' in g[1]", "1,0 1,1 1,2"],
		["len(g[0])", ""],
		["g[order.pop()][order.pop()]", "1,2"],
	],
	js: [
		["g[1]?.[0]", "1,0"],
		["g[5]?.[0].length", ""],
		["g[0].slice(1)", "0,1 0,2"],
		["g.map((row) => row[1])", "0,1 1,1"],
		["g[1].includes('Q')", "1,0 1,1 1,2"],
		["new [Set][0](g[0].length ? [] : 0)", ""],
		["g[order.pop()][order.pop()]", "1,2"],
	],
};
for (const [extension, readers] of Object.entries(READERS)) {
	test(
		`each way of reading in .${extension} gives its cells, in lists and in equal strings`,
		NEEDS[extension],
		async () => {
			const lines = readers
				.map(([expression]) => `    seen = ${expression}`)
				.join("\n");
			const [lists, strings] =
				extension === "py"
					? ["[list(row) for row in board]", "board"]
					: ["board.map((row) => [...row])", "board"];
			for (const held of [lists, strings]) {
				const source =
					extension === "py"
						? `def solution(m, n, board):\n    g, order = ${held}, [2, 1]\n${lines}\n    return 0`
						: `function solution(m, n, board) {\n    let seen, g = ${held}, order = [2, 1];\n${lines}\n    return 0 }`;
				const { steps, answer } = await walk(
					"friends4",
					extension,
					source,
					"ABC/ABC",
				);
				const reads = readers.map((_, at) =>
					steps
						.filter(({ line }) => line === at + 3)
						.flatMap((step) => step.reads),
				);
				const wanted = readers.map(([text, cells]) =>
					extension === "js" && held === strings && text.includes("map")
						? ""
						: cells,
				);
				assert.deepEqual(
					[answer, reads.map((cells) => cells.join(" "))],
					[0, wanted],
				);
			}
		},
	);
}

test(
	"a variable's pairs are cells only if each was just read, in whichever order",
	NEEDS.py,
	async () => {
		const source = (pair) => `def solution(m, n, board):
    turns = [(0, 1), (1, 0)]
    found = []
    for r in range(m):
        for c in range(n):
            if board[r][c] == 'Q':
                found.append(${pair})
    return 0`;
		const last = async (pair) =>
			(await walk("friends4", "py", source(pair), "ABCQ/EFGH")).steps.at(-1)
				.vars;
		for (const pair of ["(r, c)", "(c, r)"])
			assert.equal((await last(pair)).found, "cells [0, 3]");
		const { found, turns } = await last("(r + 1, c)");
		assert.deepEqual([found, turns], ["[(1, 3)]", "[(0, 1), (1, 0)]"]);
	},
);

test("a long run is cut, and says so", async () => {
	const board = longCascade(30).join("/");
	const args = ["walk", "--puzzle", "friends4", "--board", board];
	const { code, stdout } = await tiletrace([...args, save("js", FRIENDS4)]);
	assert.equal(code, 0);
	assert.match(stdout, /The walk ends after \d+ steps/);
	assert.ok(stdout.split("\n").length < 10_010);
});

test("a run that never ends is shown for one turn, and says so", async () => {
	const args = [
		"walk",
		"--puzzle",
		"sacheon",
		"--board",
		"A*A",
		save("js", SAMPLES["sacheon-never-gives-up.js"].source),
	];
	const { code, stdout } = await tiletrace(args);
	assert.equal(code, 0);
	const turn = stdout.slice(stdout.indexOf("while (left.length)"));
	assert.match(turn, /reads \[0, 1\].*and so on, without end/s);
	assert.ok(stdout.split("\n").length < 100);
});

test("what cannot be walked gets its cause, and nothing is written over", async () => {
	const file = save("js", FRIENDS4);
	for (const [args, cause] of [
		[["--board", "AAB/AA", file], /Row 1 has 2 cells/],
		[
			["--board", "AA/AA", save("js", "function solution(m, n, board) {")],
			/syntax/,
		],
		[["--board", "AA/AA", "--html", file, file], /already exists/],
		[
			[
				"--board",
				"AA/AA",
				"--html",
				join(folder, "a.html"),
				"--player",
				join(folder, "none.js"),
				file,
			],
			/npm run build/,
		],
	]) {
		const { code, stdout, stderr } = await tiletrace([
			"walk",
			"--puzzle",
			"friends4",
			...args,
		]);
		assert.deepEqual([code, stdout], [2, ""]);
		assert.match(stderr, cause);
	}
	assert.deepEqual(
		[readFileSync(file, "utf8"), existsSync(join(folder, "a.html"))],
		[FRIENDS4, false],
	);
});

test("--html replaces its own earlier file or an empty one, and no other", async () => {
	const writeTo = (path) =>
		tiletrace([
			"walk",
			"--puzzle",
			"friends4",
			"--board",
			"AA/AA",
			"--html",
			path,
			save("js", FRIENDS4),
		]);
	for (const [extension, text] of [
		["py", FRIENDS4_PYTHON],
		["html", '<!doctype html>\n<html lang="ko"><p>My post</p></html>'],
	]) {
		const other = save(extension, text);
		assert.equal((await writeTo(other)).code, 2);
		assert.equal(readFileSync(other, "utf8"), text);
	}
	const output = save("html", "");
	for (const time of ["first", "second"])
		assert.equal((await writeTo(output)).code, 0, time);
	assert.match(readFileSync(output, "utf8"), /<tile-trace puzzle="friends4"/);
});

test("the drivers hide no module of the user's", NEEDS.py, async () => {
	writeFileSync(join(folder, "steps.py"), "ZERO = 0");
	assert.equal(
		(
			await walk(
				"friends4",
				"py",
				`from steps import ZERO\n${FRIENDS4_PYTHON}`,
				"AA/AA",
			)
		).answer,
		4,
	);
});

for (const puzzle of ["friends4", "sacheon"]) {
	const FILES = {
		js: "solution.js",
		py: "solution.py",
		java: "Solution.java",
		cpp: "solution.cpp",
	};
	const listing = (extension) =>
		readFileSync(
			join(ROOT, "web/puzzles", puzzle, "method", FILES[extension]),
			"utf8",
		);

	for (const extension of sweep(
		Object.keys(FILES),
		(each) => each === (puzzle === "friends4" ? "java" : "py"),
	))
		test(
			`the method for ${puzzle} in .${extension} passes the checker`,
			NEEDS[extension],
			async () => {
				assert.equal(
					(await check(puzzle, extension, listing(extension))).verdict,
					"pass",
				);
			},
		);

	test(`the method's listings for ${puzzle} are alike statement for statement`, () => {
		const shapeOf = (line) => [
			line.match(/^[\s}]*(?:el(?:se )?)?(if|for|while|return)\b/)?.[1],
			/\b(square|fall|clear|joined|first)\(/.exec(line)?.[1],
			/\bg\[.*\] = /.test(line),
		];
		const [first, ...others] = Object.keys(FILES).map((extension) =>
			listing(extension)
				.split("\n")
				.filter(
					(line) =>
						/\w/.test(line) &&
						!/^(import|from|#include|using|class) /.test(line),
				)
				.map(shapeOf),
		);
		for (const other of others) assert.deepEqual(other, first);
	});
}
