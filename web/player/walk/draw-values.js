// Draws what a program holds: the numbers and symbols of the cells that its
// variables list, and the values that it has stored in cells.

/** @import { Scene } from "../../puzzles/types.js" */
/** @import { GridPoint } from "../../puzzles/view.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Label } from "./board.js" */
/** @import { CellList } from "./variables.js" */

import { EMPTY } from "../../puzzles/grid.js";
import { clamp } from "../../puzzles/numbers.js";
import { FULL_TURN, setHaloStroke, setStroke } from "../../puzzles/stroke.js";
import { centreOf } from "../../puzzles/view.js";
import { FONT } from "../theme.js";

/** On a smaller cell, a symbol or a number is only a dot. */
const MIN_SYMBOL_CELL_PX = 20;
const DOT_PX = 3;
const MIN_SYMBOL_FONT_PX = 7;
const SYMBOL_FONT_IN_CELLS = 0.2;
/** Each variable has one of a few slots, in a row along the top of a cell. */
const SLOT_COUNT = 4;
const SLOT_SPACING_IN_CELLS = 0.2;

/** A number is in a circle, which is smaller where its cell has a tile. */
const MIN_NUMBER_RADIUS_PX = 7.5;
const NUMBER_RADIUS_IN_CELLS = 0.25;
const CORNER_NUMBER_RADIUS_IN_CELLS = 0.16;
const CORNER_OFFSET_IN_CELLS = 0.28;
const NUMBER_FONT_IN_RADII = 1.5;
const NUMBER_WIDTH_IN_RADII = 1.6;
const NUMBER_LINE_IN_RADII = 0.14;

/** On a smaller cell, a label is a plate with no text. */
const MIN_LABELLED_CELL_PX = 12;
/** A label's plate covers the tile's letter, and leaves its colour all round. */
const PLATE_WIDTH_IN_CELLS = 0.68;
const PLATE_HEIGHT_IN_CELLS = 0.48;
const PLATE_RADIUS_IN_CELLS = 0.12;
const LABEL_WIDTH_IN_PLATES = 0.92;
const MIN_LABEL_FONT_PX = 11;
/** On a small cell, the plate grows to this size to hold a text such as `-1`. */
const MIN_PLATE_WIDTH_PX = 16;
const MIN_PLATE_HEIGHT_PX = 12;
const LABEL_FONT_IN_CELLS = 0.34;
/** More characters than this would be squeezed too thin on the plate. */
const MAX_LABEL_LENGTH = 4;
/** Stands for a text that is empty or all white space. */
const BLANK_LABEL = "␣";
/** Text on the "middle" baseline looks a little too high. */
const TEXT_DROP_EM = 0.05;

/**
 * @param {Scene} scene
 * @param {CellList[]} lists
 */
export function drawLists(scene, lists) {
	const { view } = scene;
	const isRoomy = view.cell >= MIN_SYMBOL_CELL_PX * view.unit;
	for (const [index, { symbol, value, isNumbered }] of lists.entries()) {
		const slot = index % SLOT_COUNT;
		if (!isRoomy) drawDots(scene, value, slot);
		else if (isNumbered) drawNumbers(scene, value);
		else drawSymbols(scene, symbol, value, slot);
	}
}

/**
 * @param {Cell} cell
 * @param {number} slot
 * @returns {GridPoint}
 */
function placeOfSlot([row, col], slot) {
	const fromMiddle = SLOT_SPACING_IN_CELLS - 0.5;
	return [row + fromMiddle, col + fromMiddle + slot * SLOT_SPACING_IN_CELLS];
}

/**
 * @param {Scene} scene
 * @param {Cell[]} cells
 * @param {number} slot
 */
function drawDots({ context, theme, view }, cells, slot) {
	const size = DOT_PX * view.unit;
	context.fillStyle = theme.text;
	for (const cell of cells) {
		const [x, y] = centreOf(view, placeOfSlot(cell, slot));
		context.fillRect(x - size / 2, y - size / 2, size, size);
	}
}

/**
 * @param {Scene} scene
 * @param {string} symbol
 * @param {Cell[]} cells
 * @param {number} slot
 */
function drawSymbols(scene, symbol, cells, slot) {
	const { context, theme, view } = scene;
	const fontSize = Math.max(
		MIN_SYMBOL_FONT_PX * view.unit,
		view.cell * SYMBOL_FONT_IN_CELLS,
	);
	setCentredText(context, `${fontSize}px`, theme.text);
	// A symbol is filled, so its halo surrounds a line of no width.
	setHaloStroke(scene, 0);
	for (const cell of cells) {
		const [x, y] = centreOf(view, placeOfSlot(cell, slot));
		context.strokeText(symbol, x, y);
		context.fillText(symbol, x, y);
	}
}

/**
 * A number is in the middle of an empty cell, and else in its top left corner.
 * @param {Scene} scene
 * @param {Cell[]} cells
 */
function drawNumbers(scene, cells) {
	const { frame, view } = scene;
	for (const [index, [row, col]] of cells.entries()) {
		const isEmpty = frame.grid.codeAt(row, col) === EMPTY;
		const offset = isEmpty ? 0 : CORNER_OFFSET_IN_CELLS;
		const radiusInCells = isEmpty
			? NUMBER_RADIUS_IN_CELLS
			: CORNER_NUMBER_RADIUS_IN_CELLS;
		const radius = Math.max(
			MIN_NUMBER_RADIUS_PX * view.unit,
			view.cell * radiusInCells,
		);
		drawNumber(scene, index + 1, [row - offset, col - offset], radius);
	}
}

/**
 * @param {Scene} scene
 * @param {number} number
 * @param {GridPoint} point
 * @param {number} radius
 */
export function drawNumber({ context, theme, view }, number, point, radius) {
	const [x, y] = centreOf(view, point);
	context.beginPath();
	context.arc(x, y, radius, 0, FULL_TURN);
	context.fillStyle = theme.background;
	context.fill();
	setStroke(context, theme.text, radius * NUMBER_LINE_IN_RADII);
	context.stroke();

	const fontSize = radius * NUMBER_FONT_IN_RADII;
	setCentredText(context, `700 ${fontSize}px`, theme.text);
	const middle = y + fontSize * TEXT_DROP_EM;
	context.fillText(String(number), x, middle, radius * NUMBER_WIDTH_IN_RADII);
}

/**
 * @param {Scene} scene
 * @param {Label[]} labels
 */
export function drawLabels({ context, theme, view }, labels) {
	const hasText = view.cell >= MIN_LABELLED_CELL_PX * view.unit;
	const minWidth = hasText ? MIN_PLATE_WIDTH_PX * view.unit : 0;
	const minHeight = hasText ? MIN_PLATE_HEIGHT_PX * view.unit : 0;
	const width = clamp(minWidth, view.cell * PLATE_WIDTH_IN_CELLS, view.cell);
	const height = Math.max(minHeight, view.cell * PLATE_HEIGHT_IN_CELLS);
	const radius = view.cell * PLATE_RADIUS_IN_CELLS;
	context.beginPath();
	for (const { row, col } of labels) {
		const [x, y] = centreOf(view, [row, col]);
		context.roundRect(x - width / 2, y - height / 2, width, height, radius);
	}
	context.fillStyle = theme.background;
	context.fill();
	if (!hasText) return;

	const fontSize = Math.max(
		MIN_LABEL_FONT_PX * view.unit,
		view.cell * LABEL_FONT_IN_CELLS,
	);
	setCentredText(context, `700 ${fontSize}px`, theme.text);
	for (const { row, col, text } of labels) {
		const [x, y] = centreOf(view, [row, col]);
		const shortText = text.trim().slice(0, MAX_LABEL_LENGTH);
		context.fillText(
			shortText || BLANK_LABEL,
			x,
			y + fontSize * TEXT_DROP_EM,
			width * LABEL_WIDTH_IN_PLATES,
		);
	}
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} style a font's weight and size
 * @param {string} colour
 */
export function setCentredText(context, style, colour) {
	context.font = `${style} ${FONT}`;
	context.textAlign = "center";
	context.textBaseline = "middle";
	context.fillStyle = colour;
}
