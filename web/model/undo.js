// The page's one Undo. It covers the text in the box, a figure's notes and framing,
// and the deletion of a figure, in the order in which they were changed.
//
// The code has a `History` of its own (`checking.js`), because Ctrl+Z in the editor
// should never change the board.

/** @import { Patch } from "./figure-edits.js" */
/** @import { Figure } from "./figures.js" */
/** @import { Input } from "./input.js" */
/** @import { Model } from "./model.js" */
/** @import { Subject } from "./subject.js" */
/** @import { Visit } from "./visits.js" */

import { applyDraftChange } from "./editing.js";
import { applyFigureEdit } from "./figure-edits.js";
import { applyFigureReplacement } from "./figures.js";
import { leaveVisit } from "./visits.js";

/**
 * Sets the draft, and the visit in front of it.
 * @typedef {{ kind: "draft", draft?: Input, visit?: Visit }} DraftChange
 */

/**
 * What was on show when a figure was edited.
 * @typedef {object} Place
 * @property {Visit} [visit]
 * @property {number} boardIndex which of the text's boards
 * @property {Subject} subject
 * @property {number} [step] that of the note, if a note was written
 */

/**
 * Sets some of a figure's notes, or some of its framing.
 * @typedef {object} FigureEdit
 * @property {"edit"} kind
 * @property {string} figureKey
 * @property {Patch} patch
 * @property {Patch} written what this tab last wrote in those entries
 * @property {Place} place is shown again, so that the change is seen
 */

/**
 * Puts a whole figure back, or with no `figure` deletes it.
 * @typedef {{ kind: "figure", figureKey: string, figure?: Figure }} FigureReplacement
 */

/** @typedef {DraftChange | FigureEdit | FigureReplacement} Change */

/**
 * @param {Model} model
 * @param {Change} change
 * @param {"undo" | "redo"} direction
 * @returns {Change} its inverse
 */
function apply(model, change, direction) {
	switch (change.kind) {
		case "draft":
			return applyDraftChange(model, change);
		case "edit":
			return applyFigureEdit(model, change, direction);
		case "figure":
			return applyFigureReplacement(model, change, direction);
	}
}

/**
 * Whether a visit was opened after the last change. Undo then only leaves it:
 * someone who picks an example and presses Undo wants their text back as it was.
 * @param {Model} model
 */
function isVisitInTheWay(model) {
	const visit = model.openedVisit.value;
	if (!visit) return false;
	const change = model.history.past.value.at(-1);
	// A deletion is seen in the list of figures, whatever the board.
	if (change?.kind === "figure") return false;
	if (change?.kind === "edit") return change.place.visit?.id !== visit.id;
	return true;
}

/** @param {Model} model */
export function undo(model) {
	if (isVisitInTheWay(model)) leaveVisit(model);
	else model.history.undo((change) => apply(model, change, "undo"));
}

/** @param {Model} model */
export function redo(model) {
	model.history.redo((change) => apply(model, change, "redo"));
}

/**
 * What a pair of Undo and Redo buttons needs.
 * @param {Model} model
 */
export function undoControls(model) {
	const { past, future } = model.history;
	return {
		canUndo: past.value.length > 0 || isVisitInTheWay(model),
		canRedo: future.value.length > 0,
		undo: () => undo(model),
		redo: () => redo(model),
	};
}
