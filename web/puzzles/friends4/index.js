// Friends4: a round marks its squares, removes them, and lets the rest fall.

/** @import { Friends4Result } from "../../wasm/types.js" */
/** @import { PuzzleModule } from "../types.js" */

import { say } from "../../locales/player.js";
import { popSize } from "../tiles.js";
import { describeDifference } from "./difference.js";
import { drawSquares, focus } from "./draw.js";
import { checkMove } from "./move.js";
import { COURSE, EXPLAINED_LINES } from "./teaching.js";

/** @type {PuzzleModule<Friends4Result>} */
export const friends4 = {
	name: "friends4",
	linkLetter: "f",
	examples: [
		"CCBDE/AAADE/AAABF/CCBBF",
		"TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ",
	],
	problem: 17679,
	emptyAnswer: 0,

	brushes: ["."],
	// There nothing has to fall.
	growsAtTop: true,

	phases: ["mark", "remove", "fall"],
	removal: "remove",
	phasesBefore: ({ settle }) => (settle.length > 0 ? ["settle"] : []),
	phasesAfter: () => [],
	settle: (grid, { settle }) => grid.drop(settle),
	playRound(grid, { rounds }, round) {
		grid.clear(rounds[round].removed);
		grid.drop(rounds[round].falls);
	},
	action({ settle, rounds }, { phase, round }, progress) {
		if (phase === "settle") return { falls: settle };
		const { removed: leaving, squares, falls } = rounds[round];
		if (phase === "fall") return { falls, site: leaving, isPlayed: true };
		if (phase === "mark") return { leaving, squares, spotlight: progress };
		return {
			leaving,
			squares,
			leavingSize: popSize(progress),
			spotlight: Math.min(1, 4 - 4 * progress),
		};
	},
	movingPhases: ["settle", "remove", "fall"],

	caption(language, { rows, rounds, answer }, { phase, round, isLast }) {
		const sentences = [];
		if (phase === "start") {
			if (!isLast)
				sentences.push(
					say(language, "start_friends4", {
						height: rows.length,
						width: rows[0].length,
					}),
				);
		} else if (phase === "settle") {
			sentences.push(say(language, "settle"));
		} else {
			const { squares, removed, falls } = rounds[round];
			const fallen = falls.reduce((sum, fall) => sum + fall.length, 0);
			const key =
				phase === "mark" || phase === "remove"
					? phase
					: fallen
						? "fall"
						: "no_fall";
			sentences.push(
				say(language, key, {
					round: round + 1,
					squares: squares.length,
					blocks: removed.length,
					fallen,
				}),
			);
		}
		if (isLast) sentences.push(say(language, "end_friends4", { answer }));
		return sentences.join(" ");
	},
	score: (language, _, { tilesRemoved }) =>
		say(language, "removed", { total: tilesRemoved }),
	scoreOf(language, boards) {
		const blocks = (/** @type {string[]} */ rows) =>
			rows.join("").replaceAll(".", "").length;
		return say(language, "removed", {
			total: blocks(boards[0]) - blocks(boards[boards.length - 1]),
		});
	},
	roundDetail: ({ rounds }, round) => `−${rounds[round].removed.length}`,

	isSparse: false,
	drawOverTiles: drawSquares,
	focus,

	checkMove,
	describeDifference,
	course: COURSE,
	explainedLines: EXPLAINED_LINES,
};
