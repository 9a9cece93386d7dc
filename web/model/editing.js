// Every way in which the user changes the text in the box. Each is a step of Undo,
// or joins the step before. During a visit, each makes that visit the draft.

/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Grouping } from "./history.js" */
/** @import { Input } from "./input.js" */
/** @import { Model } from "./model.js" */
/** @import { DraftChange } from "./undo.js" */

import { batch } from "@preact/signals-core";
import { describe } from "../wasm/problems.js";
import { difference, groupingOf, kindOf } from "./edit.js";
import {
	entriesOf,
	hasMistypedPair,
	holdsBoard,
	holdsHarnessOutput,
	inputReadAs,
	isSoundOnlyAs,
	readInput,
} from "./input.js";
import { holdsSolution } from "./program.js";
import { boardAfterEdit, boardAt } from "./selection.js";
import { FIRST_EXAMPLE, inputOfVisit, setVisit } from "./visits.js";

/**
 * @param {Model} model
 * @returns {DraftChange} the change that would bring back what the box holds now
 */
function presentDraft(model) {
	return {
		kind: "draft",
		draft: model.draft.current.value,
		visit: model.openedVisit.value,
	};
}

/**
 * Makes a change for Undo or Redo.
 * @param {Model} model
 * @param {DraftChange} change
 * @returns {DraftChange} its inverse
 */
export function applyDraftChange(model, { draft, visit }) {
	const inverse = presentDraft(model);
	model.draft.set(draft);
	setVisit(model, visit);
	return inverse;
}

/**
 * Makes `draft` the user's text, as a step of Undo.
 * @param {Model} model
 * @param {Input} draft
 * @param {Grouping} [grouping]
 */
function commit(model, draft, grouping) {
	const { history } = model;
	if (model.openedVisit.value) history.endGroup();
	batch(() => {
		const isSameStep = history.add(presentDraft(model), grouping);
		model.draft.set(draft, { isSameStep });
		setVisit(model, undefined);
	});
}

/**
 * Refuses a text that is past the reader's limits, and says why. It would push the
 * earlier texts out of storage.
 * @param {Model} model
 * @param {string} text
 * @returns {boolean} whether it was refused
 */
function refuseIfTooLong(model, text) {
	const error = readInput(text)[0]?.error;
	if (error?.code !== "text_too_long" && error?.code !== "too_many_boards") {
		return false;
	}
	model.notice.value = (language) => describe(error, language);
	return true;
}

/**
 * The puzzle to read a pasted board as, if not the guessed one. The reader guesses
 * from the text alone, so it takes the Friends4 column `A/B/././C/D` for a Sacheon
 * board that lacks its pairs.
 * @param {Model} model
 * @param {string} text
 * @returns {Puzzle | undefined}
 */
function puzzleOfPaste(model, text) {
	// The first example is not a puzzle that the user chose, so it must not hide
	// the typo in a newcomer's first board.
	const hasChosen = model.visit.value !== FIRST_EXAMPLE;
	if (!hasChosen && hasMistypedPair(text)) return undefined;
	const puzzle = model.puzzle.value;
	return isSoundOnlyAs(text, puzzle) ? puzzle : undefined;
}

/**
 * An ordinary edit in the box.
 * @param {Model} model
 * @param {Edit} edit
 */
export function editText(model, edit) {
	const { text } = edit;
	const { text: textBefore, pinned } = model.input.value;
	if (text === textBefore) return;
	if (text.length > textBefore.length && refuseIfTooLong(model, text)) return;

	const selected = boardAfterEdit(
		{ text: textBefore, entries: model.entries.value },
		model.selected.value,
		{ text, entries: readInput(text) },
	);

	// A board keeps the puzzle that was chosen for it, but a new board does not
	// inherit that. If one character is left, the user selected all and typed.
	const kind = kindOf(textBefore, edit);
	const isPastedOver =
		kind === "paste" && difference(textBefore, text).removed > 0;
	const isSameBoard =
		selected === model.selected.value && !isPastedOver && text.length > 1;

	const draft = { text, selected, pinned: isSameBoard ? pinned : undefined };
	if (kind === "paste") draft.pinned ??= puzzleOfPaste(model, text);
	commit(model, draft, groupingOf(kind));
}

/**
 * Puts another text in the box.
 * @param {Model} model
 * @param {string} text
 */
export function replaceText(model, text) {
	if (refuseIfTooLong(model, text)) return;
	commit(model, { text, pinned: puzzleOfPaste(model, text) });
}

/**
 * A paste that holds a whole board, a program or a harness's output takes the
 * place of the text.
 * @param {Model} model
 * @param {string} text
 * @returns {boolean} false for a smaller paste, which is left to be an ordinary edit
 */
export function pasteWhole(model, text) {
	const entries = readInput(text);
	const isWhole =
		holdsBoard(text, entries) ||
		holdsSolution(text) ||
		holdsHarnessOutput(text);
	if (isWhole) replaceText(model, text);
	return isWhole;
}

/**
 * Takes in what the paint view has written. The board keeps its puzzle, however
 * it looks half-way.
 * @param {Model} model
 * @param {Pick<Input, "text" | "selected">} painted
 * @param {boolean} continuesStroke whether it is undone with the change before
 */
export function paintText(model, painted, continuesStroke) {
	const draft = inputReadAs(model.puzzle.value, painted);
	commit(model, draft, { group: "paint", startsStep: !continuesStroke });
}

/**
 * Shows another of the text's boards. Like moving the caret, this is no step of Undo.
 * @param {Model} model
 * @param {number} selected an index into `model.entries`
 */
export function pickBoard(model, selected) {
	const draft = model.draft.current.value;
	if (!draft || model.visit.value || selected === model.selected.value) return;
	model.draft.set(
		{ ...draft, selected, pinned: undefined },
		{ isSameStep: true },
	);
}

/**
 * Shows the board that was clicked into.
 * @param {Model} model
 * @param {number} offset in the text
 */
export function pickBoardAt(model, offset) {
	const entries = model.entries.value;
	if (entries.length < 2) return;
	const index = boardAt({ text: model.input.value.text, entries }, offset);
	if (index !== undefined) pickBoard(model, index);
}

/**
 * Takes the board on show, and no later one, for another puzzle's. During a visit
 * this changes only the visit.
 * @param {Model} model
 * @param {Puzzle} puzzle
 */
export function solveAs(model, puzzle) {
	const visit = model.visit.value;
	if (visit) {
		const board = visit.board && { ...visit.board, puzzle };
		setVisit(model, { ...visit, board });
		return;
	}
	const selected = model.selected.value;
	commit(model, inputReadAs(puzzle, { ...model.input.value, selected }));
}

/**
 * What the box held in a step of Undo.
 * @param {DraftChange} step
 */
function textInStep({ draft, visit }) {
	if (draft && !visit) return draft.text;
	return inputOfVisit(visit ?? FIRST_EXAMPLE).text;
}

/**
 * @param {string} earlierText
 * @param {string} text holds a solution
 */
function isFromBeforeSolution(earlierText, text) {
	if (holdsSolution(earlierText)) return false;
	// Texts that part in the middle of a line, as after `def sol`, share some of the code.
	const { start } = difference(earlierText, text);
	return start === 0 || text[start - 1] === "\n" || text[start] === "\n";
}

/**
 * Takes a solution out of the box, and puts back what was there before it came.
 * @param {Model} model
 * @returns {string} the solution, without any board that it was pasted beside
 */
export function takeSolutionOut(model) {
	const { text } = model.input.value;
	const step = model.history.past.value
		.filter((change) => change.kind === "draft")
		.findLast((change) => isFromBeforeSolution(textInStep(change), text));
	if (!step) return text;

	const textBefore = textInStep(step);
	const isTouching = text.startsWith(textBefore) || text.endsWith(textBefore);
	// An earlier text that is no board is just how far the typing had come.
	const isBesideBoard = isTouching && entriesOf(textBefore).length > 0;
	// Code that brings a board of its own goes on showing it.
	if (isBesideBoard || !model.result.value) {
		batch(() => model.history.add(applyDraftChange(model, step)));
	}

	if (!isBesideBoard) return text;
	if (text.startsWith(textBefore)) return text.slice(textBefore.length);
	return text.slice(0, -textBefore.length);
}
