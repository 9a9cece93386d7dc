// The template of the slider, and of what its track shows: the rounds, the scenes,
// a picked call, and the step at which a comparison differs. The track covers the
// figure's range, or else all steps.

/** @import { Bounds } from "./framing.js" */
/** @import { BoardState } from "./state.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { say } from "../locales/player.js";
import { clamp } from "../puzzles/numbers.js";
import { numberIn } from "./fields.js";
import { isBetween } from "./framing.js";
import { rangeBandView } from "./range-band.js";
import { roundEnds } from "./subject.js";
import { describeCurrentLine } from "./walk/view.js";

/** With more rounds than this, the slider's parts would be too thin to see. */
const MAX_SLIDER_PARTS = 30;

/** @param {BoardState} state */
export function track(state) {
	const { replay, framing, rangeBand } = state;
	/** @type {Bounds} */
	const bounds = framing.range ?? [0, replay.timeline.last];
	const scenes = rangeBand?.scenes ?? framing.scenes;
	return html`<span class="track" ?data-handles=${Boolean(rangeBand)}>
		<span class="parts">${guard([replay, ...bounds], () => parts(state, bounds))}</span>
		${band(state, bounds) ?? differenceFlag(state, bounds)}
		${guard([scenes, ...bounds], () => sceneTicks(scenes, bounds))}
		${slider(state, bounds)}
		${rangeBandView(state)}
	</span>`;
}

/**
 * How far along the track a step is, from 0 to 1.
 * @param {number} step
 * @param {Bounds} bounds
 */
function shareOf(step, [first, last]) {
	return clamp((step - first) / Math.max(1, last - first), 0, 1);
}

/**
 * A bar under the slider for each round, as long as its share of the steps.
 * @param {BoardState} state
 * @param {Bounds} bounds
 */
function parts(state, [first, last]) {
	const cuts = roundEnds(state).filter((end) => first < end && end < last);
	const shownCuts = cuts.length < MAX_SLIDER_PARTS ? cuts : [];
	const ends = [...shownCuts, last];
	return ends.map((end, index) => {
		const start = ends[index - 1] ?? first;
		const stepCount = Math.max(1, end - start);
		return html`<i .style=${`flex-grow: ${stepCount}`}></i>`;
	});
}

/**
 * Marks the steps of the picked call or loop, or else those of a walk's focus.
 * An author's slider has the range's band instead.
 * @param {BoardState} state
 * @param {Bounds} bounds
 */
function band({ walk, rangeBand }, bounds) {
	const picked = walk?.callList.picked;
	const span = picked ?? walk?.focusSpan;
	if (!span || rangeBand) return undefined;
	if (span.last < bounds[0] || span.first > bounds[1]) return undefined;
	const from = shareOf(span.first, bounds);
	const to = shareOf(span.last, bounds);
	const style = `--_from: ${from}; --_to: ${to}`;
	return html`<s class="band" ?data-focus=${!picked} .style=${style}></s>`;
}

/**
 * Marks the step at which a comparison differs.
 * @param {BoardState} state
 * @param {Bounds} bounds
 */
function differenceFlag({ versus }, bounds) {
	if (!versus?.replay.differs) return nothing;
	const { opening } = versus.replay;
	if (!isBetween(bounds, opening)) return nothing;
	const style = `--_share: ${shareOf(opening, bounds)}`;
	return html`<s class="flag" .style=${style}></s>`;
}

/**
 * @param {number[]} scenes
 * @param {Bounds} bounds
 */
function sceneTicks(scenes, bounds) {
	return scenes.map((scene) => {
		const style = `--_share: ${shareOf(scene, bounds)}`;
		return html`<s class="tick" .style=${style}></s>`;
	});
}

/**
 * @param {BoardState} state
 * @param {Bounds} bounds
 */
function slider(state, [first, last]) {
	const { language, step, lastStep, actions } = state;
	const label = say(language, "slider");
	const position = say(language, "step", { step, last: lastStep });
	const line = describeCurrentLine(state);
	// The bounds come before `value`, which would otherwise be cut to the old ones.
	return html`<input
		class="slider"
		type="range"
		min=${first}
		max=${last}
		.value=${live(String(step))}
		title=${label}
		aria-label=${label}
		aria-valuetext=${line ? `${position}. ${line}` : position}
		@input=${(/** @type {Event} */ event) => actions.seek(numberIn(event))}
	>`;
}
