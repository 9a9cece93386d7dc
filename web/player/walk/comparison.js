// A walk beside the right play. It has the members of a `Comparison`, so that
// either can be shown, but its steps are the lines that the program ran. For
// each of them it picks a step of the right play to show alongside.
//
// So its methods are about two boards. `frameAt` and `gridAt` give the right
// play's, as those of a `Comparison` do. The inherited `rowsAt` and `viewAt` give
// the program's, and so do `ownFrameAt` and `ownBoardAt`.

/** @import { Language } from "../../locales/format.js" */
/** @import { Frame } from "../../puzzles/types.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Comparison } from "../versus/comparison.js" */
/** @import { ListedWalk } from "./attribute.js" */

import { spotlightOn } from "../replay.js";
import { focusEndOf, spanOfFocus } from "./focus.js";
import { isWithin } from "./nesting.js";
import { openingOf } from "./opening.js";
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
	 * With no focus, the player opens where the program leaves the right play. If
	 * that is not known, a right program opens at its start, and a wrong one at
	 * its end.
	 * @override
	 */
	get opening() {
		const fallback = this.#byRounds.isRight ? 0 : this.timeline.last;
		return openingOf(this.data, this.data.astray ?? fallback);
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
		const roundCount = this.#rightRoundCountAt(step);
		if (roundCount !== undefined) return this.#rightStepAfter(roundCount);

		const { astray } = this.data;
		const hasGoneAstray = typeof astray === "number" && step >= astray;
		const isGoingWrong =
			differs && hasGoneAstray && this.roundsAt(step) < differs;
		if (!isGoingWrong) return this.#rightStepAfter(this.roundsAt(step));

		const hasRightPlayEnded = differs > timeline.rounds;
		if (hasRightPlayEnded) return this.#byRounds.stepAfter(differs) - 1;
		return timeline.firstStepOf(differs - 1);
	}

	/**
	 * The step of `#byRounds` that ends this many rounds.
	 * @param {number} roundCount
	 */
	#rightStepAfter(roundCount) {
		if (roundCount === 0) return 0;
		const { last } = this.#byRounds.timeline;
		return Math.min(last, this.#byRounds.stepAfter(roundCount));
	}

	/**
	 * How many rounds the right board has had, at a step where the focus decides
	 * that. A route is shown before its round, and any other job after it.
	 * @param {number} step
	 */
	#rightRoundCountAt(step) {
		const round = this.data.focus?.round;
		if (this.#routedTileAt(step)) {
			if (round) return round - 1;
			return this.roundsAt(step);
		}
		if (round && this.#isEndOfFocus(step)) return round;
		return undefined;
	}

	/** @param {number} step */
	#isEndOfFocus(step) {
		return step === focusEndOf(this.data);
	}

	/**
	 * The letter of the pair whose route the focus is about, during its steps.
	 * @param {number} step
	 */
	#routedTileAt(step) {
		const { focus } = this.data;
		const span = spanOfFocus(this.data);
		if (focus?.job !== "route" || !span) return undefined;
		return isWithin(span, step) ? focus.tile : undefined;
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
	 * Only the focus's wrong cells are said to differ, since at other steps the
	 * program may be in mid-round.
	 * @param {number} step
	 * @returns {{ rows: string[], differingCells: Cell[] }}
	 */
	ownBoardAt(step) {
		const { rows, signs } = this.viewAt(step);
		return { rows, differingCells: signs.wrong };
	}

	/**
	 * What the board on show has lost, even in mid-round.
	 * @param {Language} language
	 * @param {number} step
	 */
	ownScore(language, step) {
		const { puzzle, result } = this.timeline;
		const earlier = this.#byRounds.ownBoards.slice(0, this.roundsAt(step));
		const boards = [result.rows, ...earlier, this.rowsAt(step)];
		return puzzle.scoreOfBoards(language, boards);
	}

	/**
	 * The program's frame. Where the differing round ends, it also outlines the
	 * cells that the comparison's sentence is about, unless the focus has its own.
	 * @param {number} position
	 * @returns {Frame}
	 */
	ownFrameAt(position) {
		const frame = super.frameAt(position);
		const { differs } = this;
		if (!differs || position !== this.stepAfter(differs)) return frame;
		if (this.#isEndOfFocus(position)) return frame;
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
	 * @param {number} position
	 * @returns {Frame}
	 */
	frameAt(position) {
		const step = Math.ceil(position);
		const rightStep = this.rightStepAt(step);
		if (this.#rightRoundCountAt(step) === undefined) {
			return { ...this.#byRounds.frameAt(rightStep), overlay: undefined };
		}
		const frame = this.staticFrame(this.gridAt(step));
		const pair = this.#byRounds.pairAt(rightStep, this.#routedTileAt(step));
		return pair ? { ...frame, ...spotlightOn(pair) } : frame;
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
