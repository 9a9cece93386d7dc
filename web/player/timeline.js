// Numbers the steps of a solved board, and gives the words for each. Step 0 is
// the start, and each round takes one step for each of the puzzle's phases. For
// two rounds of Friends4:
//
//     step         0      1     2       3     4     5       6
//     phase        start  mark  remove  fall  mark  remove  fall
//     round        0      0     0       0     1     1       1
//     roundsDone   0      0     0       1     1     1       2

/** @import { Language } from "../locales/format.js" */
/** @import { Moment, PuzzleModule, Step } from "../puzzles/types.js" */
/** @import { Pair, Result } from "../wasm/types.js" */

import { puzzleNamed } from "../puzzles/index.js";

const MAX_SAMPLED_STEPS = 60;

/**
 * The key of an author's caption: "3" for step 3, or "3A" for that step while
 * the pair A is pointed at.
 * @param {number} step
 * @param {Pair} [pair]
 */
export function captionKey(step, pair) {
	return `${step}${pair?.tile ?? ""}`;
}

export class Timeline {
	/**
	 * The captions that an author wrote, by `captionKey`.
	 * @type {Record<string, string | undefined>}
	 */
	captions = {};
	/**
	 * Applied to each of the puzzle's captions. A comparison replaces it, to say
	 * which of its two boards the caption is about.
	 * @type {(language: Language, step: number, caption: string) => string}
	 */
	labelCaption = (_language, _step, caption) => caption;

	/** The phases before round 1, of which "start" is the first. */
	#phasesBefore;
	/** The phases after the last round. */
	#phasesAfter;
	/** How many tiles are gone after 0, 1, 2... rounds. */
	#tilesRemovedAfter = [0];

	/**
	 * @param {Result} result
	 * @param {PuzzleModule} [puzzle]
	 */
	constructor(result, puzzle = puzzleNamed(result.puzzle)) {
		this.result = result;
		this.puzzle = puzzle;
		this.height = result.rows.length;
		this.width = result.rows[0].length;
		/** How many rounds there are. */
		this.rounds = result.rounds.length;
		this.#phasesBefore = ["start", ...puzzle.phasesBefore(result)];
		this.#phasesAfter = puzzle.phasesAfter(result);
		/** The number of the last step. */
		this.last = this.lastStepOfRounds(this.rounds) + this.#phasesAfter.length;

		let tilesRemoved = 0;
		for (const { removed } of result.rounds) {
			tilesRemoved += removed.length;
			this.#tilesRemovedAfter.push(tilesRemoved);
		}
	}

	/**
	 * The phase and the round of a step.
	 * @param {number} step
	 * @returns {Step}
	 */
	stepAt(step) {
		const { phases } = this.puzzle;
		const stepsIntoRounds = step - this.#phasesBefore.length;
		if (stepsIntoRounds < 0) {
			return { phase: this.#phasesBefore[step], round: 0 };
		}
		const round = Math.floor(stepsIntoRounds / phases.length);
		if (round < this.rounds) {
			return { phase: phases[stepsIntoRounds % phases.length], round };
		}
		const stepsPastRounds = step - this.firstStepOf(this.rounds);
		return { phase: this.#phasesAfter[stepsPastRounds], round: this.rounds };
	}

	/** @param {number} round from 0 */
	firstStepOf(round) {
		return this.#phasesBefore.length + round * this.puzzle.phases.length;
	}

	/**
	 * The step that completes this many rounds. For none, it is the step just
	 * before round 1.
	 * @param {number} roundCount
	 */
	lastStepOfRounds(roundCount) {
		return this.firstStepOf(roundCount) - 1;
	}

	/**
	 * The step to show for "after this many rounds". Unlike `lastStepOfRounds`,
	 * it is the very first step for no rounds, and the very last for all of them.
	 * @param {number} roundCount
	 */
	stepAfter(roundCount) {
		if (roundCount <= 0) return 0;
		if (roundCount >= this.rounds) return this.last;
		return this.lastStepOfRounds(roundCount);
	}

	/**
	 * How many rounds are complete at the end of a step.
	 * @param {number} step
	 */
	roundsDone(step) {
		// Rounds count from 0, so the next step's round is the number complete.
		return this.stepAt(step + 1).round;
	}

	/**
	 * @param {number} step
	 * @returns {Moment}
	 */
	#momentAt(step) {
		const { phases, removal } = this.puzzle;
		// A round's tiles count as removed before the round is complete, if other
		// phases such as a fall come after the removal.
		const phasesAfterRemoval = phases.length - 1 - phases.indexOf(removal);
		const roundsRemoved = this.roundsDone(step + phasesAfterRemoval);
		return {
			...this.stepAt(step),
			isLast: step === this.last,
			roundsRemoved,
			tilesRemoved: this.#tilesRemovedAfter[roundsRemoved],
		};
	}

	/**
	 * The author's caption for a step, or else its plain one.
	 * @param {Language} language
	 * @param {number} step
	 * @param {Pair} [pair] one that is pointed at
	 */
	caption(language, step, pair) {
		const authorsCaption = this.captions[captionKey(step, pair)];
		return authorsCaption ?? this.plainCaption(language, step, pair);
	}

	/**
	 * The caption that a step has unless the author gives another.
	 * @param {Language} language
	 * @param {number} step
	 * @param {Pair} [pair] one that is pointed at
	 */
	plainCaption(language, step, pair) {
		const { puzzle, result } = this;
		if (pair && puzzle.pairs) return puzzle.pairs.caption(language, pair);
		const caption = puzzle.caption(language, result, this.#momentAt(step));
		return this.labelCaption(language, step, caption);
	}

	/**
	 * The answer so far.
	 * @param {Language} language
	 * @param {number} step
	 */
	score(language, step) {
		return this.puzzle.score(language, this.result, this.#momentAt(step));
	}

	/**
	 * The steps whose words the player measures, to leave room for the longest.
	 * They are all the steps of a short timeline. Of a long timeline they are the first
	 * few, and the last few, which have the longest numbers.
	 */
	sampleSteps() {
		const stepCount = this.last + 1;
		const sampleCount = Math.min(stepCount, MAX_SAMPLED_STEPS);
		const skippedCount = stepCount - sampleCount;
		return Array.from({ length: sampleCount }, (_, index) =>
			index < sampleCount / 2 ? index : index + skippedCount,
		);
	}

	/**
	 * Every caption that pointing at a pair can give, in any round. The player
	 * leaves room for these too.
	 * @param {Language} language
	 */
	pairCaptions(language) {
		const { pairs } = this.puzzle;
		if (!pairs) return [];
		const captions = [];
		for (let roundsDone = 0; roundsDone <= this.rounds; roundsDone++) {
			for (const pair of pairs.after(this.result, roundsDone)) {
				captions.push(pairs.caption(language, pair));
			}
		}
		return captions;
	}
}
