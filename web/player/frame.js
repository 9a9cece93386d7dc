// What there is to see at a position. It only applies what the trace states, and infers nothing.

/** @import { Cell, Fall, Pair } from "../wasm/types.js" */
/** @import { Step, Timeline } from "./timeline.js" */

import { Grid } from "./grid.js";

/**
 * @typedef {object} Frame
 * @property {Grid} grid the tiles to draw; during a fall, where they land
 * @property {number[]} letters those of the whole game, which decides their colours
 * @property {Step["phase"]} phase
 * @property {number} progress through the step, up to 1
 * @property {boolean} [sparse] whether tiles are few, and may be drawn larger than their cells
 * @property {Cell[]} [leaving] the tiles that this round removes
 * @property {Cell[]} [squares]
 * @property {Fall[]} [falls]
 * @property {Cell[]} [path] the route taken
 * @property {Pair[]} [pairs] those whose routes are shown
 */

/** Keeps one board and plays rounds on it, so memory does not grow with the number of rounds. */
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
    if (result.puzzle === "friends4") this.#settled.drop(result.settle);
    this.#grid = this.#settled.copy();
    this.letters = this.#start.letters();
  }

  /** The grid is reused by the next call. @param {number} rounds */
  #after(rounds) {
    if (rounds < this.#done) {
      this.#grid.cells.set(this.#settled.cells);
      this.#done = 0;
    }
    for (; this.#done < rounds; this.#done++) {
      const round = this.timeline.result.rounds[this.#done];
      this.#grid.clear(round.removed);
      if ("falls" in round) this.#grid.drop(round.falls);
    }
    return this.#grid;
  }

  /** The board once the rounds done at a step are played. @param {number} index */
  rowsAfterRounds(index) {
    return (index ? this.#after(this.timeline.roundsDone(index)) : this.#start).rows();
  }

  /** The board as a step leaves it. @param {number} index */
  gridAt(index) {
    const { grid, phase, leaving = [] } = this.frameAt(index);
    const copy = grid.copy();
    if (phase === "remove" || phase === "take") copy.clear(leaving);
    return copy;
  }

  /** The pairs on a Sacheon board as a step leaves it, where the trace describes them. @param {number} index */
  pairsAt(index) {
    const { result } = this.timeline;
    if (result.puzzle !== "sacheon") return [];
    const round = result.rounds[this.timeline.roundsDone(index)];
    if (!round) return result.stuck;
    return [...round.skipped, { tile: round.tile, cells: round.removed, routes: round.routes }, ...round.later];
  }

  /** @param {number} position @returns {Frame} */
  frameAt(position) {
    const { result } = this.timeline;
    const index = Math.ceil(position);
    const { phase, round } = this.timeline.step(index);
    const grid = phase === "start" ? this.#start : this.#after(round + (phase === "fall" ? 1 : 0));
    const frame = {
      grid,
      letters: this.letters,
      phase,
      progress: position - index + 1,
      sparse: result.puzzle === "sacheon",
    };
    if (phase === "start") return frame;
    if (result.puzzle === "sacheon") {
      if (phase === "stuck") return { ...frame, pairs: result.stuck };
      const { removed, path, skipped } = result.rounds[round];
      return { ...frame, leaving: removed, path, pairs: phase === "route" ? skipped : [] };
    }
    if (phase === "settle") return { ...frame, falls: result.settle };
    const { removed, squares, falls } = result.rounds[round];
    return phase === "fall" ? { ...frame, falls } : { ...frame, leaving: removed, squares };
  }
}
