// A solved board as a row of steps. Step 0 is the start, and a position between two steps is the
// later one under way.

/** @import { Result } from "../wasm/types.js" */

/**
 * @typedef {object} Step
 * @property {"start" | "settle" | "mark" | "remove" | "fall" | "route" | "take" | "stuck"} phase
 * @property {number} round the index of the round that it belongs to, or comes before
 */

/** @type {Record<Result["puzzle"], Step["phase"][]>} */
const PHASES = { friends4: ["mark", "remove", "fall"], sacheon: ["route", "take"] };

export class Timeline {
  /** Steps before round 1. */
  #lead;
  #phases;

  /** @param {Result} result */
  constructor(result) {
    this.result = result;
    this.height = result.rows.length;
    this.width = result.rows[0].length;
    this.rounds = result.rounds.length;
    this.#phases = PHASES[result.puzzle];
    this.#lead = result.puzzle === "friends4" && result.settle.length > 0 ? 1 : 0;
    const tail = result.puzzle === "sacheon" && result.stuck.length > 0 ? 1 : 0;
    this.last = this.#lead + this.rounds * this.#phases.length + tail;

    /** How many tiles are gone after 0, 1, 2... rounds. */
    this.totals = [0];
    for (const { removed } of result.rounds) this.totals.push(this.totals[this.totals.length - 1] + removed.length);
  }

  /** @param {number} index @returns {Step} */
  step(index) {
    if (index <= this.#lead) return { phase: index ? "settle" : "start", round: 0 };
    const count = index - this.#lead - 1;
    const round = Math.floor(count / this.#phases.length);
    return { phase: round < this.rounds ? this.#phases[count % this.#phases.length] : "stuck", round };
  }

  /** @param {number} index */
  roundsDone(index) {
    return Math.max(0, Math.floor((index - this.#lead) / this.#phases.length));
  }

  /** The rounds whose tiles are gone at a step, which comes before a Friends4 round is done. @param {number} index */
  roundsRemoved(index) {
    return this.roundsDone(index) + (this.step(index).phase === "remove" ? 1 : 0);
  }

  /** The step at which this many rounds are done. @param {number} rounds */
  stepAfter(rounds) {
    if (rounds <= 0) return 0;
    return rounds >= this.rounds ? this.last : this.#lead + rounds * this.#phases.length;
  }

  /** @param {number} round an index */
  firstStepOf(round) {
    return this.#lead + round * this.#phases.length + 1;
  }
}
