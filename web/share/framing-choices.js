// What a figure shows: which of its parts, which rows and columns, and how many
// scenes in a row.

/** @import { Bounds, Part } from "../player/framing.js" */
/** @import { ShareContext } from "./context.js" */

import { html, nothing } from "lit-html";
import {
	setCrop,
	setHidden,
	setScenesPerRow,
} from "../model/framing-editing.js";
import { isHidden, PARTS } from "../player/framing.js";
import { checkbox, createFold, select } from "../ui/view.js";
import { MAX_PER_ROW, scenesToShow } from "./picture/index.js";

/**
 * @param {ShareContext} context
 * @param {Part} part
 */
function hasPart({ model, screen }, part) {
	switch (part) {
		case "code":
		case "variables":
			return screen.walk.value !== undefined;
		case "coordinates":
			// Hiding the coordinates is stored among the notes, and those are locked while
			// a link's notes are in conflict with the user's own.
			return !model.hasNotesConflict.value;
		case "right":
			return model.versus.value !== undefined;
	}
}

/** @param {ShareContext} context */
function partChoices(context) {
	const { model, t } = context;
	const parts = PARTS.filter((part) => hasPart(context, part));
	if (parts.length === 0) return nothing;
	const boxes = parts.map((part) =>
		checkbox(t(`part_${part}`), !isHidden(model.framing.value, part), (shows) =>
			setHidden(model, part, !shows),
		),
	);
	return html`
		<h2 class="wide-only" aria-hidden="true">${t("parts")}</h2>
		<div id="share-parts" class="row" role="group" aria-label=${t("parts")}>${boxes}</div>
	`;
}

/** @param {ShareContext} context */
function perRowChoice({ model, pictureSpec, t }) {
	const spec = pictureSpec();
	if (!spec || model.post.value.form !== "picture") return nothing;
	if (scenesToShow(spec.snapshot, spec.framing).length < 2) return nothing;

	/** @type {[value: string, face: string][]} */
	const options = [["0", t("per_row_auto")]];
	for (let count = 1; count <= MAX_PER_ROW; count++) {
		options.push([String(count), String(count)]);
	}
	const chosen = String(Math.min(spec.perRow, MAX_PER_ROW));
	const dropDown = select(t("per_row"), options, chosen, (count) =>
		setScenesPerRow(model, Number(count)),
	);
	return html`<label class="field">${t("per_row")}${dropDown}</label>`;
}

/**
 * Two lists, for the first and the last row or column. Either pushes the other
 * along, so that the first is never past the last.
 * @param {ShareContext} context
 * @param {"rows" | "cols"} axis
 * @param {Record<"rows" | "cols", Bounds>} whole the whole board's
 */
function boundsChoice({ model, t }, axis, whole) {
	const crop = model.framing.value.crop ?? whole;
	const [first, last] = crop[axis];
	/** @type {[value: string, face: string][]} */
	const options = [];
	for (let index = 0; index <= whole[axis][1]; index++) {
		options.push([String(index), String(index)]);
	}

	/** @param {Bounds} bounds */
	function choose(bounds) {
		const chosen = { ...crop, [axis]: bounds };
		const isWhole = JSON.stringify(chosen) === JSON.stringify(whole);
		setCrop(model, isWhole ? undefined : chosen);
	}
	const firstList = select(t(`first_of_${axis}`), options, `${first}`, (text) =>
		choose([Number(text), Math.max(Number(text), last)]),
	);
	const lastList = select(t(`last_of_${axis}`), options, `${last}`, (text) =>
		choose([Math.min(first, Number(text)), Number(text)]),
	);
	return html`<div class="field"><span>${t(`crop_${axis}`)}</span>${firstList}–${lastList}</div>`;
}

/**
 * @param {ShareContext} context
 * @returns {() => unknown} the template
 */
export function createFramingChoices(context) {
	const { model, screen, t } = context;
	const fold = createFold("share-crop");

	function cropChoice() {
		const rows = model.result.value?.rows;
		if (!rows || model.isGame.value) return nothing;
		const [height, width] = [rows.length, rows[0].length];

		/** @type {Record<"rows" | "cols", Bounds>} */
		const whole = { rows: [0, height - 1], cols: [0, width - 1] };
		const summary = t(model.framing.value.crop ? "cropped" : "crop");
		return fold(summary, () => [
			boundsChoice(context, "rows", whole),
			boundsChoice(context, "cols", whole),
		]);
	}

	return function framingChoices() {
		if (!screen.isReady.value) return nothing;
		return html`<div id="share-framing" class="stack">
			${partChoices(context)}
			${perRowChoice(context)}
			${cropChoice()}
		</div>`;
	};
}
