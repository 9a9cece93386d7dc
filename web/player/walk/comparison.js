// A walk beside the right play. It has the members of a `Comparison`, so that
// either can be shown, but its steps are the lines that the program ran. For
// each of them it picks a step of the right play to show alongside.

/** @import { Language } from "../../locales/format.js" */
/** @import { Frame } from "../../puzzles/types.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Comparison } from "../versus/comparison.js" */
/** @import { ListedWalk } from "./attribute.js" */

import { WalkReplay } from "./replay.js";

export class WalkComparison extends WalkReplay {
	#byRounds;

	/**
	 * @param {Comparison} byRounds the same two plays, compared round by round
	 * @param {ListedWalk} data
	 */
	constructor(byRounds, data) {
		super(byRounds.timeline.result, data);
		this.#byRounds = byRounds;
		this.differs = byRounds.differs;
		this.isWide = byRounds.isWide;
		this.isCrossed = byRounds.isCrossed;
		// A walk alone has no score. Here the right board has the right play's.
		this.timeline.score = (language, step) =>
			byRounds.timeline.score(language, this.rightStepAt(step));
	}

	/**
	 * The step that the player opens on: where the program leaves the right play.
	 * If that is not known, a right program opens at its start, and a wrong one
	 * at its end.
	 */
	get opening() {
		const fallback = this.#byRounds.isRight ? 0 : this.timeline.last;
		return this.data.astray ?? fallback;
	}

	/** @param {Language} language */
	titles(language) {
		return this.#byRounds.titles(language);
	}

	/** @param {Language} language */
	sentence(language) {
		return this.#byRounds.sentence(language);
	}

	/**
	 * The step of the right play to show beside a step of the walk. It is the end
	 * of the last round that the program has done. But while the program goes
	 * wrong, the right play shows the move that it should be making.
	 * @param {number} step
	 */
	rightStepAt(step) {
		const { differs, timeline } = this.#byRounds;
		const { astray } = this.data;
		const hasGoneAstray = astray !== undefined && step >= astray;
		const isGoingWrong =
			differs && hasGoneAstray && this.roundsAt(step) < differs;
		if (!isGoingWrong) return Math.min(timeline.last, this.#roundEndAt(step));

		const hasRightPlayEnded = differs > timeline.rounds;
		if (hasRightPlayEnded) return this.#byRounds.stepAfter(differs) - 1;
		return timeline.firstStepOf(differs - 1);
	}

	/**
	 * The step of `#byRounds` that ends the rounds done at a step of the walk.
	 * @param {number} step
	 */
	#roundEndAt(step) {
		const roundsDone = this.roundsAt(step);
		return roundsDone === 0 ? 0 : this.#byRounds.stepAfter(roundsDone);
	}

	/** @param {number} step */
	roundsAt(step) {
		return this.timeline.roundsDone(step);
	}

	/** @param {number} round from 1 */
	stepAfter(round) {
		return this.timeline.stepAfter(round);
	}

	/** A walk always has frames of its own, even where the two plays agree. */
	isSharedAt() {
		return false;
	}

	/**
	 * No cell is said to differ, since the program may be in mid-round.
	 * @param {number} step
	 * @returns {{ rows: string[], differingCells: Cell[] }}
	 */
	ownBoardAt(step) {
		return { rows: this.rowsAt(step), differingCells: [] };
	}

	/**
	 * @param {Language} language
	 * @param {number} step
	 */
	ownScore(language, step) {
		return this.#byRounds.ownScore(language, this.#roundEndAt(step));
	}

	/**
	 * The program's frame. Where the differing round ends, it also outlines the
	 * cells that the comparison's sentence is about.
	 * @param {number} step
	 * @returns {Frame}
	 */
	ownFrameAt(step) {
		const frame = super.frameAt(step);
		const { differs } = this;
		if (!differs || step !== this.stepAfter(differs)) return frame;
		const outlinedFrame = this.#byRounds.ownFrameAt(this.#byRounds.opening);
		return {
			...frame,
			overlay(scene) {
				frame.overlay?.(scene);
				outlinedFrame.overlay?.(scene);
			},
		};
	}

	/**
	 * The right play's frame, without its outline of differing cells.
	 * @override
	 * @param {number} step
	 * @returns {Frame}
	 */
	frameAt(step) {
		const frame = this.#byRounds.frameAt(this.rightStepAt(step));
		return { ...frame, overlay: undefined };
	}

	/**
	 * The right play's board.
	 * @override
	 * @param {number} step
	 */
	gridAt(step) {
		return this.#byRounds.gridAt(this.rightStepAt(step));
	}
}
