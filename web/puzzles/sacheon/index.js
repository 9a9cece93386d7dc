// Sacheon: a round shows a pair's route, with the earlier letters that are
// blocked, and then takes the pair. If pairs are left that cannot go, the phase
// "stuck" shows them at the end.

/** @import { SacheonResult } from "../../wasm/types.js" */
/** @import { PuzzleModule, Step, StepAction } from "../types.js" */

import { cellsInPlay } from "../pairs.js";
import { popScale } from "../tiles.js";
import {
	caption,
	pairCaption,
	roundDetail,
	score,
	scoreOfBoards,
} from "./caption.js";
import { describeDifference, roundsOfOrder } from "./difference.js";
import { drawRingsAndCrosses, drawRoutes, focus } from "./draw.js";
import { checkMove } from "./move.js";
import { pairsAfter } from "./pairs.js";
import { COURSE, EXPLAINED_LINES } from "./teaching.js";

/** The other tiles are dimmed this many times as fast as a route is drawn. */
const DIM_SPEED = 3;

/** @type {PuzzleModule<SacheonResult>} */
export const sacheon = {
	name: "sacheon",
	linkLetter: "s",
	examples: ["DBA/C*A/CDB", "NRYN/ARYA", ".ZI./M.**/MZU./.IU.", "AB/BA"],
	problemNumber: 1836,
	emptyAnswer: "",

	brushes: [".", "*"],
	growsAtTop: false,

	phases: ["route", "take"],
	removal: "take",
	phasesBefore: () => [],
	phasesAfter: (result) => (result.stuck.length > 0 ? ["stuck"] : []),
	movingPhases: ["route", "take"],
	playRound(grid, result, round) {
		grid.clear(result.rounds[round].removed);
	},
	action,

	caption,
	score,
	scoreOfBoards,
	roundDetail,
	pairs: { after: pairsAfter, caption: pairCaption },

	isSparse: true,
	drawUnderTiles: drawRoutes,
	drawOverTiles: drawRingsAndCrosses,
	focus,

	checkMove,
	describeDifference,
	roundsOfAnswer: roundsOfOrder,
	course: COURSE,
	explainedLines: EXPLAINED_LINES,
};

/**
 * @param {SacheonResult} result
 * @param {Step} step
 * @param {number} progress
 * @returns {StepAction}
 */
function action({ rounds, stuck }, { phase, round }, progress) {
	if (phase === "stuck") {
		return { pairs: stuck, inPlay: cellsInPlay(stuck), spotlight: progress };
	}

	const { removed, path, skipped } = rounds[round];
	const takenPair = { leaving: removed, raised: removed, path };
	if (phase === "route") {
		return {
			...takenPair,
			pairs: skipped,
			inPlay: cellsInPlay(skipped),
			spotlight: Math.min(1, DIM_SPEED * progress),
		};
	}
	return {
		...takenPair,
		leavingScale: popScale(progress),
		spotlight: 1 - progress,
	};
}
