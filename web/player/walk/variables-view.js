// The template of a walk's variables. They wrap, and keep one height from step
// to step in the way that spacers.js describes.

/** @import { State } from "../state.js" */
/** @import { WalkReplay } from "./replay.js" */
/** @import { Chip } from "./variables.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { say } from "../../locales/player.js";

/**
 * This many steps are measured, spread evenly over the walk. If another step
 * needs still more room, its variables scroll.
 */
const MAX_MEASURED_STEPS = 250;
/** The longest row of chips need not be the one that wraps most often. */
const MAX_SPACERS = 4;
/** About how many characters would fit a chip's padding and the gap after it. */
const CHIP_MARGIN_CHARACTERS = 2;

/** @param {State} state */
export function variablesView({ language, walk, passingStep, framing }) {
	if (!walk || framing.hidesVariables) return nothing;
	const { replay } = walk;
	const chips = guard([replay, passingStep], () =>
		replay.scopeAt(passingStep).chips.map(chipView),
	);
	const [first, last] = framing.range ?? [1, replay.timeline.last];
	const spacers = guard([replay, first, last], () =>
		longestRows(replay, first, last).map(spacer),
	);
	return html`<div class="scope room" part="variables">
		<div
			class="variables"
			role="group"
			tabindex="0"
			aria-label=${say(language, "walk_variables")}
		>${chips}</div>
		${spacers}
	</div>`;
}

/** @param {Chip} chip */
function chipView({ text, isChanged }) {
	return isChanged ? html`<mark>${text}</mark>` : html`<span>${text}</span>`;
}

/** @param {Chip[]} chips */
function spacer(chips) {
	const copies = chips.map(({ text }) => html`<span data-room=${text}></span>`);
	return html`<div>${copies}</div>`;
}

/**
 * @param {WalkReplay} replay
 * @param {number} first this and `last` bound the steps that can be reached
 * @param {number} last
 */
function longestRows(replay, first, last) {
	const stride = Math.ceil((last - first + 1) / MAX_MEASURED_STEPS);
	/** @type {Map<number, Chip[]>} */
	const rowsByLength = new Map();
	for (let step = first; step <= last; step += stride) {
		const { chips } = replay.scopeAt(step);
		rowsByLength.set(lengthOf(chips), chips);
	}
	const longestFirst = [...rowsByLength].sort(([a], [b]) => b - a);
	return longestFirst.slice(0, MAX_SPACERS).map(([, chips]) => chips);
}

/** @param {Chip[]} chips */
function lengthOf(chips) {
	let length = 0;
	for (const { text } of chips) length += text.length + CHIP_MARGIN_CHARACTERS;
	return length;
}
