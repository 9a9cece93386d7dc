// Writes the captions and marks of the figure on show, as steps of Undo.
//
// A link's notes stand in front of the user's own, as its board does in front of
// the draft. Editing them makes them the user's own. But if the user has other notes
// for that figure, they must first choose between the two (`model.hasNotesConflict`).

/** @import { NotesPatch } from "./figures.js" */
/** @import { Grouping } from "./history.js" */
/** @import { Model } from "./model.js" */
/** @import { NoteMap } from "./notes.js" */
/** @import { Change, NotesChange, Place } from "./undo.js" */

import { batch } from "@preact/signals-core";
import { say } from "../locales/page.js";
import { MAX_NOTE_LENGTH, MAX_NOTES_LENGTH } from "../player/limits.js";
import { groupingOf, kindOf } from "./edit.js";
import { pickBoard } from "./editing.js";
import { changeFigure, latestFigure } from "./figures.js";
import { BLANK_FIGURE } from "./formats.js";
import { areSame, lengthOf, notesOf, stepOf } from "./notes.js";
import { chooseSubject } from "./subject.js";
import { setVisit } from "./visits.js";

/** @typedef {{ notes: NoteMap, unshown: NoteMap }} NoteTexts */

const PARTS = /** @type {const} */ (["notes", "unshown"]);

/**
 * @param {NoteTexts} texts
 * @param {NotesPatch} patch
 * @returns {NoteTexts}
 */
function patched(texts, patch) {
	const result = { notes: { ...texts.notes }, unshown: { ...texts.unshown } };
	for (const part of PARTS) {
		for (const [key, text] of Object.entries(patch[part])) {
			if (text === null) delete result[part][key];
			else result[part][key] = text;
		}
	}
	return result;
}

/**
 * @param {NoteTexts} from
 * @param {NoteTexts} to
 * @returns {NotesPatch} the patch that turns the one into the other
 */
function patchBetween(from, to) {
	/** @type {NotesPatch} */
	const patch = { notes: {}, unshown: {} };
	for (const part of PARTS) {
		for (const key of Object.keys({ ...from[part], ...to[part] })) {
			const text = to[part][key];
			if (text !== from[part][key]) patch[part][key] = text ?? null;
		}
	}
	return patch;
}

/**
 * Whether a patch would change nothing.
 * @param {NoteTexts} texts
 * @param {NotesPatch} patch
 */
function holdsAlready(texts, patch) {
	return PARTS.every((part) =>
		Object.entries(patch[part]).every(
			([key, text]) => (texts[part][key] ?? null) === text,
		),
	);
}

/**
 * @param {NotesPatch} first
 * @param {NotesPatch} second wins where both name a note
 * @returns {NotesPatch}
 */
function joined(first, second) {
	return {
		notes: { ...first.notes, ...second.notes },
		unshown: { ...first.unshown, ...second.unshown },
	};
}

/**
 * @param {Model} model
 * @param {string} figureKey
 * @returns {NoteTexts}
 */
function storedTexts(model, figureKey) {
	return latestFigure(model, figureKey) ?? BLANK_FIGURE;
}

/**
 * Stops showing a link's notes, so that the user's own are seen.
 * @param {Model} model
 */
export function showOwnNotes(model) {
	const visit = model.openedVisit.value;
	if (!visit || !model.linkNotes.value) return;
	setVisit(model, { ...visit, linkNotes: undefined });
}

/**
 * Stores new notes for the figure on show, as a step of Undo.
 * @param {Model} model
 * @param {NoteTexts} texts
 * @param {number} [playerStep] the step of the note, which Undo will show
 * @param {Grouping} [grouping]
 */
function commit(model, texts, playerStep, grouping) {
	const figureKey = model.figureKey.value;
	const before = storedTexts(model, figureKey);

	/** @type {NotesChange} */
	const inverse = {
		kind: "notes",
		figureKey,
		patch: patchBetween(texts, before),
		written: patchBetween(before, texts),
		place: {
			visit: model.openedVisit.value,
			boardIndex: model.selected.value,
			subject: model.chosenSubject.value,
			step: playerStep,
		},
	};

	/** @param {Change} last */
	function join(last) {
		if (last.kind !== "notes") return inverse;
		return {
			...last,
			patch: joined(inverse.patch, last.patch),
			written: joined(last.written, inverse.written),
		};
	}

	batch(() => {
		model.history.add(inverse, grouping, join);
		changeFigure(model, texts);
		showOwnNotes(model);
	});
}

/**
 * All that a note's field holds.
 * @param {NoteTexts} texts
 * @param {string} key
 */
function fieldText({ notes, unshown }, key) {
	return (notes[key] ?? "") + (unshown[key] ?? "");
}

/**
 * A note that is past a limit already can still be shortened.
 * @param {NoteTexts} before
 * @param {NoteTexts} after
 * @param {string} key
 */
function growsPastLimit(before, after, key) {
	const { length } = fieldText(after, key);
	if (length <= fieldText(before, key).length) return false;
	if (length > MAX_NOTE_LENGTH) return true;
	return lengthOf(notesOf(after.notes)) > MAX_NOTES_LENGTH;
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
	model.figures.refresh();
	if (!figureKey || model.hasNotesConflict.value) return false;

	const before = model.noteTexts.value;
	const patch = {
		notes: { [key]: text ?? null },
		unshown: { [key]: unshown ?? null },
	};
	if (holdsAlready(before, patch)) return true;
	const after = patched(before, patch);
	if (growsPastLimit(before, after, key)) return false;

	// Any keystroke may be building a Hangul syllable, which must not start a new step.
	const edit = { text: fieldText(after, key), isComposing: true };
	const kind = isTyped ? kindOf(fieldText(before, key), edit) : "paste";
	const { group, startsStep } = groupingOf(kind);
	const groupOfNote = group && `${group} ${figureKey} ${key}`;
	commit(model, after, stepOf(key), { group: groupOfNote, startsStep });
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
	const { notes, unshown } = storedTexts(model, model.figureKey.value);
	const both = { notes: { ...linkNotes, ...notes }, unshown };
	if (areSame(both.notes, notes)) showOwnNotes(model);
	else commit(model, both);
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
 * Makes a change for Undo or Redo, and shows where it is.
 * @param {Model} model
 * @param {NotesChange} change
 * @param {"undo" | "redo"} direction
 * @returns {NotesChange} its inverse
 */
export function applyNotesChange(model, change, direction) {
	const { figureKey, patch, written, place } = change;
	goTo(model, place);
	// Redo makes a link's notes the user's own again.
	if (direction === "redo") showOwnNotes(model);

	const before = storedTexts(model, figureKey);
	// A note that another tab has changed since is that tab's work, and stays.
	const isOtherTabsWork =
		direction === "undo" && !holdsAlready(before, written);
	const after = isOtherTabsWork ? before : patched(before, patch);
	if (isOtherTabsWork) {
		model.notice.value = (language) => say(language, "changed_in_other_tab");
	} else {
		changeFigure(model, after, figureKey);
	}

	return {
		...change,
		patch: patchBetween(after, before),
		written: patchBetween(before, after),
	};
}
