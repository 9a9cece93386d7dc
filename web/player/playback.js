// Moves a position along the steps. It holds no board: whatever is shown
// follows from the position.
//
// Playing alternates between a move, in which `position` glides to `step` on
// animation frames, and a rest, which is a timer that starts the next move.

import { clamp } from "../puzzles/numbers.js";
import { endMs, MOVE_MS } from "./pace.js";

/** A position that is this close to its step has arrived, but for rounding. */
const ARRIVAL_TOLERANCE = 1e-9;
/** Timing this many steps is enough to tell whether a timeline is a short one. */
const MAX_TIMED_STEPS = 10;

export function prefersReducedMotion() {
	return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Playback {
	/** The step that is shown, or being moved to. */
	step = 0;
	/** Equals `step` at rest. During a move it is on its way there. */
	position = 0;
	/** The highest step that can be reached. */
	last = 0;
	playing = false;
	loop = false;
	/**
	 * Set for a walk. Playing then skips the steps that fail this test.
	 * @type {((step: number) => boolean) | undefined}
	 */
	isStop;
	/**
	 * Set for a walk. Only a move on to a step that passes this test is animated.
	 * @type {((step: number) => boolean) | undefined}
	 */
	hasMotion;

	#speed = 1;
	#animationRequest = 0;
	/** 0 unless a step is resting. */
	#restTimer = 0;
	#onMove;
	#onChange;
	#restMsAt;

	/**
	 * @param {object} callbacks
	 * @param {() => void} callbacks.onMove called on each frame of a move
	 * @param {() => void} callbacks.onChange called when `step` or `playing` is
	 *   set
	 * @param {(step: number) => number} callbacks.restMsAt how long a step rests
	 *   at normal speed
	 */
	constructor({ onMove, onChange, restMsAt }) {
		this.#onMove = onMove;
		this.#onChange = onChange;
		this.#restMsAt = restMsAt;
	}

	get speed() {
		return this.#speed;
	}

	/** A rest that is under way starts again, at the new speed. */
	set speed(speed) {
		this.#speed = speed;
		if (this.#restTimer) this.#rest();
	}

	/** Stops at step 0, without calling `onChange`. */
	reset() {
		this.#cancelPending();
		this.playing = false;
		this.step = 0;
		this.position = 0;
	}

	/**
	 * Goes to a step at once, and stops playing.
	 * @param {number} step
	 */
	seek(step) {
		this.playing = false;
		this.#goTo(step, { isAnimated: false });
	}

	/**
	 * Moves by one step, and stops playing.
	 * @param {1 | -1} direction
	 */
	nudge(direction) {
		this.playing = false;
		this.#goTo(this.step + direction, { isAnimated: true });
	}

	/**
	 * @param {boolean} [restsFirst] whether to rest on the current step before
	 *   moving. Autoplay does, since the reader has not seen that step yet.
	 */
	play(restsFirst) {
		if (this.playing || this.last === 0) return;
		this.playing = true;
		if (restsFirst && !this.#isFinished) {
			this.#goTo(this.step, { isAnimated: false });
		} else {
			this.#advance();
		}
	}

	pause() {
		if (this.playing) this.seek(this.step);
	}

	/** Whether playing ends on the current step. */
	get #isFinished() {
		return this.step >= this.last && !this.loop;
	}

	#cancelPending() {
		cancelAnimationFrame(this.#animationRequest);
		clearTimeout(this.#restTimer);
		this.#restTimer = 0;
	}

	/** Moves to the next stop, or from the last step back to the first. */
	#advance() {
		if (this.step >= this.last) {
			this.#goTo(0, { isAnimated: false });
			return;
		}
		let next = this.step + 1;
		while (next < this.last && this.isStop && !this.isStop(next)) next++;
		this.#goTo(next, { isAnimated: true });
	}

	/**
	 * @param {number} step any number, even NaN: it is made a step that exists
	 * @param {{ isAnimated: boolean }} options
	 */
	#goTo(step, { isAnimated }) {
		this.#cancelPending();
		const previousStep = this.step;
		this.step = clamp(Math.trunc(step) || 0, 0, this.last);
		const glides = isAnimated && !prefersReducedMotion();
		this.position = glides ? this.#startOfGlide(previousStep) : this.step;
		this.#moveOrRest(performance.now());
		// This comes last, since a listener may move the position again.
		this.#onChange();
	}

	/**
	 * Where the move to the current step starts. In a walk, the steps that playing
	 * has skipped take no time.
	 * @param {number} previousStep
	 */
	#startOfGlide(previousStep) {
		const { step, hasMotion } = this;
		if (!hasMotion) return previousStep;
		return step > previousStep && hasMotion(step) ? step - 1 : step;
	}

	/** @param {number} movedAtMs when the position was last set */
	#moveOrRest(movedAtMs) {
		if (this.position !== this.step) {
			this.#animationRequest = requestAnimationFrame(() =>
				this.#move(movedAtMs),
			);
		} else if (this.playing) {
			this.#rest();
		}
	}

	/** @param {number} movedAtMs when the position was last set */
	#move(movedAtMs) {
		const nowMs = performance.now();
		const maxStride = ((nowMs - movedAtMs) * this.#speed) / MOVE_MS;
		this.position += clamp(this.step - this.position, -maxStride, maxStride);
		const hasArrived = Math.abs(this.step - this.position) < ARRIVAL_TOLERANCE;
		if (hasArrived) this.position = this.step;
		this.#onMove();
		this.#moveOrRest(nowMs);
	}

	#rest() {
		clearTimeout(this.#restTimer);
		const isAtEnd = this.step === this.last;
		const afterRest = () => {
			// `loop` may have changed during the rest.
			if (isAtEnd && !this.loop) this.pause();
			else this.#advance();
		};
		this.#restTimer = window.setTimeout(
			afterRest,
			this.#currentRestMs() / this.#speed,
		);
	}

	#currentRestMs() {
		if (this.step !== this.last) return this.#restMsAt(this.step);
		if (!this.loop) return 0;
		return this.#restMsAt(this.step) + endMs(this.#firstStepsMs());
	}

	/** How long the timeline takes, or its first steps if it has many. */
	#firstStepsMs() {
		const stepCount = Math.min(this.last + 1, MAX_TIMED_STEPS);
		let totalMs = this.#restMsAt(0);
		for (let step = 1; step < stepCount; step++) {
			totalMs += MOVE_MS + this.#restMsAt(step);
		}
		return totalMs;
	}
}
