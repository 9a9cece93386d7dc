// Changes the range, the scenes and what is shown of the figure on show. Each
// change is a step of Undo.

/** @import { Framing, Part } from "../player/framing.js" */
/** @import { Patch } from "./figure-edits.js" */
/** @import { Grouping } from "./history.js" */
/** @import { Model } from "./model.js" */

import {
	commitEntries,
	holdsAlready,
	patched,
	storedEntries,
} from "./figure-edits.js";
import { hideKey, sceneKey } from "./layout.js";
import { writeNote } from "./note-editing.js";

/**
 * @param {Model} model
 * @param {Patch["layout"]} layout
 * @param {Grouping} [grouping]
 */
function editLayout(model, layout, grouping) {
	if (!model.figureKey.value) return;
	const before = storedEntries(model);
	if (holdsAlready(before, { layout })) return;
	commitEntries(model, patched(before, { layout }), { grouping });
}

/**
 * @param {unknown} value
 * @returns {string | null} the entry's text, or null to remove the entry
 */
function entryOf(value) {
	return value ? JSON.stringify(value) : null;
}

/**
 * Scenes outside the new range are kept, though no export shows them.
 * @param {Model} model
 * @param {Framing["range"]} range none is all steps
 * @param {{ isDragged?: boolean }} [options] the moves of a drag are one step of
 *   Undo, which lasts until `model.history.endGroup()`
 */
export function setRange(model, range, { isDragged } = {}) {
	const group = isDragged ? `range ${model.figureKey.value}` : undefined;
	editLayout(model, { range: entryOf(range) }, { group });
}

/**
 * Adds some scenes and removes others. A removed scene's notes stay with its step.
 * @param {Model} model
 * @param {{ add?: number[], remove?: number[] }} steps a step in both is removed
 */
export function changeScenes(model, { add = [], remove = [] }) {
	/** @type {Patch["layout"]} */
	const layout = {};
	for (const step of add) layout[sceneKey(step)] = "";
	for (const step of remove) layout[sceneKey(step)] = null;
	editLayout(model, layout);
}

/**
 * @param {Model} model
 * @param {Part} part
 * @param {boolean} isHidden
 */
export function setHidden(model, part, isHidden) {
	// The coordinates are a note, since a link holds them.
	if (part === "coordinates") {
		writeNote(model, "coordinates", { text: isHidden ? "none" : undefined });
		return;
	}
	editLayout(model, { [hideKey(part)]: isHidden ? "" : null });
}

/**
 * @param {Model} model
 * @param {Framing["crop"]} crop none is the whole board
 */
export function setCrop(model, crop) {
	editLayout(model, { crop: entryOf(crop) });
}

/**
 * @param {Model} model
 * @param {number} perRow 0 leaves it to the picture
 */
export function setScenesPerRow(model, perRow) {
	editLayout(model, { perRow: entryOf(perRow) });
}
