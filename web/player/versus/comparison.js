// A user's own play beside the right play, on the right play's steps.
//
// The own play is known only by its board after each round. So it borrows the
// right play's frames while the two agree. After that it has no motion: its
// board changes at the last step of each round.

/** @import { Language } from "../../locales/format.js" */
/** @import { Frame, PuzzleModule } from "../../puzzles/types.js" */
/** @import { Cell, Result } from "../../wasm/types.js" */
/** @import { Versus } from "../presentation.js" */
/** @import { FirstDifference } from "./outcome.js" */

import { say } from "../../locales/player.js";
import { Grid } from "../../puzzles/grid.js";
import { isBlocked } from "../../puzzles/pairs.js";
import { drawOutline } from "../outline.js";
import { Replay, spotlightOn } from "../replay.js";
import { Timeline } from "../timeline.js";
import { parseLabel, readOwnPlay } from "./attribute.js";
import { Outcome } from "./outcome.js";

/**
 * The own play's board at a step.
 * @typedef {object} OwnBoard
 * @property {string[]} rows
 * @property {Grid} grid
 * @property {Cell[]} differingCells those unlike the right board. In mid-round
 *   there are none, since only the right play is then under way.
 */

/**
 * Two boards are stacked if each has at least this many columns, and is at
 * least this many times as wide as it is high.
 */
const MIN_WIDE_COLUMNS = 7;
const MIN_WIDE_ASPECT_RATIO = 2;

export class Comparison extends Replay {
	/** The right play's steps. `timeline` adds those of any extra own rounds. */
	#rightTimeline;
	#ownPlay;
	/** @type {FirstDifference | undefined} */
	#difference;
	#outcome;
	/**
	 * The own board that was last asked for, since each frame of a step asks
	 * again.
	 * @type {{ step: number, board: OwnBoard } | undefined}
	 */
	#cache;

	/**
	 * Throws `bad_versus` if the other play does not fit the board.
	 * @param {Result} result
	 * @param {Versus} versus
	 */
	constructor(result, versus) {
		const ownPlay = readOwnPlay(versus, result);
		const rightTimeline = new Timeline(result);
		const puzzle = withExtraRounds(rightTimeline, ownPlay.boards.length);
		super(new Timeline(result, puzzle));
		this.#rightTimeline = rightTimeline;
		this.#ownPlay = ownPlay;
		this.#difference = this.#findFirstDifference();
		this.#outcome = new Outcome(ownPlay, result.answer, this.#difference);

		// Once the plays differ, a step's caption is true of the right one only.
		this.timeline.labelCaption = (language, step, caption) => {
			const isExtraRound = step > rightTimeline.last;
			if (this.isSharedAt(step) || isExtraRound) return caption;
			return say(language, "of_right", { caption });
		};
	}

	/** @returns {FirstDifference | undefined} */
	#findFirstDifference() {
		const { puzzle, result, rounds } = this.#rightTimeline;
		const { boards, returned } = this.#ownPlay;
		for (let round = 0; round < Math.max(boards.length, rounds); round++) {
			const own = boards.at(round);
			const right =
				round < rounds ? this.#rightRowsAfter(round + 1) : undefined;
			if (own?.join() === right?.join()) continue;

			const before = this.#rightRowsAfter(round);
			const differingRound = { round, before, own, right, returned };
			const difference = puzzle.describeDifference(result, differingRound);
			return { ...difference, round: round + 1 };
		}
		return undefined;
	}

	/**
	 * The right board after some rounds, or its last board if it has fewer. After
	 * no rounds, floating blocks have already fallen.
	 * @param {number} roundCount
	 */
	#rightRowsAfter(roundCount) {
		const playedCount = Math.min(roundCount, this.#rightTimeline.rounds);
		return this.gridAfter(playedCount).rows();
	}

	/**
	 * The own board after some rounds, or its last board if it has fewer.
	 * @param {number} roundCount
	 */
	#ownRowsAfter(roundCount) {
		const { boards } = this.#ownPlay;
		const playedCount = Math.min(roundCount, boards.length);
		if (playedCount === 0) return this.#rightRowsAfter(0);
		return boards[playedCount - 1];
	}

	// The outcome.

	/**
	 * The first round, from 1, that ends on different boards. Null if none does.
	 */
	get differs() {
		return this.#difference?.round ?? null;
	}

	get isRight() {
		return this.#outcome.isRight;
	}

	get isCrossed() {
		return this.#outcome.isCrossed;
	}

	/** @param {string | undefined} label the own play's title */
	setLabel(label) {
		this.#ownPlay.label = parseLabel(label);
	}

	/** @param {Language} language */
	titles(language) {
		return this.#outcome.titles(language);
	}

	/** @param {Language} language */
	sentence(language) {
		return this.#outcome.sentence(language);
	}

	// Steps and rounds.

	/**
	 * The step that ends a round of either play.
	 * @param {number} round from 1
	 */
	stepAfter(round) {
		const right = this.#rightTimeline;
		const extraRounds = round - right.rounds;
		if (extraRounds > 0) return right.last + extraRounds;
		return right.lastStepOfRounds(round);
	}

	/**
	 * How many rounds of the longer play are done at a step.
	 * @param {number} step
	 */
	roundsAt(step) {
		const right = this.#rightTimeline;
		const extraRounds = step - right.last;
		if (extraRounds > 0) return right.rounds + extraRounds;
		return right.roundsDone(step);
	}

	/** @param {number} step */
	#isRoundEnd(step) {
		const roundsDone = this.roundsAt(step);
		return roundsDone > 0 && step === this.stepAfter(roundsDone);
	}

	/** The step that the player opens on: where the difference shows, if any. */
	get opening() {
		return this.differs ? this.stepAfter(this.differs) : this.timeline.last;
	}

	/**
	 * If the own play takes a wrong pair, the step at which each play has chosen
	 * its pair and shows the routes. Otherwise it is `opening`.
	 */
	get choosing() {
		return this.#difference?.takenPair ? this.opening - 1 : this.opening;
	}

	/**
	 * Whether both plays are still alike at a step.
	 * @param {number} step
	 */
	isSharedAt(step) {
		const { differs } = this;
		if (!differs) return true;
		// An own play that only goes on too long shares all the right play's steps.
		if (differs > this.#rightTimeline.rounds) return step < this.opening;
		return step <= this.stepAfter(differs - 1);
	}

	// The two boards.

	/** The own play's board after each of its rounds. */
	get ownBoards() {
		return this.#ownPlay.boards;
	}

	/** Whether two such boards fit better one above the other. */
	get isWide() {
		const { width, height } = this.timeline;
		return width >= MIN_WIDE_COLUMNS && width >= MIN_WIDE_ASPECT_RATIO * height;
	}

	/**
	 * @param {number} step
	 * @returns {OwnBoard}
	 */
	ownBoardAt(step) {
		if (this.#cache?.step !== step) {
			this.#cache = { step, board: this.#makeOwnBoard(step) };
		}
		return this.#cache.board;
	}

	/**
	 * @param {number} step
	 * @returns {OwnBoard}
	 */
	#makeOwnBoard(step) {
		const right = this.#rightTimeline;
		const roundsDone = this.roundsAt(step);
		const rows = this.#ownRowsAfter(roundsDone);
		const isPastRightRounds = step > right.lastStepOfRounds(right.rounds);
		const isComparable =
			roundsDone > 0 && (isPastRightRounds || this.#isRoundEnd(step));
		const differingCells = isComparable
			? findDifferingCells(rows, this.#rightRowsAfter(roundsDone))
			: [];
		return { rows, grid: Grid.fromRows(rows), differingCells };
	}

	/**
	 * The own play's answer so far, going by its boards.
	 * @param {Language} language
	 * @param {number} step
	 */
	ownScore(language, step) {
		if (this.isSharedAt(step)) return this.timeline.score(language, step);
		const { puzzle, result } = this.timeline;
		const boards = this.#ownPlay.boards.slice(0, this.roundsAt(step));
		return puzzle.scoreOfBoards(language, [result.rows, ...boards]);
	}

	/**
	 * The cells of the own board that the sentence is about, if this is the step
	 * that it is about.
	 * @param {number} step
	 */
	#sentenceCellsAt(step) {
		return step === this.opening ? this.#difference?.cells : undefined;
	}

	/**
	 * The right play's frame.
	 * @override
	 * @param {number} position
	 * @returns {Frame}
	 */
	frameAt(position) {
		// This comes first, since it may replay the grid that the frame will hold.
		const outlined = this.#rightOutlineAt(position);
		const frame = super.frameAt(position);
		return { ...frame, overlay: (scene) => drawOutline(scene, outlined) };
	}

	/**
	 * The cells to outline on the right board.
	 * @param {number} position
	 */
	#rightOutlineAt(position) {
		if (!Number.isInteger(position) || this.isSharedAt(position)) return [];
		// Where the sentence points at cells of the own board, a second set of
		// cells would only confuse.
		if (this.#sentenceCellsAt(position)) return [];
		return this.ownBoardAt(position).differingCells;
	}

	/**
	 * The own play's frame.
	 * @param {number} position
	 * @returns {Frame}
	 */
	ownFrameAt(position) {
		const difference = this.#difference;
		if (!difference || this.isSharedAt(Math.ceil(position))) {
			return super.frameAt(position);
		}
		const step = Math.floor(position);
		return (
			this.#givenRouteFrame(step, difference) ??
			this.#takenPairFrame(step, difference) ??
			this.#ownBoardFrame(position)
		);
	}

	/**
	 * Shows the route that `versus-routes` gives for the step's round, on the
	 * board before that round.
	 * @param {number} step
	 * @param {FirstDifference} difference
	 * @returns {Frame | undefined}
	 */
	#givenRouteFrame(step, { round: differingRound, takenPair }) {
		const isRoundEnd = this.#isRoundEnd(step);
		const round = this.roundsAt(step) + (isRoundEnd ? 0 : 1);
		if (round < differingRound) return undefined;
		// A route that breaks the rules is the whole mistake, so it stays on show
		// at its round's end. Any other gives way to the board after the round.
		const breaksRules =
			round === differingRound && takenPair && isBlocked(takenPair);
		if (isRoundEnd && !breaksRules) return undefined;

		const path = this.#ownPlay.routes.at(round - 1);
		if (!path) return undefined;
		const grid = Grid.fromRows(this.#ownRowsBefore(round));
		const ends = [path[0], path[path.length - 1]];
		return { ...this.staticFrame(grid), path, inPlay: ends, spotlight: 1 };
	}

	/**
	 * The own board that a round is played on, or the starting board if the own
	 * play does not get that far.
	 * @param {number} round from 1
	 */
	#ownRowsBefore(round) {
		return this.#ownPlay.boards[round - 2] ?? this.#rightRowsAfter(0);
	}

	/**
	 * While the own play takes its wrong pair, shows the routes that the rules
	 * allow that pair. They show why it could or could not go.
	 * @param {number} step
	 * @param {FirstDifference} difference
	 * @returns {Frame | undefined}
	 */
	#takenPairFrame(step, { takenPair }) {
		if (!takenPair) return undefined;
		if (step >= this.opening || this.#isRoundEnd(step)) return undefined;
		const { grid } = this.ownBoardAt(step);
		return { ...this.staticFrame(grid), ...spotlightOn(takenPair) };
	}

	/**
	 * The own board, with its wrong cells outlined while the step rests.
	 * @param {number} position
	 * @returns {Frame}
	 */
	#ownBoardFrame(position) {
		const step = Math.floor(position);
		const { grid, differingCells } = this.ownBoardAt(step);
		const wrongCells = this.#sentenceCellsAt(step) ?? differingCells;
		const outlined = position === step ? wrongCells : [];
		return {
			...this.staticFrame(grid),
			overlay: (scene) => drawOutline(scene, outlined),
		};
	}
}

/**
 * The puzzle, with one more step at its end for each round that the own play
 * has beyond the right play's. The phase of such a step is the round's number,
 * such as "4".
 * @param {Timeline} rightTimeline
 * @param {number} ownRoundCount
 * @returns {PuzzleModule}
 */
function withExtraRounds(rightTimeline, ownRoundCount) {
	const { puzzle, result } = rightTimeline;
	const lastRightStep = rightTimeline.stepAt(rightTimeline.last);
	const phasesAfter = [...puzzle.phasesAfter(result)];
	for (let round = rightTimeline.rounds + 1; round <= ownRoundCount; round++) {
		phasesAfter.push(String(round));
	}
	return {
		...puzzle,
		phasesAfter: () => phasesAfter,
		action(_result, step, progress) {
			if (isExtraPhase(step.phase)) return {};
			return puzzle.action(result, step, progress);
		},
		caption(language, _result, moment) {
			const { phase, round } = moment;
			if (isExtraPhase(phase)) return say(language, "extra", { round: phase });
			// The right play gives its answer where it ends, though steps may follow.
			const isLast =
				phase === lastRightStep.phase && round === lastRightStep.round;
			return puzzle.caption(language, result, { ...moment, isLast });
		},
	};
}

/** @param {string} phase */
function isExtraPhase(phase) {
	return Number(phase) > 0;
}

/**
 * @param {string[]} ownRows
 * @param {string[]} rightRows of the same size
 */
function findDifferingCells(ownRows, rightRows) {
	/** @type {Cell[]} */
	const cells = [];
	for (const [row, ownText] of ownRows.entries()) {
		const rightText = rightRows[row];
		if (ownText === rightText) continue;
		for (let col = 0; col < ownText.length; col++) {
			if (ownText[col] !== rightText[col]) cells.push([row, col]);
		}
	}
	return cells;
}
