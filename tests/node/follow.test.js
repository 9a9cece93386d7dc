// `play` in `tiletrace check --json`: the program's own board, followed through
// its run.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { HOLDERS, RESHAPERS, sinkingRounds } from "../solutions/holders.js";
import { edited, FRIENDS4, SACHEON, SAMPLES } from "../solutions/programs.js";
import {
	firstDifference,
	roundsOf,
	trueRounds,
} from "../solutions/true-rounds.js";
import { check, NEEDS } from "../support/command.js";
import { every, sweep } from "../support/sweep.js";

const sample = (name) =>
	check(name.split("-")[0], name.split(".")[1], SAMPLES[name].source);

for (const extension of ["py", "js"]) {
	describe(`a board in .${extension} is followed`, NEEDS[extension], () => {
		for (const [name, source] of sweep(HOLDERS[extension], every(2))) {
			test(name, async () => {
				const { board, play } = await check("friends4", extension, source);
				assert.deepEqual(roundsOf(play), sinkingRounds(board));
				assert.equal(
					play.differs,
					firstDifference(sinkingRounds(board), trueRounds(FRIENDS4, board)),
				);
				assert.deepEqual(
					[...new Set(play.changes.map(({ line }) => line))],
					[5],
				);
			});
		}
		for (const [name, source] of Object.entries(RESHAPERS[extension])) {
			test(name, async () => {
				const { board, play } = await check("friends4", extension, source);
				assert.equal(play.round_ends.length, 2);
				assert.deepEqual(
					[roundsOf(play), play.differs],
					[trueRounds(FRIENDS4, board), null],
				);
			});
		}
	});
}

test(
	"a program that stops early gives the lines that ran after its last change",
	NEEDS.py,
	async () => {
		const { play, focus, message } = await sample("friends4-scan-stops.py");
		const lines = SAMPLES["friends4-scan-stops.py"].source.split("\n");
		assert.deepEqual([play.differs, play.leaves], [2, null]);
		assert.ok(
			play.last_lines.some((line) => lines[line - 1].trim() === "break"),
		);
		assert.match(message, /Round 2 has a square, but the board did not change/);
		const breakLine = lines.findIndex((line) => line.trim() === "break") + 1;
		assert.ok(
			focus.lines.some(
				([first, last]) => first <= breakLine && breakLine <= last,
			),
		);
	},
);

test("another pair is shown in its round, with the line that took it", async () => {
	const { board, play } = await sample("sacheon-splice.js");
	assert.deepEqual([board, play.differs], [["AABBCC"], 2]);
	assert.deepEqual(play.changes[play.leaves], { line: 13, rows: ["..BB.C"] });
});

test(
	"a program that tries every order is shown with the one that it returns",
	NEEDS.py,
	async () => {
		const source = `def solution(m, n, board):
    grid = [list(row) for row in board]
    orders = []
    def go(order):
        cells = [(r, c) for r in range(m) for c in range(n) if grid[r][c].isalpha()]
        if not cells:
            orders.append(order)
        for tile in sorted({grid[r][c] for r, c in cells})[:2]:
            (a, b), (y, x) = pair = [(r, c) for r, c in cells if grid[r][c] == tile]
            if abs(a - y) + abs(b - x) > 1:
                continue
            for r, c in pair: grid[r][c] = '.'
            go(order + tile)
            for r, c in pair: grid[r][c] = tile
    if board != ['BBAA']:
        return right(m, n, board)
    go('')
    return max(orders)
${SAMPLES["sacheon-every-order.py"].source.replace("def solution", "def right")}`;
		const { got, play } = await check("sacheon", "py", source);
		assert.deepEqual(
			[got, roundsOf(play), play.differs],
			["BA", [["..AA"], ["...."]], 1],
		);
		assert.equal(play.changes.length, 16);
	},
);

test("a pair that is only half put back is not called taken, and a sign for empty is told", async () => {
	const lift =
		'if (board[0] === "ABB") { grid[0][0] = grid[1][2] = "."; grid[0][0] = "A"; return "?"; } let order';
	const { board, play } = await check(
		"sacheon",
		"js",
		edited(SACHEON, ["let order", lift]),
	);
	assert.deepEqual(
		[board, roundsOf(play), play.blank],
		[["ABB", "..A"], [["ABB", "..."]], null],
	);
	assert.equal(
		(await check("sacheon", "js", edited(SACHEON, ['[c] = "."', "[c] = 0"])))
			.play.blank,
		"0",
	);
});

test("a wall in a tile's place is shown as one, and is not called empty", async () => {
	const { board, play } = await check(
		"sacheon",
		"js",
		edited(SACHEON, ['[c] = "."', '[c] = "*"']),
	);
	const walls = (rows) => rows.join("").split("*").length;
	assert.deepEqual(
		[walls(play.changes[0].rows) - walls(board), play.blank],
		[1, null],
	);
});

test(
	"a round that is played on a copy has the lines that changed the copy",
	NEEDS.py,
	async () => {
		const source = `def solution(m, n, board):
    board = [list(row) for row in board]
    copy = [row[:] for row in board]
    for r in range(m - 1):
        for c in range(n - 1):
            if board[r][c] == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]:
                copy[r][c] = ''
                copy[r + 1][c] = ''
    board = copy
    return sum(row.count('') for row in board)`;
		const { board, play } = await check("friends4", "py", source);
		assert.deepEqual(board, ["AA", "AA"]);
		assert.deepEqual(play.changes, [
			{ line: 7, rows: [".A", "AA"] },
			{ line: 8, rows: [".A", ".A"] },
		]);
	},
);

test(
	"a board that is not held as one is not followed, and never said to stand still",
	NEEDS.py,
	async () => {
		const python = `def solution(m, n, board):
    grid = [list(row) for row in board]
    gone = set()
    for r in range(m - 1):
        for c in range(n - 1):
            if grid[r][c] == grid[r + 1][c] == grid[r][c + 1] == grid[r + 1][c + 1]:
                gone |= {(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)}
    return len(gone)`;
		for (const [extension, source] of [
			["py", python],
			["js", "function solution(m, n, board) { return 0; }"],
		]) {
			const { verdict, play } = await check("friends4", extension, source);
			assert.deepEqual([verdict, play], ["counterexample", null]);
		}
	},
);

test(
	"columns that are read from the top and never filled up are shown hanging",
	NEEDS.py,
	async () => {
		const source = edited(
			RESHAPERS.py["stacks from the bottom"],
			["board[::-1]", "board"],
			[" + (rounds > 1)", ""],
		);
		const { play } = await check("friends4", "py", source);
		assert.equal(play.differs, 1);
		assert.match(roundsOf(play)[0].at(-1), /\./);
	},
);

test("a right play that is never returned is followed", async () => {
	const { play, got } = await check(
		"friends4",
		"js",
		edited(FRIENDS4, ["return total", "return"]),
	);
	assert.deepEqual([got, play.differs], ["undefined", null]);
});

test("an endless loop shows how it began", NEEDS.py, async () => {
	const reports = await Promise.all(
		sweep(["js", "py"], every(2)).map((extension) => {
			const [, source] = HOLDERS[extension][0];
			return check(
				"friends4",
				extension,
				source.replace(/at\(r, c\) !==? '-' (and|&&) /, ""),
			);
		}),
	);
	for (const { outcome, board, play } of reports) {
		assert.deepEqual(
			[outcome, board, play.is_cut],
			["hung", ["AA", "AA"], true],
		);
		assert.deepEqual([roundsOf(play), play.differs], [[["..", ".."]], null]);
		assert.ok(play.last_lines.length > 5);
	}
});

const CRASHES = {
	py: ["def solution(m, n, board):\n    rows = []\n    return rows[m]"],
	js: [
		"function solution(m, n, board) {\n  const rows = [];\n  return rows[m].length;\n}",
	],
	java: [
		"class Solution {\n  public int solution(int m, int n, String[] board) {\n    return board[m].length();\n  }\n}",
	],
	cpp: [
		"board.at(m).size()",
		"*(volatile int*) (long) (m - 2)",
		"(n - 1) / (board[0][0] - board[0][1])",
	].map(
		(value) =>
			`#include <bits/stdc++.h>\nint solution(int m, int n, std::vector<std::string> board) {\n  return ${value};\n}`,
	),
};
for (const [extension, sources] of Object.entries(CRASHES)) {
	test(
		`a crash in .${extension} gives its line`,
		NEEDS[extension],
		async () => {
			for (const source of sweep(sources, every(3))) {
				const { outcome, got } = await check("friends4", extension, source);
				assert.equal(outcome, "threw");
				assert.match(got, /\(line 3\)$/);
			}
		},
	);
}
