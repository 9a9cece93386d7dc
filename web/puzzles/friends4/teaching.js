// What the page teaches about this puzzle: a course of small boards, and the
// reasons for the lines of its method.

/** @import { PuzzleModule } from "../types.js" */

/**
 * The lessons, in order: a trap board, and the mistake that it exposes.
 * @type {PuzzleModule["course"]}
 */
export const COURSE = [
	{ trap: "neighbour", mistake: "connected_area" },
	{ trap: "overlap", mistake: "erases_while_scanning" },
	{ trap: "second_round", mistake: "one_round" },
	{ trap: "long_fall", mistake: "falls_part_way" },
	{ trap: "order_of_fall", mistake: "fall_reverses" },
];

/**
 * The message `why_KEY` explains the first line of method/solution.js that has
 * the text beside KEY. Leading spaces count, and tell two equal statements
 * apart.
 * @type {PuzzleModule["explainedLines"]}
 */
export const EXPLAINED_LINES = {
	copy: "const g =",
	again: "while (true)",
	corner: "const t =",
	three: "return t !==",
	mark: "marked[r][c] = marked",
	mark_below: "marked[r+1][c] =",
	erase: '          g[r][c] = "."',
	end: "return answer",
	bottom: "g.length - 1",
	blank: 'g[r][c] === "."',
	lowest: "blanks.shift()",
	move: "g[low][c] =",
	vacate: '      g[r][c] = "."',
};
