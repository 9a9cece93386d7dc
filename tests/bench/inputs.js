// The boards and the program that several scripts use, so that the page, the element
// and the command can be compared.

import { edited, FRIENDS4 } from "../solutions/programs.js";
import { OFFICIAL } from "../support/official.js";
import { longCascade, randomBlocks, randomPairs, seeded } from "./boards.js";

/** @typedef {{ name: string, puzzle: string, rows: string[] }} NamedBoard */

/** @type {NamedBoard} */
export const EXAMPLE = {
	name: "Friends4 6x6, the second example",
	puzzle: "friends4",
	rows: OFFICIAL[1].board.split("/"),
};

/** @type {NamedBoard} */
export const JUDGE_BLOCKS = {
	name: "Friends4 30x30, 2 letters",
	puzzle: "friends4",
	rows: randomBlocks(seeded(1), 30, 30, 2),
};

/** @type {NamedBoard} */
export const JUDGE_PAIRS = {
	name: "Sacheon 100x100, 26 pairs",
	puzzle: "sacheon",
	rows: randomPairs(seeded(1), 100, 100, 26, 0.002),
};

/** @type {NamedBoard} */
export const CASCADE = {
	name: "Friends4 30x30, one square a round",
	puzzle: "friends4",
	rows: longCascade(30),
};

/** @type {NamedBoard} */
export const LARGEST = {
	name: "Friends4 500x500, 2 letters",
	puzzle: "friends4",
	rows: randomBlocks(seeded(1), 500, 500, 2),
};

/**
 * On a much larger board, the recording of `BAD_FALL` is cut before its first fall.
 * @type {NamedBoard}
 */
export const LARGEST_WITH_FOCUS = {
	name: "Friends4 20x20, 2 letters",
	puzzle: "friends4",
	rows: randomBlocks(seeded(1), 20, 20, 2),
};

/** A Friends4 solution whose fall leaves out the top row, so that its walk has a focus. */
export const BAD_FALL = edited(
	FRIENDS4,
	["grid.map((row) => row[c])", "grid.slice(1).map((row) => row[c])"],
	["r >= 0; r--", "r > 0; r--"],
);
