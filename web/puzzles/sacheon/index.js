// Sacheon: a round shows a pair's route, with the earlier letters that are
// blocked, and takes the pair.

/** @import { Language } from "../../locales/format.js" */
/** @import { SacheonResult } from "../../wasm/types.js" */
/** @import { PuzzleModule } from "../types.js" */

import { say } from "../../locales/player.js";
import { cellsInPlay } from "../pairs.js";
import { popSize } from "../tiles.js";
import { caption, pairCaption } from "./caption.js";
import { describeDifference, roundsOfOrder } from "./difference.js";
import { drawBlockers, drawRoutes, focus } from "./draw.js";
import { checkMove } from "./move.js";
import { pairsAfter } from "./pairs.js";
import { COURSE, EXPLAINED_LINES } from "./teaching.js";

/**
 * @param {Language} language
 * @param {string[]} tiles
 */
const orderOf = (language, tiles) =>
	say(language, "order", {
		order: tiles.join("") || say(language, "no_order"),
	});

/** @type {PuzzleModule<SacheonResult>} */
export const sacheon = {
	name: "sacheon",
	linkLetter: "s",
	examples: ["DBA/C*A/CDB", "NRYN/ARYA", ".ZI./M.**/MZU./.IU.", "AB/BA"],
	problem: 1836,
	emptyAnswer: "",

	brushes: [".", "*"],
	growsAtTop: false,

	phases: ["route", "take"],
	removal: "take",
	phasesBefore: () => [],
	phasesAfter: ({ stuck }) => (stuck.length > 0 ? ["stuck"] : []),
	playRound: (grid, { rounds }, round) => grid.clear(rounds[round].removed),
	action({ rounds, stuck }, { phase, round }, progress) {
		if (phase === "stuck")
			return { pairs: stuck, inPlay: cellsInPlay(stuck), spotlight: progress };
		const { removed: leaving, path, skipped } = rounds[round];
		const pair = { leaving, raised: leaving, path };
		if (phase === "route")
			return {
				...pair,
				pairs: skipped,
				inPlay: cellsInPlay(skipped),
				spotlight: Math.min(1, 3 * progress),
			};
		return { ...pair, leavingSize: popSize(progress), spotlight: 1 - progress };
	},
	movingPhases: ["route", "take"],

	caption,
	score: (language, { rounds }, { roundsRemoved }) =>
		orderOf(
			language,
			rounds.slice(0, roundsRemoved).map(({ tile }) => tile),
		),
	scoreOf(language, boards) {
		const letters = boards.map(
			(rows) => new Set(rows.join("").match(/[A-Z]/g)),
		);
		return orderOf(
			language,
			letters
				.slice(1)
				.flatMap((left, at) =>
					[...letters[at]].filter((tile) => !left.has(tile)),
				),
		);
	},
	roundDetail: ({ rounds }, round) => rounds[round].tile,
	pairs: { at: pairsAfter, caption: pairCaption },

	isSparse: true,
	drawUnderTiles: drawRoutes,
	drawOverTiles: drawBlockers,
	focus,

	checkMove,
	describeDifference,
	roundsOfAnswer: roundsOfOrder,
	course: COURSE,
	explainedLines: EXPLAINED_LINES,
};
