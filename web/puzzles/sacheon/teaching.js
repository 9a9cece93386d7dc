// What the page teaches about this puzzle: a course of small boards, and the
// reasons for the lines of its method.

/** @import { PuzzleModule } from "../types.js" */

/**
 * The lessons, in order: a trap board, and the mistake that it exposes.
 * @type {PuzzleModule["course"]}
 */
export const COURSE = [
	{ trap: "across_first", mistake: "one_route" },
	{ trap: "blocked_corners", mistake: "unchecked_direction" },
	{ trap: "two_bends", mistake: "two_bends" },
	{ trap: "alphabetical", mistake: "unsorted_letters" },
	{ trap: "back_to_a", mistake: "no_restart" },
	{ trap: "stuck_later", mistake: "partial_order" },
];

/**
 * The message `why_KEY` explains the first line of method/solution.js that has
 * the text beside KEY.
 * @type {PuzzleModule["explainedLines"]}
 */
export const EXPLAINED_LINES = {
	copy: "const g =",
	places: "places.set(",
	restart: "const t = first(",
	alphabet: "for (const t of",
	across: "if (clear(",
	down: "return clear(",
	passable: 'g[r][c] !== "."',
	blocked: "return false",
	take: "g[p[0]][p[1]] =",
	stuck: '"IMPOSSIBLE"',
};
