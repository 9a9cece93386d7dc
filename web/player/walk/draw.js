// What a walk adds to the board: rings on the cells that a line touched, a
// symbol on each cell that a variable lists, and labels for the texts that the
// program has put in cells.

/** @import { Scene } from "../../puzzles/types.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Variable } from "./variables.js" */

import { setHaloStroke, strokeWithHalo } from "../../puzzles/stroke.js";
import { drawMark } from "../notes/draw.js";
import { MAX_MARK_TEXT_LENGTH } from "../notes/marks.js";
import { FONT } from "../theme.js";

/**
 * A cell's text, where the tile that is drawn there does not show it.
 * @typedef {{ row: number, col: number, text: string }} Label
 */

const MIN_RING_LINE_PX = 2;
/** A cell is as wide as this many ring lines. */
const RING_LINES_PER_CELL = 15;
const RING_INSET_IN_LINES = 0.8;
/**
 * A read is round and a write square, so that they differ by more than colour.
 */
const READ_RADIUS_IN_CELLS = 0.5;
const WRITE_RADIUS_IN_CELLS = 0.1;

/** On a smaller cell, a symbol is only a dot. */
const MIN_SYMBOL_CELL_PX = 20;
const DOT_PX = 3;
const MIN_SYMBOL_FONT_PX = 7;
const SYMBOL_FONT_IN_CELLS = 0.2;
/** Each variable has one of a few slots, in a row along the top of a cell. */
const SLOT_COUNT = 4;
const SLOT_SPACING_IN_CELLS = 0.2;

/** A smaller cell has no room for a label. */
const MIN_LABELLED_CELL_PX = 12;
/** Stands for a text that is empty or all white space. */
const BLANK_LABEL = "␣";

/**
 * @param {Scene} scene
 * @param {object} step
 * @param {Cell[]} step.reads
 * @param {Cell[]} step.writes
 * @param {Label[]} step.labels
 * @param {Variable[]} step.variables
 */
export function drawStep(scene, { reads, writes, labels, variables }) {
	const { context, theme } = scene;
	context.globalAlpha = 1;
	drawRings(scene, writes, theme.text, WRITE_RADIUS_IN_CELLS);
	drawRings(scene, reads, theme.accent, READ_RADIUS_IN_CELLS);
	drawVariables(scene, variables);
	drawLabels(scene, labels);
}

/**
 * @param {Scene} scene
 * @param {Cell[]} cells
 * @param {string} colour
 * @param {number} radiusInCells that of the corners
 */
function drawRings(scene, cells, colour, radiusInCells) {
	const { context, view } = scene;
	const lineWidth = Math.max(
		MIN_RING_LINE_PX * view.unit,
		view.cell / RING_LINES_PER_CELL,
	);
	const inset = lineWidth * RING_INSET_IN_LINES;
	const side = view.cell - 2 * inset;
	context.beginPath();
	for (const [row, col] of cells) {
		const x = view.x + col * view.cell + inset;
		const y = view.y + row * view.cell + inset;
		context.roundRect(x, y, side, side, view.cell * radiusInCells);
	}
	strokeWithHalo(scene, colour, lineWidth);
}

/**
 * @param {Scene} scene
 * @param {Variable[]} variables
 */
function drawVariables(scene, variables) {
	const { context, theme, view } = scene;
	const fontSize = Math.max(
		MIN_SYMBOL_FONT_PX * view.unit,
		view.cell * SYMBOL_FONT_IN_CELLS,
	);
	context.font = `${fontSize}px ${FONT}`;
	context.textAlign = "center";
	context.textBaseline = "middle";
	context.fillStyle = theme.text;
	// A symbol is filled, so its halo surrounds a line of no width.
	setHaloStroke(scene, 0);

	let slot = 0;
	for (const { symbol, value } of variables) {
		if (!symbol || !Array.isArray(value)) continue;
		drawSymbols(scene, symbol, value, slot);
		slot = (slot + 1) % SLOT_COUNT;
	}
}

/**
 * @param {Scene} scene
 * @param {string} symbol
 * @param {Cell[]} cells
 * @param {number} slot
 */
function drawSymbols({ context, view }, symbol, cells, slot) {
	const isDot = view.cell < MIN_SYMBOL_CELL_PX * view.unit;
	const dotSize = DOT_PX * view.unit;
	const margin = SLOT_SPACING_IN_CELLS;
	const slotOffset = SLOT_SPACING_IN_CELLS * slot;
	for (const [row, col] of cells) {
		const x = view.x + (col + margin + slotOffset) * view.cell;
		const y = view.y + (row + margin) * view.cell;
		if (isDot) {
			context.fillRect(x - dotSize / 2, y - dotSize / 2, dotSize, dotSize);
		} else {
			context.strokeText(symbol, x, y);
			context.fillText(symbol, x, y);
		}
	}
}

/**
 * A label looks like an author's text mark.
 * @param {Scene} scene
 * @param {Label[]} labels
 */
function drawLabels(scene, labels) {
	const { view } = scene;
	if (view.cell < MIN_LABELLED_CELL_PX * view.unit) return;
	for (const { row, col, text } of labels) {
		const shortText = text.trim().slice(0, MAX_MARK_TEXT_LENGTH);
		drawMark(scene, {
			cells: [[row, col]],
			isIllegal: false,
			text: shortText || BLANK_LABEL,
		});
	}
}
