// Writes the captions and marks of the figure on show, as steps of Undo.
//
// A link's notes stand in front of the user's own, as its board does in front of
// the draft. Editing them makes them the user's own. But if the user has other notes
// for that figure, they must first choose between the two (`model.hasNotesConflict`).

/** @import { Entries, Patch } from "./figure-edits.js" */
/** @import { Model } from "./model.js" */

import { batch } from "@preact/signals-core";
import { MAX_NOTE_LENGTH, MAX_NOTES_LENGTH } from "../player/limits.js";
import { groupingOf, kindOf } from "./edit.js";
import {
	commitEntries,
	holdsAlready,
	patched,
	storedEntries,
} from "./figure-edits.js";
import { sceneKey } from "./layout.js";
import { areSame, lengthOf, notesOf, stepOf } from "./notes.js";
import { showOwnNotes } from "./visits.js";

/**
 * All that a note's field holds.
 * @param {Entries} entries
 * @param {string} key
 */
function fieldText({ notes, unshown }, key) {
	return (notes[key] ?? "") + (unshown[key] ?? "");
}

/**
 * A note that is past a limit already can still be shortened.
 * @param {Entries} before
 * @param {Entries} after
 * @param {string} key
 */
function growsPastLimit(before, after, key) {
	const { length } = fieldText(after, key);
	if (length <= fieldText(before, key).length) return false;
	if (length > MAX_NOTE_LENGTH) return true;
	return lengthOf(notesOf(after.notes)) > MAX_NOTES_LENGTH;
}

/**
 * A caption or a mark makes its step a scene. One that is shortened, hidden or
 * removed does not.
 * @param {Entries} before
 * @param {string} key
 * @param {string} [text]
 * @returns {Patch["layout"]}
 */
function sceneOfNote(before, key, text = "") {
	const step = stepOf(key);
	const textBefore = before.notes[key] ?? "";
	const isOnlyTakenFrom = kindOf(textBefore, { text }) === "delete";
	if (step === undefined || isOnlyTakenFrom) return {};
	return { [sceneKey(step)]: "" };
}

/**
 * Changes one note of the figure on show.
 * @param {Model} model
 * @param {string} key such as `caption 3`; see `notes.js`
 * @param {object} note
 * @param {string} [note.text] none removes the note
 * @param {string} [note.unshown] what its field holds, if the note does not
 * @param {boolean} [note.isTyped] whether this is a keystroke, to be undone with
 *   those before it
 * @returns {boolean} false if the change was refused
 */
export function writeNote(model, key, { text, unshown, isTyped }) {
	const figureKey = model.figureKey.value;
	const { layout } = storedEntries(model);
	if (!figureKey || model.hasNotesConflict.value) return false;

	const before = { ...model.noteTexts.value, layout };
	const patch = {
		notes: { [key]: text ?? null },
		unshown: { [key]: unshown ?? null },
	};
	if (holdsAlready(before, patch)) return true;
	const scene = sceneOfNote(before, key, text);
	const after = patched(before, { ...patch, layout: scene });
	if (growsPastLimit(before, after, key)) return false;

	// Any keystroke may be building a Hangul syllable, which must not start a new step.
	const edit = { text: fieldText(after, key), isComposing: true };
	const kind = isTyped ? kindOf(fieldText(before, key), edit) : "paste";
	const { group, startsStep } = groupingOf(kind);
	const groupOfNote = group && `${group} ${figureKey} ${key}`;
	const grouping = { group: groupOfNote, startsStep };
	batch(() => {
		commitEntries(model, after, { step: stepOf(key), grouping });
		showOwnNotes(model);
	});
	return true;
}

/**
 * Adds a link's notes to the user's own. Where both have a note, the user's stays: the
 * link can be opened again, but a replaced note would be gone with this tab's Undo.
 * @param {Model} model
 */
export function keepLinkNotes(model) {
	const linkNotes = model.linkNotes.value;
	if (!linkNotes) return;
	const own = storedEntries(model);
	const notes = { ...linkNotes, ...own.notes };
	batch(() => {
		if (!areSame(notes, own.notes)) commitEntries(model, { ...own, notes });
		showOwnNotes(model);
	});
}
