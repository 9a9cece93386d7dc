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

const RIGHT = { friends4: FRIENDS4, sacheon: SACHEON };

/**
 * Programs that change their board, and whose board is not sure enough to be
 * shown.
 */
const unfollowed = [];

/**
 * The play that was followed must part from the right one where the program
 * really does.
 */
function assertFollowed(puzzle, source, { board, play, outcome }) {
	const run = () => trueRounds(source, board);
	if (!["count", "order", "other"].includes(outcome))
		return assert.throws(
			run,
			(error) => /timed out/.test(error.message) === (outcome === "hung"),
			source,
		);
	if (!play) return run().length > 0 && unfollowed.push(source);
	assert.equal(
		play.differs,
		firstDifference(run(), trueRounds(RIGHT[puzzle], board)),
		source,
	);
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
		assertFollowed(puzzle, source, found);
		assert.ok(!unfollowed.includes(source));
	});
}

test(
	"every mutant is caught, nearly all are followed, and none is given a false cause",
	NEEDS.py,
	async (t) => {
		const programs = [
			["friends4", "js", FRIENDS4, true],
			["sacheon", "js", SACHEON, true],
			...OTHERS,
		];
		const all = programs.flatMap(([puzzle, extension, right, mustFail]) =>
			[...mutants(right)].map((each) => ({
				puzzle,
				extension,
				mustFail,
				...each,
			})),
		);
		assert.ok(all.length > 60);
		const falselyNamed = [];
		let rightlyNamed = 0;
		for (const {
			puzzle,
			extension,
			mustFail,
			mutant,
			line,
			isSideSwap,
		} of sweep(all, every(7))) {
			const found = await check(puzzle, extension, mutant);
			if (mustFail) {
				assert.equal(found.verdict, "counterexample", line);
				assertFollowed(puzzle, mutant, found);
			}
			for (const { mistake } of found.suspects ?? []) {
				const isTrue = /^swap/.test(mistake)
					? isSideSwap
					: TRUE_CAUSES.some(
							([cause, change]) => cause === mistake && line.includes(change),
						);
				if (isTrue) rightlyNamed++;
				else falselyNamed.push(`${mistake}: ${line}`);
			}
		}
		t.diagnostic(
			`${rightlyNamed} named rightly, and ${unfollowed.length} not followed`,
		);
		assert.ok(unfollowed.length <= 5, unfollowed.join("\n\n"));
		assert.deepEqual(falselyNamed, []);
		assert.ok(rightlyNamed > 0);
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
