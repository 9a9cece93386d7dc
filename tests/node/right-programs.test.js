// A right play is never blamed, however the program keeps its state. This runs
// the page's own checker and driver.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createCalls } from "../../crates/check/drivers/calls.js";
import { createDriver } from "../../crates/check/drivers/driver.js";
import { createRecorder } from "../../crates/check/drivers/record.js";
import { createSteps } from "../../crates/check/drivers/steps.js";
import { loadChecker } from "../../web/wasm/checker.js";
import { loadScriptParser } from "../../web/wasm/script.js";
import { KEEPERS } from "../solutions/keepers.js";
import { every, sweep } from "../support/sweep.js";

const checker = await loadChecker();
const SEEDS = [1, 2, 3, 4, 5, 6];

async function runOn(puzzle, rows, source) {
	const driver = createDriver(
		(await loadScriptParser()).split(source),
		assert.fail,
		assert.fail,
		100,
	);
	return checker.try_board(puzzle, rows, true, {
		run: async (board, _limitMs, _isFresh, mode) =>
			mode === "record"
				? driver.record(board, () =>
						createRecorder(board, { createSteps, createCalls }),
					)
				: driver.run(board),
		crashLine: async () => undefined,
		source,
		progress() {},
	});
}

/**
 * These hold a plain board all the same, so a checker that follows nothing does
 * not pass.
 */
const FOLLOWED = /copy|lower case|itself/;

for (const [puzzle, programs] of Object.entries(KEEPERS)) {
	const traps = checker.traps(puzzle).map(({ board }) => board);
	const boards = [
		...SEEDS.map((seed) => checker.random_board(puzzle, seed)),
		...traps.slice(0, 12),
	];
	test(`some ${puzzle} programs must be followed`, () => {
		assert.ok(Object.keys(programs).some((name) => FOLLOWED.test(name)));
	});
	for (const [name, source] of Object.entries(programs)) {
		test(`${puzzle} with ${name}: no round is blamed, even where the answer is miscopied`, async () => {
			for (const rows of sweep(boards, every(5))) {
				const isHere = `board.join() === "${rows}"`;
				for (const [verdict, done] of [
					["pass", "answer"],
					["counterexample", `${isHere} ? answer + 1 : answer`],
					["counterexample", "answer + 1"],
				]) {
					const program = source.replace(
						"{",
						`{ const done = (answer) => ${done};`,
					);
					const found = await runOn(puzzle, rows, program);
					assert.deepEqual(
						[found.verdict, found.play?.differs],
						[verdict, undefined],
						`${done} on ${rows}`,
					);
					// A run that could not be recorded would blame no round either.
					assert.ok(found.walk.steps.length > 0, `${done} on ${rows}`);
					if (FOLLOWED.test(name) && done !== "answer + 1")
						assert.ok(found.play, `${done} on ${rows}`);
				}
			}
		});
	}
}
