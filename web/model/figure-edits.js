// Changes a figure's notes and its framing, as steps of Undo. `note-editing.js` and
// `framing-editing.js` say what to change.
//
// An edit is a patch of single entries, such as one caption or one scene. So Undo
// takes back only what this tab did, and spares what another tab has added.

/** @import { Figure } from "./figures.js" */
/** @import { Grouping } from "./history.js" */
/** @import { Model } from "./model.js" */
/** @import { Change, FigureEdit, Place } from "./undo.js" */

import { batch } from "@preact/signals-core";
import { say } from "../locales/page.js";
import { pickBoard } from "./editing.js";
import { changeFigure, latestFigure } from "./figures.js";
import { BLANK_FIGURE } from "./formats.js";
import { entriesOfLayout, layoutOfEntries } from "./layout.js";
import { chooseSubject } from "./subject.js";
import { setVisit, showOwnNotes } from "./visits.js";

const SECTIONS = /** @type {const} */ (["notes", "unshown", "layout"]);

/** @typedef {typeof SECTIONS[number]} Section */

/**
 * All of a figure that Undo covers, as texts by their keys. `notes.js` and
 * `layout.js` list the keys.
 * @typedef {Record<Section, Record<string, string>>} Entries
 */

/**
 * New texts for some entries. `null` removes an entry.
 * @typedef {Record<Section, Record<string, string | null>>} Patch
 */

/**
 * A figure's entries as they are stored at this moment.
 * @param {Model} model
 * @param {string} [figureKey] the figure on show, if this is omitted
 * @returns {Entries}
 */
export function storedEntries(model, figureKey = model.figureKey.value) {
	const figure = latestFigure(model, figureKey) ?? BLANK_FIGURE;
	const { notes, unshown } = figure;
	return { notes, unshown, layout: entriesOfLayout(figure) };
}

/**
 * @param {Entries} entries
 * @returns {Partial<Figure>}
 */
function fieldsOf({ notes, unshown, layout }) {
	return { notes, unshown, ...layoutOfEntries(layout) };
}

/**
 * @param {Entries} entries
 * @param {Partial<Patch>} patch
 * @returns {Entries}
 */
export function patched(entries, patch) {
	const result = structuredClone(entries);
	for (const section of SECTIONS) {
		for (const [key, text] of Object.entries(patch[section] ?? {})) {
			if (text === null) delete result[section][key];
			else result[section][key] = text;
		}
	}
	return result;
}

/**
 * @param {Entries} from
 * @param {Entries} to
 * @returns {Patch} the patch that turns the one into the other
 */
function patchBetween(from, to) {
	/** @type {Patch} */
	const patch = { notes: {}, unshown: {}, layout: {} };
	for (const section of SECTIONS) {
		for (const key of Object.keys({ ...from[section], ...to[section] })) {
			const text = to[section][key];
			if (text !== from[section][key]) patch[section][key] = text ?? null;
		}
	}
	return patch;
}

/**
 * Whether a patch would change nothing.
 * @param {Entries} entries
 * @param {Partial<Patch>} patch
 */
export function holdsAlready(entries, patch) {
	return SECTIONS.every((section) =>
		Object.entries(patch[section] ?? {}).every(
			([key, text]) => (entries[section][key] ?? null) === text,
		),
	);
}

/**
 * @param {Patch} first
 * @param {Patch} second wins where both name an entry
 * @returns {Patch}
 */
function joined(first, second) {
	return {
		notes: { ...first.notes, ...second.notes },
		unshown: { ...first.unshown, ...second.unshown },
		layout: { ...first.layout, ...second.layout },
	};
}

/**
 * Stores new entries for the figure on show, as a step of Undo.
 * @param {Model} model
 * @param {Entries} entries
 * @param {object} [options]
 * @param {number} [options.step] the player's step that Undo should show
 * @param {Grouping} [options.grouping]
 */
export function commitEntries(model, entries, { step, grouping } = {}) {
	const figureKey = model.figureKey.value;
	const before = storedEntries(model);

	/** @type {FigureEdit} */
	const inverse = {
		kind: "edit",
		figureKey,
		patch: patchBetween(entries, before),
		written: patchBetween(before, entries),
		place: {
			visit: model.openedVisit.value,
			boardIndex: model.selected.value,
			subject: model.chosenSubject.value,
			step,
		},
	};

	/** @param {Change} last */
	function join(last) {
		if (last.kind !== "edit") return inverse;
		return {
			...last,
			patch: joined(inverse.patch, last.patch),
			written: joined(last.written, inverse.written),
		};
	}

	batch(() => {
		model.history.add(inverse, grouping, join);
		changeFigure(model, fieldsOf(entries));
	});
}

/**
 * @param {Model} model
 * @param {Place} place
 */
function goTo(model, place) {
	setVisit(model, place.visit);
	pickBoard(model, place.boardIndex);
	chooseSubject(model, place.subject);
	model.placeOfUndo.value = { ...place };
}

/**
 * Makes an edit for Undo or Redo, and shows where it is.
 * @param {Model} model
 * @param {FigureEdit} edit
 * @param {"undo" | "redo"} direction
 * @returns {FigureEdit} its inverse
 */
export function applyFigureEdit(model, edit, direction) {
	const { figureKey, patch, written, place } = edit;
	goTo(model, place);
	// Redo makes a link's notes the user's own again.
	const changesNotes = Object.keys(patch.notes).length > 0;
	if (direction === "redo" && changesNotes) showOwnNotes(model);

	const before = storedEntries(model, figureKey);
	// An entry that another tab has changed since is that tab's work, and stays.
	const isOtherTabsWork =
		direction === "undo" && !holdsAlready(before, written);
	const after = isOtherTabsWork ? before : patched(before, patch);
	if (isOtherTabsWork) {
		model.notice.value = (language) => say(language, "changed_in_other_tab");
	} else {
		changeFigure(model, fieldsOf(after), figureKey);
	}

	return {
		...edit,
		patch: patchBetween(after, before),
		written: patchBetween(before, after),
	};
}
