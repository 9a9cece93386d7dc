// The moves that a page has asked of the element, and that have not been made
// yet. They wait while the solver loads or there is no board, and autoplay also
// waits until the element is in sight.

/** @import { Player } from "./player.js" */

/** @typedef {{ step: number } | { round: number }} Position */

/**
 * How a new board opens, unless something else has been asked for.
 * @typedef {object} Opening
 * @property {Position} position
 * @property {string | undefined} point
 * @property {boolean} autoplays
 */

export class Requests {
	/** @type {Position | undefined} */
	#position;
	/**
	 * With no `tile`, it asks to stop pointing.
	 * @type {{ tile?: string } | undefined}
	 */
	#point;
	/**
	 * A pause is kept so that it can cancel the autoplay of a board that is still
	 * loading.
	 * @type {"play" | "autoplay" | "pause" | undefined}
	 */
	#playback;

	/**
	 * A move cancels a waiting `play`, as it would stop one under way. A waiting
	 * autoplay stays, and starts from the new position.
	 * @param {Position} position
	 */
	moveTo(position) {
		this.#position = position;
		if (this.#playback === "play") this.#playback = undefined;
	}

	/** @param {string | undefined} tile */
	pointAt(tile) {
		this.#point = { tile };
	}

	play() {
		this.#playback = "play";
	}

	autoplay() {
		if (this.#playback !== "play") this.#playback = "autoplay";
	}

	pause() {
		this.#playback = "pause";
	}

	/** @param {Opening} opening */
	open({ position, point, autoplays }) {
		this.#position ??= position;
		this.#point ??= { tile: point };
		if (this.#playback === "play" || this.#playback === "pause") return;
		this.#playback = autoplays ? "autoplay" : undefined;
	}

	/**
	 * Makes the moves that can be made. Each request is cleared first, since a
	 * listener of its event may make a new one.
	 * @param {Player} player
	 * @param {boolean} mayAutoplay
	 */
	carryOut(player, mayAutoplay) {
		if (this.#playback === "pause") this.#playback = undefined;
		if (!player.replay) return;
		this.#move(player);
		this.#pin(player);
		this.#startPlaying(player, mayAutoplay);
	}

	/** @param {Player} player */
	#move({ replay, game, playback }) {
		const position = this.#position;
		if (!position || !replay) return;
		this.#position = undefined;
		const { timeline } = replay;
		const step =
			"step" in position
				? position.step
				: timeline.stepAfter(Math.trunc(position.round));
		// During a game, a position sets the round that the reader is to play.
		if (game?.isOn) game.goTo(timeline.roundsDone(step || 0));
		else playback.seek(step);
	}

	/** @param {Player} player */
	#pin({ pointing }) {
		const point = this.#point;
		if (!point) return;
		this.#point = undefined;
		pointing.pin(point.tile?.toUpperCase());
	}

	/**
	 * @param {Player} player
	 * @param {boolean} mayAutoplay
	 */
	#startPlaying({ game, playback }, mayAutoplay) {
		// During a game only the reader moves.
		if (game?.isOn) this.#playback = undefined;
		const isAutoplay = this.#playback === "autoplay";
		const isDue = isAutoplay ? mayAutoplay : this.#playback === "play";
		if (!isDue) return;
		this.#playback = undefined;
		playback.play(isAutoplay);
	}
}
