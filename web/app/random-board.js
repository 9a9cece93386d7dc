// Random boards, for the button under the box and for a game after the course.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Puzzle } from "../wasm/types.js" */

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
 * Puts a random board of the current puzzle in the box.
 * @param {Model} model
 */
export async function showRandomBoard(model) {
	try {
		const checker = await loadChecker();
		const { puzzle } = model;
		model.showBoard(randomBoard(checker, puzzle), puzzle);
	} catch (error) {
		model.notice = await explainLoadFailure(error);
	}
}
