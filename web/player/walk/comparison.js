// A walk beside the right play. It answers what a comparison does, but counts
// its steps in lines.

/** @import { Language } from "../../locales/format.js" */
/** @import { Frame } from "../../puzzles/types.js" */
/** @import { Comparison } from "../versus/comparison.js" */
/** @import { Listed } from "./attribute.js" */

import { Walk } from "./replay.js";

export class WalkComparison extends Walk {
	#rounds;

	/**
	 * @param {Comparison} rounds the same two plays, round by round
	 * @param {Listed} data
	 */
	constructor(rounds, data) {
		super(rounds.timeline.result, data);
		this.#rounds = rounds;
		this.differs = rounds.differs;
		this.isWide = rounds.isWide;
		this.isCrossed = rounds.isCrossed;
		this.opening = data.astray ?? (rounds.isRight ? 0 : this.timeline.last);
		this.titles = rounds.titles.bind(rounds);
		this.sentence = rounds.sentence.bind(rounds);
		this.timeline.score = (language, step) =>
			rounds.timeline.score(language, this.rightStepAt(step));
	}

	/**
	 * While the program goes astray, the right play shows the move that it should
	 * make.
	 * @param {number} step
	 */
	rightStepAt(step) {
		const [rounds, done, { astray }] = [
			this.#rounds,
			this.roundsAt(step),
			this.data,
		];
		const { differs, timeline } = rounds;
		if (!differs || astray === undefined || step < astray || done >= differs)
			return done && Math.min(timeline.last, rounds.stepAfter(done));
		return differs > timeline.rounds
			? rounds.stepAfter(differs) - 1
			: timeline.firstStepOf(differs - 1);
	}

	/** @param {number} step */
	roundsAt(step) {
		return this.timeline.roundsDone(step);
	}

	/** @param {number} round */
	stepAfter(round) {
		return this.timeline.stepAfter(round);
	}

	isSharedAt() {
		return false;
	}

	/** @param {number} step */
	ownAt(step) {
		return { own: this.ownRows(step), unequal: [] };
	}

	/**
	 * @param {Language} language
	 * @param {number} step
	 */
	ownScore(language, step) {
		const done = this.roundsAt(step);
		return this.#rounds.ownScore(
			language,
			done && this.#rounds.stepAfter(done),
		);
	}

	/**
	 * Where the round ends, the cells that the comparison's sentence is about are
	 * outlined.
	 * @param {number} step
	 * @returns {Frame}
	 */
	ownFrameAt(step) {
		const frame = super.frameAt(step);
		const { differs } = this;
		if (!differs || step !== this.stepAfter(differs)) return frame;
		const { overlay } = this.#rounds.ownFrameAt(this.#rounds.opening);
		return {
			...frame,
			overlay(scene) {
				frame.overlay?.(scene);
				overlay?.(scene);
			},
		};
	}

	/**
	 * @override
	 * @param {number} step
	 * @returns {Frame}
	 */
	frameAt(step) {
		return {
			...this.#rounds.frameAt(this.rightStepAt(step)),
			overlay: undefined,
		};
	}

	/**
	 * @override
	 * @param {number} step
	 */
	gridAt(step) {
		return this.#rounds.gridAt(this.rightStepAt(step));
	}
}
