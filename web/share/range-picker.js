// The list from which an author picks a figure's range: all steps, a round, or in a
// walk, a call, a loop or one turn of it.

/** @import { Bounds } from "../player/framing.js" */
/** @import { Span } from "../player/walk/nesting.js" */
/** @import { ShareContext } from "./context.js" */

import { batch, computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { say as sayOfPlayer } from "../locales/player.js";
import { setRange } from "../model/framing-editing.js";
import { isInRange } from "../player/framing.js";
import { parseBounds } from "../player/framing-attributes.js";
import { roundEnds } from "../player/subject.js";
import { buildCallTree, pathTo } from "../player/walk/call-tree.js";
import { labelOf } from "../player/walk/entry-label.js";
import { fieldOf } from "../ui/view.js";
import { entriesToList, spansAround } from "./range-options.js";

/**
 * @typedef {object} RangeOption
 * @property {string} value such as "17-56". It is empty for all steps
 * @property {string} label
 */

/** An option cannot be indented by a style. */
const INDENT = "\u2003";
const MAX_INDENT = 6;

/** @param {Bounds | undefined} range */
function textOfRange(range) {
	return range?.join("-") ?? "";
}

/**
 * @param {Span} span
 * @param {string} name
 * @param {number} depth
 * @returns {RangeOption}
 */
function optionOf({ first, last }, name, depth) {
	const indent = INDENT.repeat(Math.min(depth, MAX_INDENT));
	const label = `${indent}${name} · ${first}–${last}`;
	return { value: textOfRange([first, last]), label };
}

/**
 * Of options with one range, such as a call and the loop that is all of it, only the
 * outermost is kept. A list could not show which of them was picked.
 * @param {RangeOption[]} options
 */
function withoutRepeats(options) {
	const values = options.map(({ value }) => value);
	return options.filter(({ value }, index) => values.indexOf(value) === index);
}

/**
 * @param {ShareContext} context
 * @returns {() => unknown} the template
 */
export function createRangePicker({ model, screen, t }) {
	const replay = computed(() => screen.player.replay);
	const walk = computed(() => screen.player.walk?.replay);
	const tree = computed(() =>
		walk.value ? buildCallTree(walk.value.data, walk.value.nesting) : [],
	);
	/** The list is made anew only when this changes, and not on every step. */
	const innermostEntry = computed(() => {
		const { step } = screen.player;
		return pathTo(tree.value, { first: step, last: step }).at(-1);
	});
	const versus = computed(() => screen.player.versus);

	/** @returns {RangeOption[]} */
	function optionsOfRounds() {
		if (!replay.value) return [];
		const cuts = roundEnds({ replay: replay.value, versus: versus.value });
		if (cuts.length === 0) return [];
		const ends = [...cuts, replay.value.timeline.last];
		return ends.map((last, index) => {
			const first = (ends[index - 1] ?? 0) + 1;
			const round = index + 1;
			const label = sayOfPlayer(model.language.value, "calls_round", { round });
			return { value: textOfRange([Math.min(first, last), last]), label };
		});
	}

	/** @returns {RangeOption[]} */
	function optionsOfWalk() {
		const innermost = innermostEntry.value;
		const path = innermost ? pathTo(tree.value, innermost) : [];
		const lines = walk.value?.lines ?? [];
		const options = entriesToList(tree.value, path).map(({ entry, depth }) =>
			optionOf(entry, labelOf(model.language.value, entry, lines), depth),
		);
		return withoutRepeats(options);
	}

	const allOptions = computed(() =>
		walk.value ? optionsOfWalk() : optionsOfRounds(),
	);

	/** These hold the present step. They come first, so that they need no search. */
	const nearOptions = computed(() => {
		if (!walk.value) return [];
		const spans = spansAround(walk.value, screen.player.step);
		const options = spans.map((span, depth) => {
			const name = span.name || t("range_turn", { turn: span.turn ?? 1 });
			return optionOf(span, name, depth);
		});
		return withoutRepeats(options);
	});

	/** @param {Event} event */
	function onChange(event) {
		const range = parseBounds(fieldOf(event).value);
		batch(() => {
			setRange(model, range);
			if (range && !isInRange({ range }, screen.player.step))
				screen.goTo(range[0]);
		});
	}

	const picker = computed(() => {
		const near = nearOptions.value;
		const all = allOptions.value;
		const { range } = model.framing.value;
		const chosen = textOfRange(range);
		/** @param {RangeOption} option */
		const isChosen = ({ value }) => value === chosen;

		const unnamed = [{ value: "", label: t("range_whole") }];
		if (range && ![...near, ...all].some(isChosen)) {
			const label = t("range_steps", { first: range[0], last: range[1] });
			unnamed.push({ value: chosen, label });
		}
		// A range may be listed twice, and only one option can be selected.
		const selected = [...unnamed, ...all, ...near].find(isChosen);

		/** @param {RangeOption} option */
		const item = (option) =>
			html`<option value=${option.value} .selected=${live(option === selected)}>${option.label}</option>`;
		const nearGroup = html`<optgroup label=${t("range_near")}>${near.map(item)}</optgroup>`;
		const allLabel = t(walk.value ? "range_calls" : "range_rounds");
		const allGroup = html`<optgroup label=${allLabel}>${all.map(item)}</optgroup>`;

		// While the player plays, the list would change under the pointer.
		return html`<label id="share-range-field" class="field">
			<h2>${t("range")}</h2>
			<select id="share-range" @focus=${() => screen.element.pause()} @change=${onChange}>
				${unnamed.map(item)}
				${near.length > 0 ? nearGroup : nothing}
				${all.length > 0 ? allGroup : nothing}
			</select>
		</label>`;
	});
	return () => picker.value;
}
