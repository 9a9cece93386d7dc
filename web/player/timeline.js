// A solved board as a row of steps. Step 0 is the start, and a position between
// two steps is the later one under way.

/** @import { Language } from "../locales/format.js" */
/** @import { Moment, Step } from "../puzzles/types.js" */
/** @import { Pair, Result } from "../wasm/types.js" */

import { puzzleNamed } from "../puzzles/index.js";

const MAX_SAMPLED = 60;

export class Timeline {
	/**
	 * The phases before round 1, from `start`, and those after the last round.
	 */
	#before;
	#after;
	/** How many tiles are gone after 0, 1, 2... rounds. */
	#totals = [0];
	/**
	 * An author's own, by step.
	 * @type {Record<string, string | undefined>}
	 */
	captions = {};
	/**
	 * Words a caption for its place. A comparison has it name the side that it is
	 * about.
	 * @type {(language: Language, index: number, caption: string) => string}
	 */
	placed = (_language, _index, caption) => caption;

	/** @param {Result} result */
	constructor(result, puzzle = puzzleNamed(result.puzzle)) {
		this.result = result;
		this.puzzle = puzzle;
		this.height = result.rows.length;
		this.width = result.rows[0].length;
		this.rounds = result.rounds.length;
		this.#before = ["start", ...this.puzzle.phasesBefore(result)];
		this.#after = this.puzzle.phasesAfter(result);
		this.last = this.firstStepOf(this.rounds) + this.#after.length - 1;
		for (const { removed } of result.rounds)
			this.#totals.push(this.#totals[this.#totals.length - 1] + removed.length);
	}

	/**
	 * @param {number} index
	 * @returns {Step}
	 */
	step(index) {
		const { phases } = this.puzzle;
		if (index < this.#before.length)
			return { phase: this.#before[index], round: 0 };
		const round = Math.min(
			this.rounds,
			Math.floor((index - this.#before.length) / phases.length),
		);
		return {
			phase: (round < this.rounds ? phases : this.#after)[
				index - this.firstStepOf(round)
			],
			round,
		};
	}

	/**
	 * @param {number} index
	 * @returns {Moment}
	 */
	moment(index) {
		const { phases, removal } = this.puzzle;
		// A round's tiles may be gone before its last phase.
		const roundsRemoved = this.roundsDone(
			index + phases.length - 1 - phases.indexOf(removal),
		);
		const tilesRemoved = this.#totals[roundsRemoved];
		return {
			...this.step(index),
			isLast: index === this.last,
			roundsRemoved,
			tilesRemoved,
		};
	}

	/**
	 * @param {Language} language
	 * @param {number} index
	 * @param {Pair} [pair] one that is pointed at
	 */
	caption(language, index, pair) {
		return (
			this.captions[index + (pair?.tile ?? "")] ??
			this.plainCaption(language, index, pair)
		);
	}

	/**
	 * The caption that a step has unless the author gives another.
	 * @param {Language} language
	 * @param {number} index
	 * @param {Pair} [pair]
	 */
	plainCaption(language, index, pair) {
		return (
			(pair && this.puzzle.pairs?.caption(language, pair)) ??
			this.placed(
				language,
				index,
				this.puzzle.caption(language, this.result, this.moment(index)),
			)
		);
	}

	/**
	 * The answer so far.
	 * @param {Language} language
	 * @param {number} index
	 */
	score(language, index) {
		return this.puzzle.score(language, this.result, this.moment(index));
	}

	/**
	 * All the steps of a short game. Of a long one, the first and the last, whose
	 * numbers are the longest.
	 */
	sampleSteps() {
		const count = Math.min(this.last + 1, MAX_SAMPLED);
		return Array.from({ length: count }, (_, index) =>
			index < count / 2 ? index : this.last + 1 - count + index,
		);
	}

	/**
	 * All that pointing at a tile can ever say.
	 * @param {Language} language
	 */
	pairCaptions(language) {
		const { pairs } = this.puzzle;
		if (!pairs) return [];
		return this.#totals.flatMap((_, done) =>
			pairs.at(this.result, done).map((pair) => pairs.caption(language, pair)),
		);
	}

	/** @param {number} index */
	roundsDone(index) {
		return this.step(index + 1).round;
	}

	/**
	 * The step at which this many rounds are done.
	 * @param {number} rounds
	 */
	stepAfter(rounds) {
		if (rounds <= 0) return 0;
		return rounds >= this.rounds ? this.last : this.firstStepOf(rounds) - 1;
	}

	/** @param {number} round an index */
	firstStepOf(round) {
		return this.#before.length + round * this.puzzle.phases.length;
	}
}
