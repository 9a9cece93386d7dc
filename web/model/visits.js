// A visit is a board that is shown in front of the draft: a link, an example, a
// lesson, a random board or a counterexample. Nothing here changes what is stored.
// Only an edit makes a visit the draft, and that is in `editing.js`.

/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Input } from "./input.js" */
/** @import { Link } from "./link.js" */
/** @import { Model } from "./model.js" */
/** @import { NoteMap } from "./notes.js" */

import { batch } from "@preact/signals-core";
import { EXAMPLES, inputReadAs, textOf } from "./input.js";
import { noteMapOf } from "./notes.js";
import { chooseSubject, chooseSubjectOfLink } from "./subject.js";

/** @typedef {{ puzzle: Puzzle, rows: string[] }} Board */

/**
 * @typedef {object} Visit
 * @property {number} id tells one visit from another of the same board
 * @property {"link" | "example" | "lesson" | "page"} source `page` is any other
 *   board that the page has made or found
 * @property {Board} [board] none for a damaged link
 * @property {{ figureKey: string, notes: NoteMap }} [linkNotes] a link's captions
 *   and marks, which stand in front of the user's own for that figure
 */

/**
 * What the page shows until the user has a draft.
 * @type {Visit}
 */
export const FIRST_EXAMPLE = {
	id: 0,
	source: "example",
	board: { puzzle: EXAMPLES[0].puzzle, rows: EXAMPLES[0].rows },
};

/**
 * What the box holds during a visit.
 * @param {Visit} visit
 * @returns {Input}
 */
export function inputOfVisit({ board }) {
	if (!board) return { text: "" };
	const text = textOf(board.rows, board.puzzle);
	return inputReadAs(board.puzzle, { text });
}

/**
 * @param {Model} model
 * @param {Visit | undefined} visit none shows the draft
 */
export function setVisit(model, visit) {
	batch(() => {
		model.openedVisit.value = visit;
		model.notice.value = undefined;
	});
}

/**
 * @param {Model} model
 * @param {Visit["source"]} source
 * @param {Board | undefined} board
 */
export function openVisit(model, source, board) {
	const puzzleAndRows = board && { puzzle: board.puzzle, rows: board.rows };
	setVisit(model, { id: Math.random(), source, board: puzzleAndRows });
}

/**
 * Goes back to the draft, and to the subject that it was left with.
 * @param {Model} model
 */
export function leaveVisit(model) {
	if (!model.openedVisit.value) return;
	batch(() => {
		setVisit(model, undefined);
		chooseSubject(model, model.subjectOfDraft.value);
	});
}

/**
 * Visits a board that the page has made or found, unless it is on show already.
 * @param {Model} model
 * @param {Board} board
 */
export function showBoard(model, board) {
	if (!model.shows(board)) openVisit(model, "page", board);
}

/**
 * Visits a link: its board, its subject and its notes.
 * @param {Model} model
 * @param {Link} link
 */
export function openLink(model, link) {
	batch(() => {
		openVisit(model, "link", link);
		chooseSubjectOfLink(model, link);

		const visit = model.openedVisit.value;
		const notes = noteMapOf(link.notes);
		if (!visit || Object.keys(notes).length === 0) return;
		const figureKey = model.figureKey.value;
		setVisit(model, { ...visit, linkNotes: { figureKey, notes } });
	});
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
