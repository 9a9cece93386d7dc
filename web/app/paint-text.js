// Turns a painted board back into the box's text. The paint view keeps no board
// of its own: it reads the rows from the model, and each stroke rewrites the text.

/** @import { Input } from "../model/input.js" */
/** @import { Model } from "../model/model.js" */

import { gridOf, paintedAppendix, textOf } from "../model/input.js";

/** What there is to paint on when the box is empty. */
export const BLANK_ROWS = [".....", ".....", ".....", ".....", "....."];

/**
 * @param {Model} model
 * @returns {string[]}
 */
export function rowsToPaintOn(model) {
	return gridOf(model.entry.value)?.rows ?? BLANK_ROWS;
}

/**
 * Counts letters of any alphabet.
 * @param {string} text
 */
function letterCount(text) {
	return text.replace(/\P{L}/gu, "").length;
}

/**
 * Whether the text holds something that painting must not overwrite: another
 * board, or words such as the user's notes.
 * @param {Model} model
 */
function holdsMoreThanBoard(model) {
	const entries = model.entries.value;
	const entry = model.entry.value;
	const input = model.input.value;
	if (entries.length > 1) return true;
	const grid = gridOf(entry);
	if (!grid) return false;
	return letterCount(input.text) > letterCount(grid.rows.join(""));
}

/**
 * The change to the model's input that makes `rows` the selected board. A text
 * that is only a board is replaced. Any other stays as it is, and the painted
 * board goes below it.
 * @param {Model} model
 * @param {string[]} rows
 * @returns {Input}
 */
export function paintedInput(model, rows) {
	const input = model.input.value;
	const entries = model.entries.value;
	const selected = model.selected.value;
	const puzzle = model.puzzle.value;
	if (!holdsMoreThanBoard(model)) {
		return { text: textOf(rows, puzzle) };
	}

	// Only the first stroke adds a board. Later ones replace the board it added.
	const oldAppendix = paintedAppendix(rowsToPaintOn(model));
	const isLastSelected = selected === entries.length - 1;
	if (isLastSelected && input.text.endsWith(oldAppendix)) {
		const keptText = input.text.slice(0, -oldAppendix.length);
		return { text: keptText + paintedAppendix(rows), selected };
	}
	return { text: input.text + paintedAppendix(rows), selected: entries.length };
}
