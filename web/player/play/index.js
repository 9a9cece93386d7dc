// Lets the reader make the moves, when the element has `mode="play"`.
//
// This file turns buttons, taps, drags and keys into calls on a `Game`
// (game.js), which checks each move and makes the frames. The player then goes
// to the game's step. timeline.js keeps captions from giving the moves away.

/** @import { Language } from "../../locales/format.js" */
/** @import { Cell, Result } from "../../wasm/types.js" */
/** @import { Player } from "../player.js" */
/** @import { Progress } from "./game.js" */

import { say } from "../../locales/player.js";
import { cellsBetween } from "../../puzzles/grid.js";
import { adoptStyle, make } from "../controls.js";
import { ARROWS } from "../stage.js";
import { Game } from "./game.js";
import css from "./style.css?inline";

/** A pointer that moves further than this is dragging, not tapping. */
const MAX_TAP_MOVE_PX = 8;
/**
 * A screen reader gets a button for each block, up to the size of the judge's
 * largest Friends4 board. The arrow keys reach the rest of a larger one.
 */
const MAX_BUTTONS = 900;
/** The second tap of a double one comes within this. */
const DOUBLE_TAP_MS = 400;

export class PlayView {
	#player;
	#onEnding;
	/** @type {Language} */
	#language = "en";
	#buttons = {
		back: make("button", ""),
		hint: make("button", ""),
		answer: make("button", ""),
		confirm: make("button", "confirm"),
	};
	#bar = make("div", "moves", ...Object.values(this.#buttons));
	#listeners = new AbortController();
	/** The turn that the canvas's hidden tile buttons were made for, or -1. */
	#turnOfTileButtons = -1;

	/**
	 * @param {Player} player
	 * @param {Result} result
	 * @param {(game: Game) => void} onEnding called when a game ends or starts
	 *   again
	 */
	constructor(player, result, onEnding) {
		this.#player = player;
		this.#onEnding = onEnding;
		this.replay = new Game(result);
		const { back, hint, answer, confirm } = this.#buttons;
		const game = this.replay;
		back.onclick = () => this.goTo(game.turn - 1);
		hint.onclick = () => this.#changeGame(() => game.hint());
		confirm.onclick = () => this.#confirm();
		answer.onclick = () =>
			this.#changeGame(() => {
				if (game.ending) game.resume();
				else game.ending = "shown";
			});
	}

	/** Whether the reader is still to move. */
	get isOn() {
		return !this.replay.ending;
	}

	open() {
		const { controls } = this.#player;
		adoptStyle(/** @type {ShadowRoot} */ (controls.canvas.getRootNode()), css);
		controls.part("controls").after(this.#bar);
		this.#listen();
		this.#ignoreDoubleTap();
	}

	/**
	 * Makes the buttons ignore taps for a moment. They have just appeared or
	 * changed meaning, so the second half of a double tap must not press one.
	 */
	#ignoreDoubleTap() {
		this.#bar.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
	}

	close() {
		this.#listeners.abort();
		this.#bar.remove();
		this.#updateAccessibility(false);
	}

	/** @param {number} turn */
	goTo(turn) {
		this.#changeGame(() => this.replay.goTo(turn));
	}

	/** @param {Partial<Progress>} [progress] */
	resume(progress) {
		this.#changeGame(() => this.replay.resume(progress));
	}

	/**
	 * Changes the game, and has the player follow. A right move is animated,
	 * and any other change is shown at once.
	 * @param {() => void} change
	 */
	#changeGame(change) {
		const [game, { playback, controls }] = [this.replay, this.#player];
		const [{ step, ending, said }, hadFocus] = [
			game,
			controls.part("player").matches(":focus-within"),
		];
		change();
		playback.last = game.step;
		const isPlayed =
			game.said !== said && game.said?.key === "right" && game.step > step;
		playback.seek(isPlayed ? step : game.step);
		if (isPlayed) playback.play();
		if (isPlayed || game.ending !== ending) this.#ignoreDoubleTap();
		if (game.ending === ending) return;
		this.#onEnding(game);
		// The button that had the focus may have gone.
		if (hadFocus) controls.part("stage").focus({ preventScroll: true });
	}

	#confirm() {
		this.#changeGame(() => this.replay.move([...this.replay.chosen.values()]));
	}

	/** @param {Cell} cell */
	#characterAt(cell) {
		return this.replay.gridAfter(this.replay.turn).characterAt(cell);
	}

	/**
	 * Plays a pair, or adds a block to the choice or takes it out.
	 * @param {Cell} cell
	 */
	#pick(cell, isChosen = !this.replay.chosen.has(String(cell))) {
		const game = this.replay;
		if (this.#characterAt(cell) < "A") return;
		this.#changeGame(() => {
			if (game.timeline.puzzle.pairs) return game.move([cell]);
			game.said = undefined;
			if (isChosen) game.chosen.set(String(cell), cell);
			else game.chosen.delete(String(cell));
		});
	}

	#pairs() {
		const { puzzle, result } = this.replay.timeline;
		return puzzle.pairs?.after(result, this.replay.turn);
	}

	/** @param {Cell} cell */
	#nameOf([row, col]) {
		return `${this.#characterAt([row, col])}, ${say(this.#language, "place", { row, col })}`;
	}

	/**
	 * What a key does in place of the player's own keys.
	 * @param {KeyboardEvent} event
	 * @returns {(() => unknown) | undefined}
	 */
	actionOf({ key, code, target }) {
		const { stage, controls } = this.#player;
		// With the Korean keyboard on, `key` is Hangul, so `code` gives the letter.
		const letter = /^[a-z]$/i.test(key)
			? key.toUpperCase()
			: code.match(/^Key(.)/)?.[1];
		const pair = this.#pairs()?.find(({ tile }) => tile === letter);
		if (pair) return () => this.#pick(pair.cells[0]);
		if (
			key === "Enter" &&
			!this.#pairs() &&
			!(target instanceof HTMLButtonElement)
		)
			return () => this.#confirm();
		if (
			!(key === " " || key === "Enter" || ARROWS[key]) ||
			target !== controls.part("stage")
		)
			return undefined;
		return () => {
			const cell = stage.moveCursor(key, this.replay.timeline);
			if (!ARROWS[key]) this.#pick(cell);
			stage.centreOn(cell);
			controls.write(
				"place",
				this.#nameOf(cell) + (this.replay.chosen.has(String(cell)) ? " ✓" : ""),
			);
		};
	}

	/**
	 * Handles taps and drags on the board. A finger that goes up or down scrolls
	 * the page: the browser then cancels its pointer, and the choice is put back.
	 */
	#listen() {
		const [{ stage }, game] = [this.#player, this.replay];
		/** @type {{ start: PointerEvent, last: Cell, before: Game["chosen"], adds: boolean, hasMoved?: boolean } | undefined} */
		let drag;
		/**
		 * @param {"pointerdown" | "pointermove" | "pointerup" | "pointercancel"} type
		 * @param {(event: PointerEvent, cell?: Cell) => void} listener
		 */
		const on = (type, listener) =>
			stage.canvas.addEventListener(
				type,
				(event) => this.isOn && listener(event, stage.cellUnder(event)),
				this.#listeners,
			);
		on("pointerdown", (start, last) => {
			const before = new Map(game.chosen);
			drag =
				last && !start.button
					? { start, last, before, adds: !before.has(String(last)) }
					: undefined;
		});
		on("pointermove", ({ x, y, buttons }, cell) => {
			if (!drag || !buttons) return;
			drag.hasMoved ||=
				Math.hypot(x - drag.start.x, y - drag.start.y) > MAX_TAP_MOVE_PX;
			if (!drag.hasMoved || !cell || this.#pairs() || stage.zoom > 1) return;
			for (const crossed of cellsBetween(drag.last, cell))
				this.#pick(crossed, drag.adds);
			drag.last = cell;
		});
		on("pointerup", () => {
			const pairs = this.#pairs();
			const cell =
				drag &&
				!drag.hasMoved &&
				(pairs ? this.#player.pairNear(drag.last, pairs)?.cells[0] : drag.last);
			drag = undefined;
			if (cell) this.#pick(cell);
		});
		on("pointercancel", () => {
			this.#changeGame(() => (game.chosen = drag?.before ?? game.chosen));
			drag = undefined;
		});
	}

	/**
	 * While a game is on, the board is a control, and a screen reader finds a
	 * button for each tile in it.
	 * @param {boolean} isOn
	 */
	#updateAccessibility(isOn) {
		const { controls } = this.#player;
		controls.part("player").classList.toggle("playing", isOn);
		controls.part("stage").role = isOn ? "application" : "img";
		controls.part("place").ariaLive = isOn ? "polite" : null;
		if (isOn && this.#turnOfTileButtons === this.replay.turn) return;
		this.#turnOfTileButtons = isOn ? this.replay.turn : -1;
		const { height, width } = this.replay.timeline;
		const allCells = Array.from(
			{ length: Math.min(height * width, MAX_BUTTONS) },
			(_, index) => [Math.floor(index / width), index % width],
		);
		const cells = /** @type {Cell[]} */ (
			isOn ? (this.#pairs()?.flatMap((pair) => pair.cells) ?? allCells) : []
		);
		const buttonFor = (/** @type {Cell} */ cell) =>
			Object.assign(make("button", "", this.#nameOf(cell)), {
				tabIndex: -1,
				value: cell,
				onclick: () => this.#pick(cell),
			});
		controls.canvas.replaceChildren(
			...cells.filter((cell) => this.#characterAt(cell) >= "A").map(buttonFor),
		);
	}

	/** @param {Language} language */
	update(language) {
		const [{ controls }, { turn, chosen }, { isOn }] = [
			this.#player,
			this.replay,
			this,
		];
		const { back, hint, answer, confirm } = this.#buttons;
		const hasPairs = !!this.#pairs();
		if (language !== this.#language) this.#turnOfTileButtons = -1;
		this.#language = language;
		this.#updateAccessibility(isOn);
		if (isOn)
			controls.part("stage").ariaLabel = say(
				language,
				hasPairs ? "game_pair_keys" : "game_block_keys",
			);
		for (const tile of hasPairs
			? []
			: controls.canvas.querySelectorAll("button"))
			tile.ariaPressed = String(chosen.has(tile.value));
		back.textContent = say(language, "game_back");
		hint.textContent = say(language, "game_hint");
		answer.textContent = say(language, isOn ? "game_answer" : "game_again");
		confirm.textContent = say(
			language,
			hasPairs
				? "game_no_pair"
				: chosen.size
					? "game_confirm"
					: "game_no_square",
		);
		back.hidden = hint.hidden = confirm.hidden = !isOn;
		back.ariaDisabled = String(turn === 0);
	}
}
