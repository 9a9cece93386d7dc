// Reads and writes a framing as the element's attributes:
//
//     range="17-56"  scenes="20 40 90"  hide="code right"  crop="0-5,2-2"

/** @import { Bounds, Framing } from "./framing.js" */

import { sortedUnique } from "../puzzles/numbers.js";
import { PARTS } from "./framing.js";

/** The iframe's query has parameters of the same names. */
export const FRAMING_ATTRIBUTES = /** @type {const} */ ([
	"range",
	"scenes",
	"hide",
	"crop",
]);

/** @typedef {typeof FRAMING_ATTRIBUTES[number]} FramingAttribute */

/**
 * A value, or an item of a list, that was left out.
 * @typedef {{ name: FramingAttribute, text: string }} BadValue
 */

/** Nine digits are more than any step or row needs, and are read exactly. */
const NUMBER = /^\d{1,9}$/;
/** As in `17-56`. One number alone stands for both ends. */
const BOUNDS = /^\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?$/;

/**
 * @param {Framing} framing
 * @returns {Record<string, string>} only those that have something to say
 */
export function attributesOfFraming({ range, scenes, hide, crop }) {
	/** @type {Record<string, string>} */
	const attributes = {};
	if (range) attributes.range = range.join("-");
	if (scenes?.length) attributes.scenes = scenes.join(" ");
	if (hide?.length) attributes.hide = hide.join(" ");
	if (crop) attributes.crop = `${crop.rows.join("-")},${crop.cols.join("-")}`;
	return attributes;
}

/**
 * An attribute that is absent or empty sets nothing.
 * @param {Partial<Record<FramingAttribute, string>>} attributes
 * @returns {{ framing: Framing, badValues: BadValue[] }}
 */
export function parseFraming({ range, scenes, hide, crop }) {
	/** @type {Framing} */
	const framing = {};
	/** @type {BadValue[]} */
	const badValues = [];

	if (range?.trim()) {
		const bounds = parseBounds(range);
		if (bounds) framing.range = bounds;
		else badValues.push({ name: "range", text: range });
	}

	const sceneItems = itemsOf(scenes);
	const steps = sceneItems.filter((item) => NUMBER.test(item)).map(Number);
	if (steps.length > 0) framing.scenes = sortedUnique(steps);
	const badScenes = sceneItems.filter((item) => !NUMBER.test(item));
	if (badScenes.length > 0) {
		badValues.push({ name: "scenes", text: badScenes.join(" ") });
	}

	const hideItems = itemsOf(hide?.toLowerCase());
	const parts = PARTS.filter((part) => hideItems.includes(part));
	if (parts.length > 0) framing.hide = parts;
	const badParts = hideItems.filter((item) => !isPart(item));
	if (badParts.length > 0) {
		badValues.push({ name: "hide", text: badParts.join(" ") });
	}

	if (crop?.trim()) {
		const area = parseCrop(crop);
		if (area) framing.crop = area;
		else badValues.push({ name: "crop", text: crop });
	}
	return { framing, badValues };
}

/**
 * @param {string} text
 * @returns {Bounds | undefined}
 */
export function parseBounds(text) {
	const match = text.match(BOUNDS);
	if (!match) return undefined;
	const first = Number(match[1]);
	const last = Number(match[2] ?? first);
	return first <= last ? [first, last] : undefined;
}

/** @param {string} text */
function parseCrop(text) {
	const [rows, cols, ...rest] = text.split(",").map(parseBounds);
	return rows && cols && rest.length === 0 ? { rows, cols } : undefined;
}

/** @param {string} [list] with spaces or commas between its items */
function itemsOf(list = "") {
	return list.split(/[\s,]+/).filter((item) => item !== "");
}

/** @param {string} word */
function isPart(word) {
	return PARTS.some((part) => part === word);
}
