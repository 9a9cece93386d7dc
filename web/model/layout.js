// A figure's layout is its framing, and how many scenes stand in a row of its
// picture. A figure stores it whole. Edits take it as separate entries, so that a
// change to one never touches another. Their keys are:
//
//     range, crop, perRow    each with its value as JSON
//     scene 20               step 20 is a scene
//     hide code              the code is hidden

/** @import { Framing, Part } from "../player/framing.js" */
/** @import { NoteMap } from "./notes.js" */

import { sortedUnique } from "../puzzles/numbers.js";
import { stepOf } from "./notes.js";

/**
 * @typedef {object} Layout
 * @property {Framing} framing its scenes may lie outside its range, where they wait
 *   for the range to be widened again
 * @property {number} perRow 0 leaves it to the picture
 */

const SCENE_PREFIX = "scene ";
const HIDE_PREFIX = "hide ";

/** @param {number} step */
export function sceneKey(step) {
	return SCENE_PREFIX + step;
}

/** @param {Part} part */
export function hideKey(part) {
	return HIDE_PREFIX + part;
}

/**
 * @param {Layout} layout
 * @returns {Record<string, string>}
 */
export function entriesOfLayout({ framing, perRow }) {
	const { range, crop, scenes = [], hide = [] } = framing;
	/** @type {Record<string, string>} */
	const entries = {};
	if (range) entries.range = JSON.stringify(range);
	if (crop) entries.crop = JSON.stringify(crop);
	if (perRow) entries.perRow = JSON.stringify(perRow);
	for (const step of scenes) entries[sceneKey(step)] = "";
	for (const part of hide) entries[hideKey(part)] = "";
	return entries;
}

/**
 * What follows a prefix, in each key that has it.
 * @param {Record<string, string>} entries
 * @param {string} prefix
 */
function namesAfter(entries, prefix) {
	return Object.keys(entries)
		.filter((key) => key.startsWith(prefix))
		.map((key) => key.slice(prefix.length));
}

/**
 * @param {Record<string, string>} entries
 * @returns {Layout}
 */
export function layoutOfEntries(entries) {
	const scenes = namesAfter(entries, SCENE_PREFIX).map(Number);
	const hide = /** @type {Part[]} */ (namesAfter(entries, HIDE_PREFIX));

	/** @type {Framing} */
	const framing = {};
	if (entries.range) framing.range = JSON.parse(entries.range);
	if (scenes.length > 0) framing.scenes = scenes.sort((a, b) => a - b);
	if (hide.length > 0) framing.hide = hide.sort();
	if (entries.crop) framing.crop = JSON.parse(entries.crop);
	return { framing, perRow: Number(entries.perRow ?? 0) };
}

/**
 * @param {string} text such as "3,14"
 * @returns {number[]} none for the name of a preset
 */
function numbersIn(text) {
	const items = text.split(",").filter((item) => /^\d{1,9}$/.test(item));
	return sortedUnique(items.map(Number));
}

/**
 * The layout of a figure of version 1 or 2.
 * @param {object} figure
 * @param {string} figure.steps those picked for its sheet, or the name of a preset
 * @param {string} figure.columns of its sheet
 * @param {string} figure.stretch the first and the last step of a walk's GIF
 * @param {NoteMap} figure.notes
 * @returns {Layout}
 */
export function layoutOfVersion2({ steps, columns, stretch, notes }) {
	const scenes = numbersIn(steps);
	const ends = numbersIn(stretch);

	/** @type {Framing} */
	const framing = {};
	if (ends.length > 0) {
		// A stretch bounded only the GIF. A range bounds every export, so it must
		// also hold the steps that the sheet and the player showed.
		const notedSteps = Object.keys(notes).flatMap((key) => stepOf(key) ?? []);
		const held = [...ends, ...scenes, ...notedSteps];
		framing.range = [Math.min(...held), Math.max(...held)];
	}
	if (scenes.length > 0) framing.scenes = scenes;
	return { framing, perRow: numbersIn(columns)[0] ?? 0 };
}
