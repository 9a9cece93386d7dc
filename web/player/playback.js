// Moves a position along the steps. It holds no board: whatever is shown
// follows from the position.

import { endMs, MOVE_MS } from "./pace.js";

export class Playback {
	/** The step that is shown, or being moved to. */
	step = 0;
	/** Trails `step` during a move. */
	position = 0;
	last = 0;
	playing = false;
	loop = false;
	/**
	 * With this, playing passes over the other steps, and no move is animated.
	 * @type {((step: number) => boolean) | undefined}
	 */
	isStop;

	#speed = 1;
	#frame = 0;
	#timer = 0;
	#onMove;
	#onChange;
	#restAt;

	/**
	 * @param {() => void} onMove called when `position` changes
	 * @param {() => void} onChange called when `step` or `playing` changes
	 * @param {(step: number) => number} restAt how long a step rests, in
	 *   milliseconds
	 */
	constructor(onMove, onChange, restAt) {
		this.#restAt = restAt;
		this.#onMove = onMove;
		this.#onChange = onChange;
	}

	get speed() {
		return this.#speed;
	}

	set speed(speed) {
		this.#speed = speed;
		if (this.#timer) this.#rest();
	}

	/** Goes back to the start, and tells no one. */
	stop() {
		cancelAnimationFrame(this.#frame);
		clearTimeout(this.#timer);
		this.playing = false;
		this.step = this.position = this.#timer = 0;
	}

	/**
	 * Goes to a step at once, and stops playing.
	 * @param {number} step
	 */
	seek(step) {
		this.playing = false;
		this.#go(step, false);
	}

	/**
	 * Moves by one step, and stops playing.
	 * @param {1 | -1} direction
	 */
	nudge(direction) {
		this.playing = false;
		this.#go(this.step + direction, true);
	}

	/**
	 * @param {boolean} [restsFirst] for a start that no one asked for, so that
	 *   the step on show is seen
	 */
	play(restsFirst) {
		if (this.playing || this.last === 0) return;
		this.playing = true;
		if (restsFirst && (this.step < this.last || this.loop))
			this.#go(this.step, false);
		else this.#advance();
	}

	pause() {
		if (this.playing) this.seek(this.step);
	}

	#advance() {
		let next = this.step + 1;
		while (next < this.last && this.isStop?.(next) === false) next++;
		if (next <= this.last) this.#go(next, true);
		else this.#go(0, false);
	}

	/**
	 * @param {number} step
	 * @param {boolean} isAnimated
	 */
	#go(step, isAnimated) {
		cancelAnimationFrame(this.#frame);
		clearTimeout(this.#timer);
		this.#timer = 0;
		const from = this.step;
		this.step = Math.max(0, Math.min(this.last, Math.trunc(step) || 0));
		const moves =
			isAnimated &&
			!this.isStop &&
			!matchMedia("(prefers-reduced-motion: reduce)").matches;
		this.position = moves ? from : this.step;

		let before = performance.now();
		const tick = () => {
			const now = performance.now();
			const stride = ((now - before) * this.#speed) / MOVE_MS;
			before = now;
			this.position += Math.max(
				-stride,
				Math.min(stride, this.step - this.position),
			);
			if (Math.abs(this.step - this.position) < 1e-9) this.position = this.step;
			this.#onMove();
			next();
		};
		const next = () => {
			if (this.position !== this.step)
				this.#frame = requestAnimationFrame(tick);
			else if (this.playing) this.#rest();
		};
		// Listeners run last, since one may move the position again.
		next();
		this.#onChange();
	}

	/** A few steps are enough to tell whether the game is a short one. */
	#endMs() {
		const steps = Array.from(
			{ length: Math.min(this.last + 1, 10) },
			(_, step) => step,
		);
		return endMs(
			steps.reduce(
				(sum, step) => sum + this.#restAt(step) + (step ? MOVE_MS : 0),
				0,
			),
		);
	}

	#rest() {
		clearTimeout(this.#timer);
		const isAtEnd = this.step === this.last;
		const wait = !isAtEnd
			? this.#restAt(this.step)
			: this.loop
				? this.#restAt(this.step) + this.#endMs()
				: 0;
		this.#timer = window.setTimeout(
			() => (isAtEnd && !this.loop ? this.pause() : this.#advance()),
			wait / this.#speed,
		);
	}
}
