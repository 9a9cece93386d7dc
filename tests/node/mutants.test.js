// Right programs with one thing changed: each must be caught and followed, and
// none given a false cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { friends4, sacheon } from "../bench/baseline.js";
import { mutants } from "../solutions/mutants.js";
import {
	edited,
	FAULTY,
	FRIENDS4,
	SACHEON,
	SAMPLES,
} from "../solutions/programs.js";
import { firstDifference, trueRounds } from "../solutions/true-rounds.js";
import { assertHas, check, NEEDS } from "../support/command.js";
import { every, sweep } from "../support/sweep.js";

/**
 * The changes that amount to a known mistake, model-labelled from the code. Any
 * other name is false.
 */
const TRUE_CAUSES = [
	// It gives up at the first blocked letter.
	["no_restart", "if (!end) break;"],
	// It sweeps on.
	["no_restart", "removed = true; continue;"],
	// The count of bends is no longer looked at.
	["two_bends", "x >= n && bends > 1"],
	// A column is checked in its last cell only.
	["unchecked_direction", "let r = Math.max(a,b)"],
];
/**
 * Written in other ways. Some changes leave these right, so they are only used
 * to look for false causes.
 */
const OTHERS = [
	[
		"friends4",
		"py",
		SAMPLES["friends4-collects-results.py"].source.split("\nimport")[0],
	],
	[
		"sacheon",
		"js",
		SAMPLES["sacheon-requires-assert.js"].source.split("\nassert")[0],
	],
];

/** The mutants whose board is not sure enough to be shown, by their changed line. */
const HARD_TO_FOLLOW = [
	"order = left.splice(at, 1);",
	"if (grid[y][x] === tile || String([y, x]) !== String(starts[tile])) return [y, x];",
];

const RIGHT = { friends4: FRIENDS4, sacheon: SACHEON };

/**
 * Checks that the play that was followed leaves the right one where the program
 * really does. It returns "followed", or "unfollowed" if the program changes its
 * board and no play was found, or "nothing to follow".
 */
function compareWithTruePlay(puzzle, source, { board, play, outcome }) {
	const run = () => trueRounds(source, board);
	const hasReturned = ["count", "order", "other"].includes(outcome);
	if (!hasReturned) {
		const endsAlike = (error) =>
			/timed out/.test(error.message) === (outcome === "hung");
		assert.throws(run, endsAlike, source);
		return "nothing to follow";
	}
	if (!play) return run().length > 0 ? "unfollowed" : "nothing to follow";
	const trueDifference = firstDifference(
		run(),
		trueRounds(RIGHT[puzzle], board),
	);
	assert.equal(play.differs, trueDifference, source);
	return "followed";
}

// A program that never ends takes ten seconds to confirm.
const isQuick = ({ mistake }) =>
	!["empty_squares", "never_gives_up"].includes(mistake);
for (const { puzzle, mistake, cells, source } of sweep(FAULTY, isQuick)) {
	test(`caught on a small board, named alone and followed: ${mistake} in ${puzzle}`, async () => {
		const found = await check(puzzle, "js", source);
		assertHas(found, {
			code: 1,
			verdict: "counterexample",
			expected: { friends4, sacheon }[puzzle](found.board),
		});
		assert.ok(found.board.join("").length <= cells, found.board.join("/"));
		assert.deepEqual(
			found.suspects.map((suspect) => suspect.mistake),
			[mistake],
			JSON.stringify(found),
		);
		assert.notEqual(compareWithTruePlay(puzzle, source, found), "unfollowed");
	});
}

/** The mutants of a program: all of them in a full run, and else a sample. */
function sampleMutants(source) {
	return sweep([...mutants(source)], every(7));
}

/** The causes that were named for a mutant, each with whether it is true. */
function causesOf({ suspects = [] }, { line, isSideSwap }) {
	return suspects.map(({ mistake }) => {
		const isKnown = TRUE_CAUSES.some(
			([cause, change]) => cause === mistake && line.includes(change),
		);
		const isTrue = mistake.startsWith("swap") ? isSideSwap : isKnown;
		return { isTrue, text: `${mistake}: ${line}` };
	});
}

const falseOnes = (causes) =>
	causes.filter(({ isTrue }) => !isTrue).map(({ text }) => text);

test("every mutant is caught, all but the known few are followed, and none is given a false cause", async (t) => {
	const causes = [];
	const unfollowed = [];
	let followedCount = 0;
	for (const [puzzle, right] of Object.entries(RIGHT)) {
		for (const change of sampleMutants(right)) {
			const found = await check(puzzle, "js", change.mutant);
			assert.equal(found.verdict, "counterexample", change.line);
			causes.push(...causesOf(found, change));
			const result = compareWithTruePlay(puzzle, change.mutant, found);
			if (result === "followed") followedCount++;
			if (result === "unfollowed") unfollowed.push(change.line);
		}
	}
	t.diagnostic(
		`${causes.length} causes named, ${followedCount} followed, and ${unfollowed.length} not followed`,
	);
	assert.deepEqual(falseOnes(causes), []);
	assert.ok(causes.length > 0, "no cause was named at all");
	assert.ok(followedCount > 0);
	assert.deepEqual(
		unfollowed.filter((line) => !HARD_TO_FOLLOW.includes(line)),
		[],
	);
});

test(
	"no mutant of a program in another style is given a false cause",
	NEEDS.py,
	async () => {
		for (const [puzzle, extension, right] of OTHERS) {
			let caughtCount = 0;
			for (const change of sampleMutants(right)) {
				const found = await check(puzzle, extension, change.mutant);
				if (found.verdict === "counterexample") caughtCount++;
				assert.deepEqual(falseOnes(causesOf(found, change)), []);
			}
			assert.ok(caughtCount > 0, `no mutant in ${extension} was caught`);
		}
	},
);

test("a mistake that shows only at the limits is caught, and given no cause", async () => {
	const programs = [
		[
			"friends4",
			edited(FRIENDS4, [
				"while (true) {",
				"for (let round = 0; ; round++) { if (round === 6) return total;",
			]),
		],
		["friends4", edited(FRIENDS4, ["c < n - 1", "c < Math.min(n, 29) - 1"])],
		["friends4", edited(FRIENDS4, ["return total", "return total & 255"])],
		["sacheon", edited(SACHEON, ['tile >= "A"', 'tile >= "A" && tile < "Z"'])],
		["sacheon", edited(SACHEON, [".sort()", ".sort().slice(0, 25)"])],
		[
			"friends4",
			edited(FRIENDS4, [
				"while (true) {",
				"for (let round = 0; ; round++) { if (round === 150) return total;",
			]),
		],
		["sacheon", edited(SACHEON, ["x >= n", "x >= Math.min(n, 99)"])],
		["sacheon", edited(SACHEON, ["y >= m", "y >= Math.min(m, 99)"])],
	];
	for (const [puzzle, source] of sweep(programs, every(4))) {
		assertHas(await check(puzzle, "js", source), {
			verdict: "counterexample",
			suspects: [],
		});
	}
});
