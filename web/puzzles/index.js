// The one place in the page's code that names the puzzles.

/** @import { Puzzle } from "../wasm/types.js" */
/** @import { PuzzleModule } from "./types.js" */

import { friends4 } from "./friends4/index.js";
import { sacheon } from "./sacheon/index.js";

/** @type {Record<Puzzle, PuzzleModule>} */
const BY_NAME = { friends4, sacheon };

/** In the order that the page lists them. */
export const PUZZLES = Object.values(BY_NAME);

/** @param {Puzzle} name */
export const puzzleNamed = (name) => BY_NAME[name];

/**
 * Its page on the judge.
 * @param {Parameters<typeof puzzleNamed>[0]} name
 */
export const problemUrl = (name) =>
	`https://school.programmers.co.kr/learn/courses/30/lessons/${puzzleNamed(name).problem}`;
