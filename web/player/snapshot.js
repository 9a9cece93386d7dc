// A copy of what a player shows. Pictures and GIFs are drawn from it, on other
// canvases, while the player itself goes on.

/** @import { Language } from "../locales/format.js" */
/** @import { Result } from "../wasm/types.js" */
/** @import { TileTrace } from "./element.js" */

import { playerOf } from "./element.js";
import { Notes } from "./notes/index.js";
import { makeReplays } from "./subject.js";
import { captionKey } from "./timeline.js";

export class Snapshot {
	#replay;
	/** The pair that was pointed at, on the step that was on show. */
	#pointedPair;

	/**
	 * @param {TileTrace} element
	 * @param {Result} result the one that the element shows
	 */
	constructor(element, result) {
		const player = playerOf(element);
		const { presentation } = player;
		const { replay, versus, walk } = makeReplays(result, presentation);
		this.#replay = replay;
		this.comparison = versus?.replay;
		this.walk = walk;
		walk?.pick(player.walk?.callList.picked);
		this.notes = new Notes(presentation.notes, result.rows);
		this.timeline = replay.timeline;
		this.timeline.captions = this.notes.captions;
		/** The step that was on show. */
		this.step = element.step;
		this.#pointedPair = replay.pairAt(element.step, element.point);
	}

	/**
	 * The frame of each board: the own play's if this is a comparison, and then
	 * the right play's. They may share a grid, so draw each before taking the
	 * next.
	 * @param {number} position
	 */
	*frames(position) {
		if (this.comparison) {
			const ownFrame = this.comparison.ownFrameAt(position);
			yield this.notes.addTo(ownFrame, position, "own");
		}
		const pair = this.pointedAt(position);
		const frame = pair
			? this.#replay.pointedFrame(position, pair)
			: this.#replay.frameAt(position);
		yield this.notes.addTo(frame, position, "right");
	}

	/**
	 * The pair whose routes a step shows. Only the step that was on show has one.
	 * @param {number} step
	 */
	pointedAt(step) {
		return step === this.step ? this.#pointedPair : undefined;
	}

	/**
	 * @param {Language} language
	 * @param {number} step
	 */
	caption(language, step) {
		return (
			this.authorsCaption(step) ??
			this.timeline.plainCaption(language, step, this.pointedAt(step))
		);
	}

	/**
	 * A comparison's sentence, if it suits a picture of this step. It may say
	 * "this square", so it goes only with the first round that differs.
	 * @param {Language} language
	 * @param {number} step
	 */
	sentenceAt(language, step) {
		const { comparison } = this;
		if (!comparison) return undefined;
		if (step === comparison.opening) return comparison.sentence(language);
		// A walk's other steps are lines of code, which the sentence is not about.
		if (this.walk) return undefined;
		const isInDifferingRound =
			step < comparison.opening && !comparison.isSharedAt(step);
		return isInDifferingRound ? comparison.sentence(language) : undefined;
	}

	/**
	 * The caption that the author wrote for a step, if any. In a picture it
	 * replaces all other words about the step.
	 * @param {number} step
	 */
	authorsCaption(step) {
		const { captions } = this.notes;
		return captions[captionKey(step, this.pointedAt(step))] ?? captions[step];
	}
}

/**
 * The colours that a player would have in a theme, with those that its page
 * overrides.
 * @param {TileTrace} element
 * @param {"light" | "dark"} name
 */
export function themeOf(element, name) {
	return playerOf(element).coloursIn(name);
}
