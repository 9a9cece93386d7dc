// Turns a position of the player into a frame to draw. It only applies what the
// trace states, and works out no rule of a puzzle.
//
// A comparison, a walk and a game each extend `Replay`, so the player shows all
// of them in the same way.

/** @import { Action, Frame } from "../puzzles/types.js" */
/** @import { Pair } from "../wasm/types.js" */
/** @import { Timeline } from "./timeline.js" */

import { Grid } from "../puzzles/grid.js";
import { cellsInPlay } from "../puzzles/pairs.js";

/**
 * What a frame needs to show one pair's routes, with the other tiles dimmed.
 * @param {Pair} pair
 * @returns {Action}
 */
export function spotlightOn(pair) {
	return {
		pairs: [pair],
		raised: pair.cells,
		inPlay: cellsInPlay([pair]),
		spotlight: 1,
	};
}

/**
 * Keeps one grid and plays rounds on it, so that memory does not grow with the
 * number of rounds. Going back replays from the start.
 */
export class Replay {
	/** The board as it was given. */
	#startGrid;
	/** The board that round 1 is played on, once floating blocks have fallen. */
	#settledGrid;
	#grid;
	/** How many rounds have been played on `#grid`. */
	#roundsPlayed = 0;

	/** @param {Timeline} timeline */
	constructor(timeline) {
		const { puzzle, result } = timeline;
		this.timeline = timeline;
		this.#startGrid = Grid.fromRows(result.rows);
		this.#settledGrid = this.#startGrid.copy();
		puzzle.settle?.(this.#settledGrid, result);
		this.#grid = this.#settledGrid.copy();
		this.letters = this.#startGrid.letters();
	}

	/**
	 * The board after some rounds. Every call returns the same grid, changed in
	 * place, so copy it to keep it.
	 * @param {number} roundCount
	 */
	gridAfter(roundCount) {
		if (roundCount < this.#roundsPlayed) {
			this.#grid.codes.set(this.#settledGrid.codes);
			this.#roundsPlayed = 0;
		}
		const { puzzle, result } = this.timeline;
		while (this.#roundsPlayed < roundCount) {
			puzzle.playRound(this.#grid, result, this.#roundsPlayed);
			this.#roundsPlayed++;
		}
		return this.#grid;
	}

	/**
	 * The board after the rounds that are complete at a step. A round that is
	 * under way does not count.
	 * @param {number} step
	 */
	rowsAfterRounds(step) {
		if (step === 0) return this.#startGrid.rows();
		return this.gridAfter(this.timeline.roundsDone(step)).rows();
	}

	/**
	 * A copy of the board as it looks at the end of a step, even in mid-round.
	 * @param {number} step
	 */
	gridAt(step) {
		const { grid, leaving = [], leavingScale } = this.frameAt(step);
		const copy = grid.copy();
		if (leavingScale === 0) copy.clear(leaving);
		return copy;
	}

	/**
	 * The pairs that can be pointed at, at the end of a step.
	 * @param {number} step
	 */
	pairsAt(step) {
		const { puzzle, result } = this.timeline;
		if (!puzzle.pairs) return [];
		return puzzle.pairs.after(result, this.timeline.roundsDone(step));
	}

	/**
	 * @param {number} step
	 * @param {string} [tile] the pair's letter
	 */
	pairAt(step, tile) {
		return this.pairsAt(step).find((pair) => pair.tile === tile);
	}

	/**
	 * A frame that shows a grid with nothing happening on it.
	 * @param {Grid} grid
	 * @returns {Frame}
	 */
	staticFrame(grid) {
		return {
			puzzle: this.timeline.puzzle,
			letters: this.letters,
			phase: "start",
			progress: 1,
			grid,
		};
	}

	/**
	 * The frame while a pair is pointed at. The pair's routes replace what the
	 * step would show.
	 * @param {number} step
	 * @param {Pair} pair
	 * @returns {Frame}
	 */
	pointedFrame(step, pair) {
		const frame = this.staticFrame(this.gridAt(step));
		return { ...frame, ...spotlightOn(pair) };
	}

	/**
	 * The frame's grid is the one of `gridAfter`, so draw the frame before asking
	 * for another.
	 * @param {number} position 2 is the end of step 2, and 1.5 is half way there
	 * @returns {Frame}
	 */
	frameAt(position) {
		const step = Math.ceil(position);
		if (step === 0) return this.staticFrame(this.#startGrid);

		const { puzzle, result } = this.timeline;
		const { phase, round } = this.timeline.stepAt(step);
		const progress = position - step + 1;
		const action = puzzle.action(result, { phase, round }, progress);
		const grid = this.gridAfter(action.isAfterRound ? round + 1 : round);
		return { ...this.staticFrame(grid), ...action, phase, progress };
	}
}
