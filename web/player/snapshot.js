// What a player shows, in a form that can be drawn on other canvases while the
// player goes on.

/** @import { Language } from "../locales/format.js" */
/** @import { Result } from "../wasm/types.js" */
/** @import { TileTrace } from "./element.js" */

import { playerOf } from "./element.js";
import { Replay } from "./frame.js";
import { Notes } from "./notes/index.js";
import { readTheme } from "./theme.js";
import { Timeline } from "./timeline.js";
import { Comparison } from "./versus/comparison.js";
import { WalkComparison } from "./walk/comparison.js";
import { Walk } from "./walk/replay.js";

export class Snapshot {
	/**
	 * @param {TileTrace} element
	 * @param {Result} result the one that it shows
	 */
	constructor(element, result) {
		const { walk } = element;
		const rounds = element.hasAttribute("versus")
			? new Comparison(result, element)
			: undefined;
		this.comparison =
			rounds && walk ? new WalkComparison(rounds, walk) : rounds;
		this.walk =
			this.comparison instanceof WalkComparison
				? this.comparison
				: walk && new Walk(result, walk);
		this.replay =
			this.comparison ?? this.walk ?? new Replay(new Timeline(result));
		this.timeline = this.replay.timeline;
		this.notes = new Notes(element, result.rows);
		this.timeline.captions = this.notes.captions;
		this.step = element.step;
		this.pointed = this.replay.pairAt(element.step, element.point);
	}

	/**
	 * The right play's, after the other play's if there is one. Each is good
	 * until the next is asked for.
	 * @param {number} position
	 */
	*frames(position) {
		const { comparison, replay, pointed, notes } = this;
		if (comparison)
			yield notes.on(comparison.ownFrameAt(position), position, "own");
		yield notes.on(
			pointed && position === this.step
				? replay.pointedFrame(position, pointed)
				: replay.frameAt(position),
			position,
			"right",
		);
	}

	/** @param {number} step */
	pointedAt(step) {
		return step === this.step ? this.pointed : undefined;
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
	 * A comparison's sentence may point at marks, which only the round that it is
	 * about has.
	 * @param {Language} language
	 * @param {number} step
	 */
	sentenceAt(language, step) {
		const { comparison } = this;
		if (!comparison) return undefined;
		const isAbout =
			step === comparison.opening ||
			(!this.walk && step < comparison.opening && !comparison.isSharedAt(step));
		return isAbout ? comparison.sentence(language) : undefined;
	}

	/**
	 * In a picture it takes the place of all that would be said of the step.
	 * @param {number} step
	 */
	authorsCaption(step) {
		const { captions } = this.notes;
		return (
			captions[step + (this.pointedAt(step)?.tile ?? "")] ?? captions[step]
		);
	}
}

/**
 * The colours that a player has where it stands, under that theme.
 * @param {TileTrace} element
 * @param {"light" | "dark"} name
 */
export function themeOf(element, name) {
	const own = element.getAttribute("theme") ?? "auto";
	element.setAttribute("theme", name);
	const theme = readTheme(playerOf(element).stage.canvas);
	element.setAttribute("theme", own);
	return theme;
}
