// Random boards, for the button under the box and for a game after the course.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { showBoard } from "../model/visits.js";
import { explainLoadFailure } from "../ui/lazy.js";
import { loadChecker } from "../wasm/checker.js";

/** The generator takes a 32-bit seed. */
const SEED_COUNT = 2 ** 32;

/**
 * @param {Checker} checker
 * @param {Puzzle} puzzle
 * @returns {string[]}
 */
export function randomBoard(checker, puzzle) {
	return checker.random_board(puzzle, Math.random() * SEED_COUNT);
}

/**
 * Visits a random board of the current puzzle.
 * @param {Model} model
 */
export async function showRandomBoard(model) {
	try {
		const checker = await loadChecker();
		const puzzle = model.puzzle.value;
		showBoard(model, { puzzle, rows: randomBoard(checker, puzzle) });
	} catch (error) {
		model.notice.value = await explainLoadFailure(error);
	}
}
