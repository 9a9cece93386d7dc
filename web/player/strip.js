// The row of thumbnails under the slider: the start, and the board after each
// round.

/** @import { Language } from "../locales/format.js" */
/** @import { Timeline } from "./timeline.js" */

import { say } from "../locales/player.js";
import { Replay } from "./replay.js";
import { thumbnail } from "./thumbnail.js";

/**
 * A longer game has thumbnails of only some rounds. The slider reaches them
 * all.
 */
const MAX_ROUNDS = 40;
/**
 * Thumbnails are drawn for this long at a time, so as not to hold up animation.
 */
const SLICE_MS = 4;
/** Thumbnails wait this long, so that the board itself is drawn first. */
const DELAY_MS = 60;

export class Strip {
	#root;
	#timer = 0;
	/** @type {{ language?: Language, timeline?: Timeline }} */
	#shown = {};

	/**
	 * @param {HTMLElement} root
	 * @param {(step: number) => void} seek
	 */
	constructor(root, seek) {
		this.#root = root;
		root.onclick = ({ target }) => {
			const button = target instanceof Element && target.closest("button");
			if (button) seek(Number(button.value));
		};
	}

	/**
	 * @param {Language} language
	 * @param {Timeline | undefined} timeline none empties it
	 * @param {string[]} colours
	 */
	load(language, timeline, colours) {
		if (language === this.#shown.language && timeline === this.#shown.timeline)
			return;
		this.#shown = { language, timeline };
		clearTimeout(this.#timer);
		this.#root.replaceChildren();
		if (!timeline || timeline.rounds === 0) return;
		const { puzzle, result, rounds } = timeline;
		const count = Math.min(rounds, MAX_ROUNDS);
		const replay = new Replay(timeline);
		const undrawn = Array.from({ length: count + 1 }, (_, index) => {
			const round = Math.round((index * rounds) / count);
			const step = round && timeline.lastStepOfRounds(round);
			const image = Object.assign(new Image(), { alt: "" });
			const button = Object.assign(document.createElement("button"), {
				type: "button",
				value: String(step),
			});
			const name = say(language, "thumbnail", {
				round,
				detail: round && puzzle.roundDetail(result, round - 1),
			});
			button.append(image, round ? name : say(language, "start"));
			this.#root.append(button);
			return { image, step };
		});
		const drawSome = () => {
			const deadline = performance.now() + SLICE_MS;
			for (
				let next = undrawn.shift();
				next;
				next = performance.now() < deadline ? undrawn.shift() : undefined
			)
				next.image.src = thumbnail(
					replay.gridAt(next.step),
					replay.letters,
					colours,
				);
			if (undrawn.length > 0)
				this.#timer = window.setTimeout(drawSome, 2 * SLICE_MS);
		};
		this.#timer = window.setTimeout(drawSome, DELAY_MS);
	}

	/**
	 * Highlights the thumbnail of the round that a step belongs to, and keeps it
	 * in sight.
	 * @param {number} step
	 */
	update(step) {
		const buttons = [...this.#root.querySelectorAll("button")];
		const current =
			buttons.find(({ value }) => Number(value) >= step) ?? buttons.at(-1);
		if (!current || current.ariaCurrent === "true") return;
		for (const button of buttons)
			button.ariaCurrent = String(button === current);
		// Only the strip scrolls. `scrollIntoView` would move the page too.
		// Measuring before the frame would cost a layout.
		requestAnimationFrame(() => {
			this.#root.scrollLeft =
				current.offsetLeft - (this.#root.clientWidth - current.offsetWidth) / 2;
		});
	}
}
