// What there is to see at a position. It only applies what the trace states,
// and infers nothing.

/** @import { Frame } from "../puzzles/types.js" */
/** @import { Pair } from "../wasm/types.js" */
/** @import { Timeline } from "./timeline.js" */

import { Grid } from "../puzzles/grid.js";
import { cellsInPlay } from "../puzzles/pairs.js";

/**
 * What a frame needs to show one pair's routes, with the rest dimmed.
 * @param {Pair} pair
 */
export const spotlightOn = (pair) => ({
	pairs: [pair],
	raised: pair.cells,
	inPlay: cellsInPlay([pair]),
	spotlight: 1,
});

/**
 * Keeps one board and plays rounds on it, so memory does not grow with the
 * number of rounds.
 */
export class Replay {
	#start;
	#settled;
	#grid;
	#done = 0;

	/** @param {Timeline} timeline */
	constructor(timeline) {
		const { result } = timeline;
		this.timeline = timeline;
		this.#start = Grid.fromRows(result.rows);
		this.#settled = this.#start.copy();
		timeline.puzzle.settle?.(this.#settled, result);
		this.#grid = this.#settled.copy();
		this.letters = this.#start.letters();
	}

	/**
	 * The grid is reused by the next call.
	 * @param {number} rounds
	 */
	gridAfter(rounds) {
		if (rounds < this.#done) {
			this.#grid.cells.set(this.#settled.cells);
			this.#done = 0;
		}
		const { puzzle, result } = this.timeline;
		for (; this.#done < rounds; this.#done++)
			puzzle.playRound(this.#grid, result, this.#done);
		return this.#grid;
	}

	/**
	 * The board once the rounds done at a step are played.
	 * @param {number} index
	 */
	rowsAfterRounds(index) {
		return (
			index ? this.gridAfter(this.timeline.roundsDone(index)) : this.#start
		).rows();
	}

	/**
	 * The board as a step leaves it.
	 * @param {number} index
	 */
	gridAt(index) {
		const { grid, leaving = [], leavingSize } = this.frameAt(index);
		const copy = grid.copy();
		if (leavingSize === 0) copy.clear(leaving);
		return copy;
	}

	/**
	 * The pairs that can be pointed at, as a step leaves them.
	 * @param {number} index
	 */
	pairsAt(index) {
		const { puzzle, result } = this.timeline;
		return puzzle.pairs?.at(result, this.timeline.roundsDone(index)) ?? [];
	}

	/**
	 * @param {number} index
	 * @param {string} [tile]
	 */
	pairAt(index, tile) {
		return this.pairsAt(index).find((pair) => pair.tile === tile);
	}

	/**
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
	 * A step, with the routes of a pair in place of its own action.
	 * @param {number} index
	 * @param {Pair} pair
	 * @returns {Frame}
	 */
	pointedFrame(index, pair) {
		return { ...this.staticFrame(this.gridAt(index)), ...spotlightOn(pair) };
	}

	/**
	 * @param {number} position
	 * @returns {Frame}
	 */
	frameAt(position) {
		const { puzzle, result } = this.timeline;
		const index = Math.ceil(position);
		const step = this.timeline.step(index);
		const frame = {
			puzzle,
			letters: this.letters,
			phase: step.phase,
			progress: position - index + 1,
		};
		if (index === 0) return { ...frame, grid: this.#start };
		const action = puzzle.action(result, step, frame.progress);
		return {
			...frame,
			...action,
			grid: this.gridAfter(step.round + (action.isPlayed ? 1 : 0)),
		};
	}
}
