// A figure is what an author has made of one board and one subject: its notes, its
// framing, and where its pictures and its pen now are. All tabs share the figures.
// This file changes, deletes and opens them. Notes and the framing, which Undo
// covers, are written through `figure-edits.js`.

/** @import { Framing } from "../player/framing.js" */
/** @import { Model } from "./model.js" */
/** @import { NoteMap } from "./notes.js" */
/** @import { FigureReplacement } from "./undo.js" */

import { batch } from "@preact/signals-core";
import { BLANK_FIGURE } from "./formats.js";
import { entriesOfLayout, layoutOfEntries } from "./layout.js";
import { encodeLink, LinkError, readLink } from "./link.js";
import { chooseSubject, chooseSubjectOfLink, PROGRAM } from "./subject.js";
import { openVisit, showBoard } from "./visits.js";

/**
 * A picture that was made of a figure.
 * @typedef {object} Upload
 * @property {string} name its file's
 * @property {string} alt
 * @property {string} address where it was uploaded to, as the author pasted that
 * @property {string} step the one step that it shows. It is empty if it has several, and
 *   in every picture made since figures of version 3
 * @property {string} notesLook checksums of the notes and the framing that it shows,
 *   as `share/look.js` writes them
 */

/**
 * @typedef {object} Figure
 * @property {NoteMap} notes
 * @property {NoteMap} unshown what was typed for a note and is not in it: a hidden
 *   caption, or in a figure of version 1 or 2, a mark that could not be read
 * @property {Upload[]} uploads the latest is last
 * @property {string} pen its address
 * @property {string} penLook the same checksums, as they were when that address was
 *   pasted
 * @property {Framing} framing
 * @property {number} perRow how many scenes stand in a row of its picture. 0 leaves
 *   that to the picture
 * @property {string} link the board and the subject. It is empty in a figure of
 *   version 1, until that is next changed
 * @property {boolean} isOfProgram whether the subject is the user's code, which a
 *   link cannot say
 * @property {number} savedAt in milliseconds since 1970
 */

/**
 * Whether the author has made nothing of the figure, or has undone it all.
 * @param {Figure} figure
 */
function isBlank(figure) {
	const { link, isOfProgram, savedAt } = BLANK_FIGURE;
	const work = { ...figure, link, isOfProgram, savedAt };
	return JSON.stringify(work) === JSON.stringify(BLANK_FIGURE);
}

/**
 * A figure as it is stored at this moment, with all that other tabs have done to it.
 * @param {Model} model
 * @param {string} key
 * @returns {Figure | undefined}
 */
export function latestFigure(model, key) {
	model.figures.refresh();
	return model.figures.current.value.figures[key];
}

/**
 * @param {Model} model
 * @param {string} key
 * @param {Figure | undefined} figure none deletes it
 */
function storeFigure(model, key, figure) {
	model.figures.update((latest) => {
		const figures = { ...latest.figures };
		if (figure && !isBlank(figure)) figures[key] = figure;
		else delete figures[key];
		return { figures };
	});
}

/**
 * What the list of saved figures needs to open the figure on show.
 * @param {Model} model
 * @returns {Partial<Figure>}
 */
function whereShown(model) {
	const result = model.result.value;
	if (!result) return {};
	const isOfProgram = model.programWalk.value !== undefined;
	const link = encodeLink({
		puzzle: result.puzzle,
		rows: result.rows,
		step: 0,
		versus: isOfProgram ? undefined : model.versus.value,
		method: model.method.value,
	});
	return { link, isOfProgram };
}

/**
 * Sets some fields of a figure.
 * @param {Model} model
 * @param {Partial<Figure>} fields
 * @param {string} [key] the figure on show, if this is omitted
 */
export function changeFigure(model, fields, key = model.figureKey.value) {
	if (!key) return;
	const isOnShow = key === model.figureKey.value;
	storeFigure(model, key, {
		...(latestFigure(model, key) ?? BLANK_FIGURE),
		...fields,
		...(isOnShow ? whereShown(model) : {}),
		savedAt: Date.now(),
	});
}

/**
 * A deleted figure, brought back together with what has been made in its place since.
 * @param {Figure} deleted
 * @param {Figure} newer
 * @returns {Figure}
 */
function merged(deleted, newer) {
	const newerNames = newer.uploads.map(({ name }) => name);
	const uploads = deleted.uploads.filter(
		({ name }) => !newerNames.includes(name),
	);
	const { pen, penLook } = newer.pen ? newer : deleted;
	const layout = { ...entriesOfLayout(deleted), ...entriesOfLayout(newer) };
	return {
		...deleted,
		...layoutOfEntries(layout),
		notes: { ...deleted.notes, ...newer.notes },
		unshown: { ...deleted.unshown, ...newer.unshown },
		uploads: [...uploads, ...newer.uploads],
		pen,
		penLook,
	};
}

/**
 * @param {Model} model
 * @param {FigureReplacement} change
 * @param {"undo" | "redo"} [direction]
 * @returns {FigureReplacement} its inverse
 */
export function applyFigureReplacement(
	model,
	{ figureKey, figure },
	direction,
) {
	const before = latestFigure(model, figureKey);
	const isMerged = direction === "undo" && figure && before;
	storeFigure(model, figureKey, isMerged ? merged(figure, before) : figure);
	return { kind: "figure", figureKey, figure: before };
}

/**
 * Deletes a figure, as a step of Undo.
 * @param {Model} model
 * @param {string} figureKey
 */
export function deleteFigure(model, figureKey) {
	model.history.add(
		applyFigureReplacement(model, { kind: "figure", figureKey }),
	);
}

/**
 * The board and the subject of a figure, if it says what they are.
 * @param {Figure} figure
 */
export function linkOfFigure(figure) {
	const link = readLink(figure.link);
	return link instanceof LinkError ? undefined : link;
}

/**
 * Shows a saved figure's board and subject.
 * @param {Model} model
 * @param {Figure} figure
 */
export function openFigure(model, figure) {
	const link = linkOfFigure(figure);
	if (!link) return;
	batch(() => {
		// A link's notes would stay in front of the figure's own.
		if (model.visit.value?.linkNotes) openVisit(model, "page", link);
		else showBoard(model, link);
		if (figure.isOfProgram) chooseSubject(model, PROGRAM);
		else chooseSubjectOfLink(model, link);
	});
}
