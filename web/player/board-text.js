// The board as text, for a screen reader and for copying.

/** @import { Language } from "../locales/format.js" */
/** @import { Replay } from "./replay.js" */

import { say } from "../locales/player.js";

/**
 * As much of a replay as it takes to write its boards down.
 * @typedef {Pick<Replay, "timeline" | "gridAt">} Boards
 */

/**
 * A screen reader gets the board as text up to this size, which is that of the
 * judge's largest board.
 */
export const MAX_CELLS_AS_TEXT = 10_000;
/**
 * Laying out the text of a larger board would hold up a frame, so that text
 * waits until the position has rested for a moment.
 */
const MAX_CELLS_AT_ONCE = 900;
const DELAY_MS = 200;

/**
 * @param {Boards | undefined} replay
 * @param {number} step
 */
export function textOfBoard(replay, step) {
	return replay?.gridAt(step).rows().join("\n") ?? "";
}

export class BoardText {
	text = "";
	#timer = 0;
	#onLateChange;

	/** @param {() => void} onLateChange called when `text` changes by itself */
	constructor(onLateChange) {
		this.#onLateChange = onLateChange;
	}

	/**
	 * @param {Boards | undefined} replay
	 * @param {number} step
	 * @param {Language} language
	 */
	show(replay, step, language) {
		clearTimeout(this.#timer);
		const { height = 0, width = 0 } = replay?.timeline ?? {};
		const cellCount = height * width;
		if (cellCount > MAX_CELLS_AS_TEXT) {
			this.text = say(language, "too_large");
		} else if (cellCount <= MAX_CELLS_AT_ONCE) {
			this.showWhole(replay, step);
		} else {
			this.#timer = window.setTimeout(() => {
				this.showWhole(replay, step);
				this.#onLateChange();
			}, DELAY_MS);
		}
	}

	/**
	 * Takes the board's text at once, whatever its size.
	 * @param {Boards | undefined} replay
	 * @param {number} step
	 */
	showWhole(replay, step) {
		this.text = textOfBoard(replay, step);
	}
}
