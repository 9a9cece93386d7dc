// Handles taps and drags on a game's board. A finger that goes up or down
// scrolls the page: the browser then cancels its pointer, and the choice is put
// back.

/** @import { Cell } from "../../wasm/types.js" */
/** @import { Player } from "../player.js" */
/** @import { Game } from "./game.js" */
/** @import { GameController } from "./index.js" */

import { cellsBetween } from "../../puzzles/grid.js";

/**
 * A press on the board that has not been let go.
 * @typedef {object} Gesture
 * @property {PointerEvent} start
 * @property {Cell} cell the last one that it reached
 * @property {Game["chosen"]} chosenBefore
 * @property {boolean} chooses whether it adds blocks to the choice. It takes
 *   them out if it began on a chosen one.
 * @property {boolean} isDrag
 */

/** A pointer that moves further than this is dragging, not tapping. */
const MAX_TAP_MOVE_PX = 8;

export class GamePointer {
	#player;
	#game;
	/** @type {Gesture | undefined} */
	#gesture;

	/**
	 * @param {Player} player
	 * @param {GameController} game
	 */
	constructor(player, game) {
		this.#player = player;
		this.#game = game;
	}

	/**
	 * The template makes this object the canvas's listener.
	 * @param {PointerEvent} event
	 */
	handleEvent(event) {
		if (event.type === "pointerdown") this.#start(event);
		if (event.type === "pointermove") this.#move(event);
		if (event.type === "pointerup") this.#finish();
		if (event.type === "pointercancel") this.#cancel();
	}

	/** @param {PointerEvent} event */
	#start(event) {
		this.#gesture = undefined;
		const cell = this.#player.stage.cellUnder(event);
		const isMainButton = event.button === 0;
		if (!cell || !isMainButton) return;
		const { replay } = this.#game;
		this.#gesture = {
			start: event,
			cell,
			chosenBefore: new Map(replay.chosen),
			chooses: !replay.isChosen(cell),
			isDrag: false,
		};
	}

	/** @param {PointerEvent} event */
	#move(event) {
		const gesture = this.#gesture;
		if (!gesture || event.buttons === 0) return;
		const { start } = gesture;
		const distancePx = Math.hypot(event.x - start.x, event.y - start.y);
		if (distancePx > MAX_TAP_MOVE_PX) gesture.isDrag = true;

		const { stage } = this.#player;
		// Pairs are only tapped, and a drag on a zoomed board pans it.
		const dragChooses = !this.#game.pairs && stage.zoom === 1;
		const cell = stage.cellUnder(event);
		if (!gesture.isDrag || !dragChooses || !cell) return;
		for (const crossed of cellsBetween(gesture.cell, cell)) {
			this.#game.setChosen(crossed, gesture.chooses);
		}
		gesture.cell = cell;
	}

	#finish() {
		const gesture = this.#gesture;
		this.#gesture = undefined;
		if (gesture && !gesture.isDrag) this.#game.press(gesture.cell);
	}

	#cancel() {
		const gesture = this.#gesture;
		this.#gesture = undefined;
		if (gesture) this.#game.restoreChoice(gesture.chosenBefore);
	}
}
