// Moves a position along the steps. It holds no board: whatever is shown
// follows from the position.
//
// Playing alternates between a move, in which `position` glides to `step` on
// animation frames, and a rest, which is a timer that starts the next move.
//
// A move goes to the next step. If there are scenes, it goes to the next of
// those, and `position` passes quickly through the steps between.

import { clamp } from "../puzzles/numbers.js";
import { stopsOnScenes } from "./framing.js";
import { endMs, MIN_SCENE_REST_MS, MOVE_MS, passageMs } from "./pace.js";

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
	/** The lowest step that can be reached. */
	first = 0;
	/** The highest step that can be reached. */
	last = 0;
	/**
	 * If there are any, moves end only on these steps. They are in ascending order.
	 * @type {number[]}
	 */
	scenes = [];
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
	/** How long each step of the current move takes, at normal speed. */
	#msPerStep = MOVE_MS;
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

	/** The step on which playing starts. */
	get start() {
		return this.scenes.at(0) ?? this.first;
	}

	/** The step on which playing ends. */
	get end() {
		return this.scenes.at(-1) ?? this.last;
	}

	/** The step that the board shows on its way to a scene. At rest it is `step`. */
	get passingStep() {
		return this.scenes.length > 0 ? Math.ceil(this.position) : this.step;
	}

	/** Stops at step 0, without calling `onChange`. */
	reset() {
		this.#cancelPending();
		this.playing = false;
		this.step = 0;
		this.position = 0;
	}

	/**
	 * Keeps to a range and to scenes from now on, without calling `onChange`. A
	 * position outside the range is brought to its nearer end.
	 * @param {[first: number, last: number]} range
	 * @param {number[]} scenes
	 */
	confine([first, last], scenes) {
		this.first = first;
		this.last = last;
		this.scenes = stopsOnScenes(scenes) ? scenes : [];
		this.step = clamp(this.step, first, last);
		this.position = clamp(this.position, first, last);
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
	 * Moves by one step or to the next scene, and stops playing.
	 * @param {1 | -1} direction
	 */
	nudge(direction) {
		this.playing = false;
		this.#goTo(this.#neighbour(direction), { isAnimated: true });
	}

	/** @param {1 | -1} direction */
	#neighbour(direction) {
		const { scenes, step } = this;
		if (scenes.length === 0) return step + direction;
		const scene =
			direction > 0
				? scenes.find((other) => other > step)
				: scenes.findLast((other) => other < step);
		return scene ?? step;
	}

	/**
	 * @param {boolean} [restsFirst] whether to rest on the current step before
	 *   moving. Autoplay does, since the reader has not seen that step yet.
	 */
	play(restsFirst) {
		if (this.playing || this.last === this.first) return;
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
		return this.step >= this.end && !this.loop;
	}

	#cancelPending() {
		cancelAnimationFrame(this.#animationRequest);
		clearTimeout(this.#restTimer);
		this.#restTimer = 0;
	}

	/** Moves to the next stop, or from the end back to the start. */
	#advance() {
		if (this.step >= this.end) this.#goTo(this.start, { isAnimated: false });
		else this.#goTo(this.#nextStop(), { isAnimated: true });
	}

	#nextStop() {
		if (this.scenes.length > 0) return this.#neighbour(1);
		let next = this.step + 1;
		while (next < this.last && this.isStop && !this.isStop(next)) next++;
		return next;
	}

	/**
	 * @param {number} step any number, even NaN: it is made a step that can be reached
	 * @param {{ isAnimated: boolean }} options
	 */
	#goTo(step, { isAnimated }) {
		this.#cancelPending();
		const previousStep = this.step;
		this.step = clamp(Math.trunc(step) || 0, this.first, this.last);
		const glides = isAnimated && !prefersReducedMotion();
		this.position = glides ? this.#startOfGlide(previousStep) : this.step;
		const distance = Math.max(1, Math.abs(this.step - this.position));
		this.#msPerStep = passageMs(distance) / distance;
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
		if (this.scenes.length > 0) return this.position;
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
		const maxStride = ((nowMs - movedAtMs) * this.#speed) / this.#msPerStep;
		this.position += clamp(this.step - this.position, -maxStride, maxStride);
		const hasArrived = Math.abs(this.step - this.position) < ARRIVAL_TOLERANCE;
		if (hasArrived) this.position = this.step;
		this.#onMove();
		this.#moveOrRest(nowMs);
	}

	#rest() {
		clearTimeout(this.#restTimer);
		const isAtEnd = this.step >= this.end;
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
		if (this.step < this.end) return this.#restMsOf(this.step);
		if (!this.loop) return 0;
		return this.#restMsOf(this.step) + endMs(this.#firstStepsMs());
	}

	/** @param {number} step */
	#restMsOf(step) {
		const minMs = this.scenes.length > 0 ? MIN_SCENE_REST_MS : 0;
		return Math.max(minMs, this.#restMsAt(step));
	}

	/** How long the timeline takes, or its first steps if it has many. */
	#firstStepsMs() {
		let step = this.start;
		let totalMs = this.#restMsOf(step);
		for (let count = 1; count < MAX_TIMED_STEPS && step < this.end; count++) {
			step = this.scenes[count] ?? step + 1;
			totalMs += MOVE_MS + this.#restMsOf(step);
		}
		return totalMs;
	}
}
