// The list from which an author picks a figure's range: all steps, a round, or in a
// walk, a call or a loop.

/** @import { Bounds } from "../player/framing.js" */
/** @import { Entry } from "../player/walk/call-tree.js" */
/** @import { ShareContext } from "./context.js" */

import { batch, computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { say as sayOfPlayer } from "../locales/player.js";
import { setRange } from "../model/framing-editing.js";
import { isInRange } from "../player/framing.js";
import { roundEnds } from "../player/subject.js";
import { labelOf } from "../player/walk/call-list-view.js";
import { buildCallTree, pathTo } from "../player/walk/call-tree.js";
import { fieldOf } from "../ui/view.js";
import { entriesToList } from "./range-options.js";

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
 * @param {string} text
 * @returns {Bounds | undefined}
 */
function parseRange(text) {
	if (!text) return undefined;
	const [first, last] = text.split("-").map(Number);
	return [first, last];
}

/**
 * Of options with one range, such as a loop that is all of its round, only the
 * innermost is kept. A list could not show which of them was picked.
 * @param {RangeOption[]} options
 */
function withoutRepeats(options) {
	return [...new Map(options.map((each) => [each.value, each])).values()];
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

	/**
	 * @param {Entry} entry
	 * @param {number} depth
	 * @returns {RangeOption}
	 */
	function optionOfEntry(entry, depth) {
		const { first, last } = entry;
		const name = labelOf(model.language.value, entry, walk.value?.lines ?? []);
		const indent = INDENT.repeat(Math.min(depth, MAX_INDENT));
		const label = `${indent}${name} · ${first}–${last}`;
		return { value: textOfRange([first, last]), label };
	}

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

	/** Those that hold the present step come first, so that they need no search. */
	function optionsOfWalk() {
		const innermost = innermostEntry.value;
		const path = innermost ? pathTo(tree.value, innermost) : [];
		const near = path.filter(({ kind }) => kind !== "page").map(optionOfEntry);
		const all = entriesToList(tree.value, path).map(({ entry, depth }) =>
			optionOfEntry(entry, depth),
		);
		return { near: withoutRepeats(near), all: withoutRepeats(all) };
	}

	/** @param {Event} event */
	function onChange(event) {
		const range = parseRange(fieldOf(event).value);
		batch(() => {
			setRange(model, range);
			if (range && !isInRange({ range }, screen.player.step))
				screen.goTo(range[0]);
		});
	}

	const picker = computed(() => {
		const { near, all } = walk.value
			? optionsOfWalk()
			: { near: [], all: optionsOfRounds() };
		const { range } = model.framing.value;
		const chosen = textOfRange(range);

		const unnamed = [{ value: "", label: t("range_whole") }];
		if (range && !all.some(({ value }) => value === chosen)) {
			const label = t("range_steps", { first: range[0], last: range[1] });
			unnamed.push({ value: chosen, label });
		}

		/** @param {RangeOption} option */
		const item = ({ value, label }) =>
			html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
		/** @param {RangeOption} option one that `all` has too, where it is selected */
		const shortcut = ({ value, label }) =>
			html`<option value=${value}>${label}</option>`;
		const nearGroup = html`<optgroup label=${t("range_near")}>${near.map(shortcut)}</optgroup>`;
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
