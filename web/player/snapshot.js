// A copy of what a player shows. Pictures and GIFs are drawn from it, on other
// canvases, while the player itself goes on.

/** @import { Language } from "../locales/format.js" */
/** @import { Theme } from "../puzzles/types.js" */
/** @import { Result } from "../wasm/types.js" */
/** @import { Player } from "./player.js" */

import { Notes } from "./notes/index.js";
import { makeReplays } from "./replays.js";
import { captionKey } from "./timeline.js";

export class Snapshot {
	#player;
	#replay;
	/** @type {{ light?: Theme, dark?: Theme }} */
	#themes = {};
	/** The pair that was pointed at, on the step that was on show. */
	#pointedPair;

	/**
	 * @param {Player} player
	 * @param {Result} result the one that the player shows
	 */
	constructor(player, result) {
		const { presentation } = player;
		const { replay, versus, walk } = makeReplays(result, presentation);
		this.#player = player;
		this.#replay = replay;
		this.comparison = versus?.replay;
		this.walk = walk;
		const picked = player.walk?.callList.picked;
		walk?.pick(picked);
		if (walk && picked?.kind === "loop") walk.timeline.pickedLoop = picked;
		this.notes = new Notes(presentation.notes, result.rows);
		this.timeline = replay.timeline;
		this.timeline.captions = this.notes.captions;
		/** The step that was on show. */
		this.step = player.step;
		this.#pointedPair = replay.pairAt(player.step, player.point);
		/** As JSON, it differs between snapshots whose pictures do. */
		this.identity = [
			result.rows,
			presentation.notes,
			presentation.versus,
			presentation.walk?.code,
			picked && [picked.first, picked.last],
			this.#pointedPair && captionKey(this.step, this.#pointedPair),
		];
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
	 * The colours that the player would have in a theme, with those that its page
	 * overrides.
	 * @param {"light" | "dark"} name
	 */
	coloursIn(name) {
		this.#themes[name] ??= this.#player.coloursIn(name);
		return this.#themes[name];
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
