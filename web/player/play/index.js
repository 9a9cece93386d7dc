// Lets the reader make the moves, when the element has `mode="play"`.
//
// This file turns buttons and keys into calls on a `Game` (game.js), which
// checks each move and makes the frames. The player then goes to the game's
// step. pointer.js handles taps and drags, view.js has the buttons' templates,
// and timeline.js keeps captions from giving the moves away.

/** @import { Cell, Pair, Result } from "../../wasm/types.js" */
/** @import { Player } from "../player.js" */
/** @import { Progress } from "./game.js" */

import { isSameCell } from "../../puzzles/cells.js";
import { ARROWS } from "../stage.js";
import { Game } from "./game.js";
import { GamePointer } from "./pointer.js";
import { nameOfCell } from "./view.js";

/** The second press of a double click, tap or key press comes within this. */
const DOUBLE_PRESS_MS = 400;

export class GameController {
	/**
	 * True for a moment after the game opens, ends or goes to another round. The
	 * buttons then mean something new, so the second half of a double press must
	 * not press one: "Confirm" has become "No square", say.
	 */
	isSettling = false;
	#settlingTimer = 0;
	/**
	 * The cell that was last pressed, unless anything else was done since.
	 * @type {{ cell: Cell, timeMs: number } | undefined}
	 */
	#lastPress;
	#player;

	/**
	 * @param {Player} player
	 * @param {Result} result
	 */
	constructor(player, result) {
		this.#player = player;
		this.replay = new Game(result);
		this.pointer = new GamePointer(player, this);
		this.#startSettling();
	}

	/** Whether the reader is still to move. */
	get isOn() {
		return !this.replay.ending;
	}

	/** The pairs that are left, in a puzzle whose moves are pairs. */
	get pairs() {
		const { puzzle, result } = this.replay.timeline;
		return puzzle.pairs?.after(result, this.replay.turn);
	}

	// What the reader and the page can do.

	/** @param {number} turn */
	goTo(turn) {
		this.#change(() => this.replay.goTo(turn));
	}

	/** @param {Partial<Progress>} [progress] none starts the game again */
	resume(progress) {
		this.#change(() => this.replay.resume(progress));
	}

	takeBack() {
		this.goTo(this.replay.turn - 1);
	}

	hint() {
		this.#change(() => this.replay.hint());
	}

	showAnswer() {
		this.#change(() => this.replay.giveUp());
	}

	/** Plays the chosen blocks. With none, it says that there is no move. */
	confirm() {
		const chosen = [...this.replay.chosen.values()];
		this.#change(() => this.replay.move(chosen));
	}

	/**
	 * Plays the pair of a cell's tile, or adds its block to the choice or takes it
	 * out. A double press does that once.
	 * @param {Cell} cell
	 */
	press(cell) {
		const timeMs = performance.now();
		if (this.#repeatsLastPress(cell, timeMs)) return;
		if (this.pairs) this.#playPairNear(cell, this.pairs);
		else this.setChosen(cell, !this.replay.isChosen(cell));
		this.#lastPress = { cell, timeMs };
	}

	/**
	 * @param {Cell} cell
	 * @param {boolean} isChosen
	 */
	setChosen(cell, isChosen) {
		if (!this.replay.hasTileAt(cell)) return;
		this.#change(() => this.replay.setChosen(cell, isChosen));
	}

	/** @param {Game["chosen"]} chosen an earlier copy of the game's */
	restoreChoice(chosen) {
		this.#change(() => {
			this.replay.chosen = chosen;
		});
	}

	/**
	 * @param {Cell} cell
	 * @param {number} timeMs
	 */
	#repeatsLastPress(cell, timeMs) {
		const last = this.#lastPress;
		if (!last || !isSameCell(cell, last.cell)) return false;
		return timeMs - last.timeMs < DOUBLE_PRESS_MS;
	}

	/**
	 * @param {Cell} cell
	 * @param {Pair[]} pairs
	 */
	#playPairNear(cell, pairs) {
		const pair = this.#player.pointing.pairNear(cell, pairs);
		if (pair) this.#playPair(pair);
	}

	/** @param {Pair} pair */
	#playPair({ cells }) {
		this.#change(() => this.replay.move([cells[0]]));
	}

	// Keys.

	/**
	 * Whether a key only repeats the one before, by being held or pressed twice.
	 * @param {KeyboardEvent} event
	 */
	isRepeatedPress({ key, repeat, target }) {
		if (key !== "Enter" && key !== " ") return false;
		if (repeat) return true;
		if (!this.isSettling) return false;
		if (target instanceof HTMLButtonElement || !this.isOn) return true;
		// A quick reader may go straight on to the next move. Only an Enter that
		// would say "No square" is taken for the second of two.
		return key === "Enter" && !this.pairs && this.replay.chosen.size === 0;
	}

	/**
	 * What a key does during the game, in place of the player's own keys.
	 * @param {KeyboardEvent} event
	 * @returns {(() => void) | undefined}
	 */
	actionOfKey(event) {
		const { key, target } = event;
		const { pairs } = this;
		const letter = letterOf(event);
		const pair = pairs?.find(({ tile }) => tile === letter);
		if (pair) return () => this.#playPair(pair);

		// The board is the only thing to focus, besides the buttons.
		if (target instanceof HTMLButtonElement) return undefined;
		if (key === "Enter" && !pairs) return () => this.confirm();
		if (key === "Enter" || key === " " || ARROWS[key]) {
			return () => this.#useCursor(key);
		}
		return undefined;
	}

	/** @param {string} key an arrow moves the cursor, and any other presses */
	#useCursor(key) {
		const { stage, language } = this.#player;
		const cell = stage.moveCursor(key, this.replay.timeline);
		if (!ARROWS[key]) this.press(cell);
		// A change of the game lets the view follow the action again.
		stage.centreOn(cell);
		const name = nameOfCell(language, this.replay, cell);
		const place = this.replay.isChosen(cell) ? `${name} ✓` : name;
		this.#player.setUi({ place });
	}

	// Keeping the player in step.

	/**
	 * Changes the game, and has the player follow.
	 * @param {() => void} change
	 */
	#change(change) {
		const game = this.replay;
		const player = this.#player;
		const { turn, step, ending, said } = game;
		const hadFocus = player.hasFocus;
		this.#lastPress = undefined;
		change();

		const hasEndingChanged = game.ending !== ending;
		if (hasEndingChanged || game.turn !== turn) this.#startSettling();
		const wasRightMove = game.said !== said && game.said?.key === "right";
		this.#goToGameStep(wasRightMove ? step : game.step);
		if (!hasEndingChanged) return;

		// The button that had the focus may have gone.
		if (hadFocus) player.focusBoard();
		// A game that is resumed already solved had no move, and fires no event.
		if (wasRightMove) player.listeners.onSolved(game);
	}

	/** @param {number} firstStep the steps from this one on are played */
	#goToGameStep(firstStep) {
		const { playback } = this.#player;
		const { step } = this.replay;
		playback.last = step;
		playback.seek(firstStep);
		if (firstStep < step) playback.play();
	}

	#startSettling() {
		this.isSettling = true;
		clearTimeout(this.#settlingTimer);
		this.#settlingTimer = window.setTimeout(() => {
			this.isSettling = false;
			this.#player.render();
		}, DOUBLE_PRESS_MS);
	}
}

/**
 * The capital letter of a key, if it has one. With the Korean keyboard on,
 * `key` is Hangul, so `code` gives the letter.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
	if (/^[a-z]$/i.test(key)) return key.toUpperCase();
	return code.match(/^Key(.)/)?.[1];
}
