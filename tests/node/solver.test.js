import assert from "node:assert/strict";
import { test } from "node:test";
import { init, parse_boards, solve_friends4, solve_sacheon } from "tiletrace";
import { friends4, sacheon } from "../bench/baseline.js";
import {
	longCascade,
	randomBlocks,
	randomPairs,
	seeded,
} from "../bench/boards.js";
import { OFFICIAL } from "../support/official.js";

let beforeInit;
try {
	solve_friends4(["AA", "AA"], { trace: false });
} catch (error) {
	beforeInit = error;
}
await Promise.all([init(), init()]);
await init();

const SOLVE = { friends4: solve_friends4, sacheon: solve_sacheon };
const FAST = { trace: false };

test("a call before init says so", () => {
	assert.equal(beforeInit.code, "not_initialized");
});

test("the official examples, as rows and as text", () => {
	for (const { puzzle, board, answer, rounds } of OFFICIAL) {
		for (const input of [
			board,
			board.split("/"),
			JSON.stringify(board.split("/")),
		]) {
			const result = SOLVE[puzzle](input);
			assert.deepEqual(
				[result.answer, result.rounds.length, result.warnings],
				[answer, rounds, []],
			);
			assert.deepEqual(SOLVE[puzzle](input, FAST), { answer });
		}
	}
});

test("a Friends4 trace states squares, removed cells and falls", () => {
	const { settle, rounds, finalRows } = solve_friends4([
		"BC",
		"..",
		"AA",
		"AA",
	]);
	assert.deepEqual(
		settle,
		[0, 1].map((col) => ({ col, row: 0, length: 1, distance: 1 })),
	);
	assert.equal(
		JSON.stringify([rounds[0].squares, rounds[0].removed]),
		"[[[2,0]],[[2,0],[2,1],[3,0],[3,1]]]",
	);
	assert.deepEqual(
		rounds[0].falls,
		[0, 1].map((col) => ({ col, row: 1, length: 1, distance: 2 })),
	);
	assert.deepEqual(finalRows, ["..", "..", "..", "BC"]);
});

test("a Sacheon trace states routes and blockers", () => {
	const [first] = solve_sacheon(["ABB", "*.A"]).rounds;
	assert.equal(JSON.stringify([first.tile, first.path]), '["B",[[0,1],[0,2]]]');
	assert.deepEqual(
		first.skipped[0].routes.map((route) => route.blocker),
		[
			{ tile: "B", cell: [0, 1] },
			{ tile: "*", cell: [1, 0] },
		],
	);
	assert.deepEqual(
		solve_sacheon("AB/BA").stuck.map((pair) => pair.tile),
		["A", "B"],
	);
});

test("both paths agree with the baseline at sizes round 16, 32, 64 and 128", () => {
	const random = seeded(1);
	const sizes = [2, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129];
	for (const height of sizes) {
		for (const width of sizes) {
			const boards = {
				friends4: randomBlocks(random, height, width, 2 + random(3)),
				sacheon: randomPairs(
					random,
					height,
					width,
					Math.min(26, (height * width) >> 2),
					random(3) / 200,
				),
			};
			for (const [puzzle, rows] of Object.entries(boards)) {
				const answer = { friends4, sacheon }[puzzle](rows);
				assert.equal(SOLVE[puzzle](rows, FAST).answer, answer, rows.join("/"));
				assert.equal(SOLVE[puzzle](rows).answer, answer, rows.join("/"));
			}
		}
	}
});

test("a long cascade goes one square a round", () => {
	const { rounds, answer } = solve_friends4(longCascade(30));
	assert.deepEqual([rounds.length, answer], [210, 840]);
});

test("boards beyond the judge's are solved, with a warning", () => {
	const warned = (result) => [
		result.answer,
		...result.warnings.map((warning) => warning.code),
	];
	assert.deepEqual(warned(solve_friends4(Array(500).fill("A".repeat(500)))), [
		250_000,
		"outside_judge_size",
	]);
	assert.deepEqual(warned(solve_friends4(["AA", "..", "AA"])), [
		4,
		"empty_cells",
	]);
	assert.deepEqual(warned(solve_sacheon([".*"])), ["", "no_tiles"]);
	assert.deepEqual(solve_sacheon([".*"], FAST), { answer: "" });
	assert.deepEqual(solve_friends4(["aa", "..", "aa"], FAST), { answer: 4 });
});

test("both paths refuse bad input alike, and keep working", () => {
	const cases = [
		[
			["AA", "A"],
			{
				code: "ragged_row",
				line: 2,
				column: 1,
				message: /Row 1 has 1 cell, but the board is 2 wide/,
			},
		],
		[
			["AA", "B?"],
			{ code: "bad_character", line: 2, column: 2, message: /“\?” is no tile/ },
		],
		[["AA", "B\u0410"], { code: "bad_character", message: /U\+0410/ }],
		[["A\nA", "B\nB"], { code: "bad_character", line: 1, column: 2 }],
		[["AA", "\ud800\ud800"], { code: "bad_character", line: 2 }],
		[["Aa"], { code: "mixed_case" }],
		[[], { code: "no_board" }],
		[[""], { code: "no_board" }],
		["", { code: "no_board" }],
		["[AA, BB]\n[CC, DD]", { code: "several_boards", line: 2 }],
		[["AA", ["B", "B"]], { code: "wrong_type", line: 2, message: /array/ }],
		[["AA", null], { code: "wrong_type", message: /null/ }],
		[Array(2), { code: "wrong_type" }],
		...[undefined, null, 7, {}, () => {}, Symbol(), new Set(["AA"])].map(
			(value) => [value, { code: "wrong_type" }],
		),
		[Array(501).fill(".."), { code: "board_too_large" }],
		[[".".repeat(501)], { code: "board_too_large" }],
		[Array(400).fill("A".repeat(2 ** 22)), { code: "text_too_long" }],
		["가".repeat(2 ** 21), { code: "text_too_long" }],
		["[".repeat(2 ** 22), { code: "nested_too_deep", column: 33 }],
	];
	for (const [board, wanted] of cases) {
		for (const solve of Object.values(SOLVE)) {
			for (const options of [undefined, FAST])
				assert.throws(() => solve(board, options), {
					name: "Error",
					...wanted,
				});
		}
		assert.deepEqual(solve_sacheon(["NRYN", "ARYA"], FAST), { answer: "RYAN" });
	}
	for (const options of [undefined, FAST]) {
		assert.throws(() => solve_sacheon(["AA", "A."], options), {
			code: "unpaired_letter",
			message: /A stands 3 times: \[0, 0\] \[0, 1\] \[1, 0\]/,
		});
	}
	assert.throws(() => parse_boards(["AA"]), { code: "wrong_type" });
	assert.throws(() => parse_boards("AA", { puzzle: "chess" }), {
		code: "unknown_puzzle",
	});
	assert.equal(
		parse_boards(" ".repeat(2 ** 22 + 1))[0].error.code,
		"text_too_long",
	);
});
