// A reader's game on a solved board: the reader chooses each round's move, and
// the puzzle's `checkMove` compares it with the trace. Until the game ends, it
// says and draws nothing of the rounds to come.

/** @import { Language } from "../../locales/format.js" */
/** @import { Frame, MoveFeedback, Scene } from "../../puzzles/types.js" */
/** @import { Cell, Result } from "../../wasm/types.js" */

import { say } from "../../locales/player.js";
import { cellKey } from "../../puzzles/cells.js";
import { clamp } from "../../puzzles/numbers.js";
import { setStroke } from "../../puzzles/stroke.js";
import { drawOutline } from "../outline.js";
import { Replay, spotlightOn } from "../replay.js";
import { GameTimeline } from "./timeline.js";

/**
 * How a game ended: the reader solved it, or asked to be shown the answer.
 * @typedef {"solved" | "shown"} Ending
 */

/**
 * What it takes to resume a game. The page stores this through a reload.
 * @typedef {object} Progress
 * @property {number} turn
 * @property {number} mistakes
 * @property {number} hints
 * @property {Ending | undefined} ending
 * @property {Cell[]} chosen
 */

/** A chosen block has a ring. */
const MIN_RING_LINE_PX = 2;
/** A cell is as wide as this many of the ring's lines, or corner radii. */
const RING_LINES_PER_CELL = 12;
const RING_RADII_PER_CELL = 6;

export class Game extends Replay {
	/** How many rounds have been played. */
	turn = 0;
	mistakes = 0;
	hints = 0;
	/** @type {Ending | undefined} */
	ending;
	/**
	 * The blocks that have been chosen for this round, by `cellKey`.
	 * @type {Map<string, Cell>}
	 */
	chosen = new Map();
	/**
	 * The feedback on the latest move, or the latest hint.
	 * @type {MoveFeedback | undefined}
	 */
	said;

	/** @param {Result} result */
	constructor(result) {
		super(new GameTimeline(result, () => this));
	}

	/** The step on which the reader moves, or the last one once the game ends. */
	get step() {
		if (this.ending) return this.timeline.last;
		return this.timeline.lastStepOfRounds(this.turn);
	}

	/**
	 * Starts a turn afresh. The counts of mistakes and hints are kept.
	 * @param {number} turn
	 */
	goTo(turn) {
		this.turn = clamp(turn, 0, this.timeline.rounds);
		this.chosen = new Map();
		this.said = undefined;
		this.ending = undefined;
	}

	/** @returns {Progress} */
	get progress() {
		const { turn, mistakes, hints, ending } = this;
		return { turn, mistakes, hints, ending, chosen: [...this.chosen.values()] };
	}

	/**
	 * Goes on from some progress. Without any, it starts again.
	 * @param {Partial<Progress>} [progress]
	 */
	resume({ turn = 0, mistakes = 0, hints = 0, ending, chosen = [] } = {}) {
		this.goTo(turn);
		this.mistakes = mistakes;
		this.hints = hints;
		this.ending = ending;
		this.chosen = new Map(chosen.map((cell) => [cellKey(cell), cell]));
	}

	/**
	 * What a cell holds in the round that the reader is to play.
	 * @param {Cell} cell
	 */
	characterAt(cell) {
		return this.gridAfter(this.turn).characterAt(cell);
	}

	/** @param {Cell} cell */
	hasTileAt(cell) {
		return /[A-Z]/.test(this.characterAt(cell));
	}

	/** @param {Cell} cell */
	isChosen(cell) {
		return this.chosen.has(cellKey(cell));
	}

	/**
	 * The feedback goes, since it was about another choice.
	 * @param {Cell} cell
	 * @param {boolean} isChosen
	 */
	setChosen(cell, isChosen) {
		this.said = undefined;
		if (isChosen) this.chosen.set(cellKey(cell), cell);
		else this.chosen.delete(cellKey(cell));
	}

	giveUp() {
		this.ending = "shown";
	}

	/**
	 * Plays a move if it is right, and else says what is wrong with it.
	 * @param {Cell[]} cells none for "there is no move"
	 */
	move(cells) {
		const mistake = this.#checkMove(cells);
		if (mistake) {
			if (!this.#wasJustSaid(mistake)) this.mistakes++;
			this.said = mistake;
			return;
		}
		this.goTo(this.turn + 1);
		this.said = { key: "right" };
		// On an empty board, the reader need not say that there is no move.
		if (cells.length === 0 || this.#isBoardCleared) this.ending = "solved";
	}

	/**
	 * Says what would be wrong with the move as it stands, or that it is right.
	 */
	hint() {
		const chosen = [...this.chosen.values()];
		/** @type {MoveFeedback} */
		const approval = { key: chosen.length > 0 ? "all" : "no_more" };
		const hint = this.#checkMove(chosen) ?? approval;
		if (!this.#wasJustSaid(hint)) this.hints++;
		this.said = hint;
	}

	/** @param {Cell[]} cells */
	#checkMove(cells) {
		const { puzzle, result } = this.timeline;
		return puzzle.checkMove(result, this.turn, cells);
	}

	/**
	 * A mistake or a hint that only repeats the last one is not counted again.
	 * @param {MoveFeedback} feedback
	 */
	#wasJustSaid(feedback) {
		return JSON.stringify(feedback) === JSON.stringify(this.said);
	}

	get #isBoardCleared() {
		const { rounds, result } = this.timeline;
		if (this.turn !== rounds) return false;
		return !/[A-Z]/.test(result.finalRows.join(""));
	}

	/**
	 * The caption while the game is on: the round's question, or the feedback.
	 * @param {Language} language
	 */
	prompt(language) {
		const { pairs } = this.timeline.puzzle;
		const questionKey = pairs ? "game_which_pair" : "game_which_blocks";
		const question = say(language, questionKey, { round: this.turn + 1 });
		if (!this.said) return question;

		// Each message uses only some of these values.
		const { key, pair, cells } = this.said;
		const cell = cells?.[0];
		return say(language, `game_${key}`, {
			question,
			place: cell && say(language, "place", { row: cell[0], col: cell[1] }),
			tile: pair?.tile,
			routes: pair && pairs?.caption(language, pair),
		});
	}

	/**
	 * No pair can be pointed at during the game, since that shows if it is free.
	 * @override
	 * @param {number} step
	 */
	pairsAt(step) {
		return this.ending ? super.pairsAt(step) : [];
	}

	/**
	 * While the reader is to move, the frame has the choice so far and what the
	 * feedback is about. A right move is played with the usual frames.
	 * @override
	 * @param {number} position
	 * @returns {Frame}
	 */
	frameAt(position) {
		if (this.ending || position !== this.step) return super.frameAt(position);

		const { cells, pair } = this.said ?? {};
		/** @type {Frame} */
		const frame = {
			...this.staticFrame(this.gridAfter(this.turn)),
			cellsToKeepInView: cells,
			overlay: (scene) => {
				drawChosen(scene, this.chosen.values());
				drawOutline(scene, cells ?? []);
			},
		};
		return pair ? { ...frame, ...spotlightOn(pair) } : frame;
	}
}

/**
 * A ring inside each chosen block.
 * @param {Scene} scene
 * @param {Iterable<Cell>} cells
 */
function drawChosen({ context, theme, view }, cells) {
	const lineWidth = Math.max(
		MIN_RING_LINE_PX * view.unit,
		view.cell / RING_LINES_PER_CELL,
	);
	const side = view.cell - 2 * lineWidth;
	const radius = view.cell / RING_RADII_PER_CELL;
	context.globalAlpha = 1;
	setStroke(context, theme.text, lineWidth);
	context.beginPath();
	for (const [row, col] of cells) {
		const x = view.x + col * view.cell + lineWidth;
		const y = view.y + row * view.cell + lineWidth;
		context.roundRect(x, y, side, side, radius);
	}
	context.stroke();
}
