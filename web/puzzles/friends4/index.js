// Friends4: a round finds its 2x2 squares (the phase "mark"), removes them, and
// lets the other blocks fall. If the board starts with floating blocks, they
// fall first, in the phase "settle".

/** @import { Friends4Result } from "../../wasm/types.js" */
/** @import { PuzzleModule, Step, StepAction } from "../types.js" */

import { popScale } from "../tiles.js";
import { caption, roundDetail, score, scoreOfBoards } from "./caption.js";
import { describeDifference } from "./difference.js";
import { drawSquares, focus } from "./draw.js";
import { checkMove } from "./move.js";
import { COURSE, EXPLAINED_LINES } from "./teaching.js";

/** The dimmed blocks brighten again in this last share of a removal. */
const BRIGHTEN_SHARE = 1 / 4;

/** @type {PuzzleModule<Friends4Result>} */
export const friends4 = {
	name: "friends4",
	linkLetter: "f",
	examples: [
		"CCBDE/AAADE/AAABF/CCBBF",
		"TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ",
	],
	problemNumber: 17679,
	emptyAnswer: 0,

	brushes: ["."],
	// An empty row at the bottom would leave every block floating.
	growsAtTop: true,

	phases: ["mark", "remove", "fall"],
	removal: "remove",
	phasesBefore: (result) => (result.settle.length > 0 ? ["settle"] : []),
	phasesAfter: () => [],
	movingPhases: ["settle", "remove", "fall"],
	settle(grid, result) {
		grid.drop(result.settle);
	},
	playRound(grid, result, round) {
		const { removed, falls } = result.rounds[round];
		grid.clear(removed);
		grid.drop(falls);
	},
	action,

	caption,
	score,
	scoreOfBoards,
	roundDetail,

	isSparse: false,
	drawOverTiles: drawSquares,
	focus,

	checkMove,
	describeDifference,
	course: COURSE,
	explainedLines: EXPLAINED_LINES,
};

/**
 * @param {Friends4Result} result
 * @param {Step} step
 * @param {number} progress
 * @returns {StepAction}
 */
function action(result, { phase, round }, progress) {
	if (phase === "settle") return { falls: result.settle };

	const { removed, squares, falls } = result.rounds[round];
	if (phase === "mark") {
		return { leaving: removed, squares, spotlight: progress };
	}
	if (phase === "remove") {
		return {
			leaving: removed,
			squares,
			leavingScale: popScale(progress),
			spotlight: Math.min(1, (1 - progress) / BRIGHTEN_SHARE),
		};
	}
	return { falls, cellsToKeepInView: removed, isAfterRound: true };
}
