// The row of thumbnails under the slider: the start, and the board after each
// round. `Strip` draws their pictures, and `stripView` is their template.

/** @import { BoardState } from "./state.js" */
/** @import { Timeline } from "./timeline.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { say } from "../locales/player.js";
import { isInRange } from "./framing.js";
import { Replay } from "./replay.js";
import { thumbnail } from "./thumbnail.js";

/**
 * @typedef {object} Thumbnail
 * @property {number} round how many rounds are done
 * @property {number} step
 * @property {string} [picture] a data URL, once it has been drawn
 */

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
	/** @type {Thumbnail[]} */
	thumbnails = [];
	/** @type {Timeline | undefined} */
	#timeline;
	#timer = 0;
	#onDrawn;

	/** @param {() => void} onDrawn called when more pictures have been drawn */
	constructor(onDrawn) {
		this.#onDrawn = onDrawn;
	}

	/**
	 * @param {Timeline | undefined} timeline none empties the strip
	 * @param {string[]} colours
	 */
	show(timeline, colours) {
		if (timeline === this.#timeline) return;
		this.#timeline = timeline;
		clearTimeout(this.#timer);
		this.thumbnails = [];
		if (!timeline || timeline.rounds === 0) return;

		this.thumbnails = chooseThumbnails(timeline);
		const start = () => this.#drawSome(new Replay(timeline), colours);
		this.#timer = window.setTimeout(start, DELAY_MS);
	}

	/**
	 * @param {Replay} replay
	 * @param {string[]} colours
	 */
	#drawSome(replay, colours) {
		const deadline = performance.now() + SLICE_MS;
		for (const item of this.thumbnails) {
			if (item.picture) continue;
			const grid = replay.gridAt(item.step);
			item.picture = thumbnail(grid, replay.letters, colours);
			if (performance.now() < deadline) continue;
			const goOn = () => this.#drawSome(replay, colours);
			this.#timer = window.setTimeout(goOn, 2 * SLICE_MS);
			break;
		}
		this.#onDrawn();
	}
}

/**
 * The start, and rounds that are evenly spread from there to the last.
 * @param {Timeline} timeline
 */
function chooseThumbnails(timeline) {
	const count = Math.min(timeline.rounds, MAX_ROUNDS);
	/** @type {Thumbnail[]} */
	const thumbnails = [{ round: 0, step: 0 }];
	for (let index = 1; index <= count; index++) {
		const round = Math.round((index * timeline.rounds) / count);
		thumbnails.push({ round, step: timeline.lastStepOfRounds(round) });
	}
	return thumbnails;
}

/** @param {BoardState} state */
export function stripView(state) {
	const { language, step, framing } = state;
	const thumbnails = state.thumbnails.filter((item) =>
		isInRange(framing, item.step),
	);
	if (thumbnails.length === 0) return nothing;
	const ofThisRound = thumbnails.find((item) => item.step >= step);
	const current = ofThisRound ?? thumbnails.at(-1);
	const buttons = thumbnails.map((item) => {
		const isCurrent = item === current;
		return guard([item, item.picture, isCurrent, language], () =>
			thumbnailButton(state, item, isCurrent),
		);
	});
	return html`<div class="strip" role="group" aria-label=${say(language, "strip")}>
		${buttons}
	</div>`;
}

/**
 * @param {BoardState} state
 * @param {Thumbnail} item
 * @param {boolean} isCurrent
 */
function thumbnailButton(state, { round, step, picture }, isCurrent) {
	return html`<button
		type="button"
		aria-current=${isCurrent}
		@click=${() => state.actions.seek(step)}
	><img alt="" src=${picture ?? nothing}>${nameOfRound(state, round)}</button>`;
}

/**
 * @param {BoardState} state
 * @param {number} round
 */
function nameOfRound({ language, replay }, round) {
	if (round === 0) return say(language, "start");
	const { puzzle, result } = replay.timeline;
	const detail = puzzle.roundDetail(result, round - 1);
	return say(language, "thumbnail", { round, detail });
}
