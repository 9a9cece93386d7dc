// The band on an author's slider that shows a figure's range. Each end has a
// handle, which is dragged or moved with the keys.

/** @import { Bounds } from "./framing.js" */
/** @import { Player } from "./player.js" */
/** @import { BoardState } from "./state.js" */

import { html, nothing } from "lit-html";
import { say } from "../locales/player.js";
import { clamp } from "../puzzles/numbers.js";
import { rangeOf } from "./framing.js";

/** @typedef {"first" | "last"} End */

/** Page Up and Page Down move a handle by this many steps. */
const PAGE_STEPS = 10;

/**
 * How many steps each key moves a handle.
 * @type {Record<string, number | undefined>}
 */
const KEY_STRIDES = {
	ArrowLeft: -1,
	ArrowDown: -1,
	ArrowRight: 1,
	ArrowUp: 1,
	PageDown: -PAGE_STEPS,
	PageUp: PAGE_STEPS,
	Home: Number.NEGATIVE_INFINITY,
	End: Number.POSITIVE_INFINITY,
};

/** Turns what is done to the handles into calls of the presentation's `rangeBand`. */
export class RangeHandles {
	#player;
	/**
	 * Where the drag that is under way began.
	 * @type {{ end: End, step: number, x: number, stepsPerPx: number } | undefined}
	 */
	#drag;

	/** @param {Player} player */
	constructor(player) {
		this.#player = player;
	}

	get #band() {
		return this.#player.presentation.rangeBand;
	}

	get #lastStep() {
		return this.#player.playback.last;
	}

	get #range() {
		const [first, last] = rangeOf({ range: this.#band?.range }, this.#lastStep);
		return { first, last };
	}

	/**
	 * @param {End} end
	 * @param {PointerEvent} event
	 */
	startDrag(end, event) {
		const handle = /** @type {HTMLElement} */ (event.currentTarget);
		const bar = handle.closest(".track")?.querySelector(".parts");
		if (!bar || event.button !== 0) return;
		handle.setPointerCapture(event.pointerId);
		const stepsPerPx = this.#lastStep / bar.clientWidth;
		this.#drag = { end, step: this.#range[end], x: event.clientX, stepsPerPx };
	}

	/** @param {PointerEvent} event */
	drag(event) {
		if (!this.#drag) return;
		const { end, step, x, stepsPerPx } = this.#drag;
		const stride = Math.round((event.clientX - x) * stepsPerPx);
		this.#move(end, step + stride, { isDragged: true });
	}

	endDrag() {
		if (!this.#drag) return;
		this.#drag = undefined;
		this.#band?.onEnd();
	}

	/**
	 * @param {End} end
	 * @param {KeyboardEvent} event
	 */
	pressKey(end, event) {
		const stride = KEY_STRIDES[event.key];
		if (!stride || event.ctrlKey || event.metaKey || event.altKey) return;
		event.preventDefault();
		// The same keys would move the player's position.
		event.stopPropagation();
		this.#move(end, this.#range[end] + stride, { isDragged: false });
		this.#band?.onEnd();
	}

	/**
	 * One end stops at the other.
	 * @param {End} end
	 * @param {number} step
	 * @param {{ isDragged: boolean }} cause
	 */
	#move(end, step, cause) {
		const { first, last } = this.#range;
		/** @type {Bounds} */
		const range =
			end === "first"
				? [clamp(step, 0, last), last]
				: [first, clamp(step, first, this.#lastStep)];
		const isSame = range[0] === first && range[1] === last;
		if (!isSame) this.#band?.onChange(range, cause);
	}
}

/** @param {BoardState} state */
export function rangeBandView(state) {
	const { rangeBand, lastStep } = state;
	if (!rangeBand || lastStep === 0) return nothing;
	const [first, last] = rangeOf(rangeBand, lastStep);
	const style = `--_from: ${first / lastStep}; --_to: ${last / lastStep}`;
	return html`<span
		class="band range"
		?data-whole=${!rangeBand.range}
		.style=${style}
	>
		${handle(state, "first", { step: first, min: 0, max: last })}
		${handle(state, "last", { step: last, min: first, max: lastStep })}
	</span>`;
}

/**
 * @param {BoardState} state
 * @param {End} end
 * @param {{ step: number, min: number, max: number }} value
 */
function handle({ language, actions }, end, { step, min, max }) {
	const { rangeHandles } = actions;
	const label = say(language, `range_${end}`);
	return html`<span
		class="handle"
		data-end=${end}
		role="slider"
		tabindex="0"
		title=${label}
		aria-label=${label}
		aria-valuemin=${min}
		aria-valuemax=${max}
		aria-valuenow=${step}
		@pointerdown=${(/** @type {PointerEvent} */ event) => rangeHandles.startDrag(end, event)}
		@pointermove=${(/** @type {PointerEvent} */ event) => rangeHandles.drag(event)}
		@lostpointercapture=${() => rangeHandles.endDrag()}
		@keydown=${(/** @type {KeyboardEvent} */ event) => rangeHandles.pressKey(end, event)}
	></span>`;
}
