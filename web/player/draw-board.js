// Draws the empty board, and the numbers of its rows and columns.

/** @import { Scene } from "../puzzles/types.js" */
/** @import { View } from "../puzzles/view.js" */
/** @import { Cell } from "../wasm/types.js" */

import { EMPTY } from "../puzzles/grid.js";
import { centreOf, visibleRange } from "../puzzles/view.js";
import { sprite } from "./sprites.js";
import { FONT } from "./theme.js";

/**
 * From this size, each empty cell is drawn as a slot of its own. Smaller ones
 * are one plain area, with a line at each numbered row and column.
 */
const MIN_SLOT_PX = 10;

/**
 * Every row and column has its number if there is room, else every second, and
 * so on. The first entry whose numbers would be far enough apart is used.
 */
const NUMBERINGS = [
	{ interval: 1, minSpacingPx: 17 },
	{ interval: 2, minSpacingPx: 17 },
	{ interval: 5, minSpacingPx: 28 },
	{ interval: 10, minSpacingPx: 28 },
	{ interval: 20, minSpacingPx: 28 },
	{ interval: 50, minSpacingPx: 28 },
	{ interval: 100, minSpacingPx: 28 },
];
const MAX_NUMBER_INTERVAL = 250;

const NUMBER_FONT_PX = 11;
/** From the board to the right end of a row's number. */
const ROW_NUMBER_GAP_PX = 5;
/** From the board to the middle of a column's number. */
const COL_NUMBER_GAP_PX = 12;

/**
 * @param {Scene} scene
 * @param {Cell} [cursor] the numbers of its row and column are bold
 */
export function drawBoard(scene, cursor) {
	const { context, frame, theme, view } = scene;
	const { left, top, right, bottom } = view;
	const slots = slotPattern(scene);
	context.fillStyle = slots ?? theme.board;
	context.fillRect(left, top, right - left, bottom - top);
	if (!slots) drawLines(scene);
	if (!frame.hidesCoordinates) drawCoordinates(scene, cursor);
}

/**
 * A fill that repeats an empty cell, unless cells are too small for that.
 * @param {Scene} scene
 */
function slotPattern({ context, theme, view }) {
	if (view.cell < MIN_SLOT_PX * view.unit) return null;
	const slot = sprite(EMPTY, theme.board, view.cell);
	const pattern = context.createPattern(slot, "repeat");
	// The matrix's `e` and `f` move the pattern to the board's corner.
	pattern?.setTransform({ e: view.x, f: view.y });
	return pattern;
}

/**
 * How many rows or columns lie from one number to the next.
 * @param {View} view
 */
function numberInterval(view) {
	for (const { interval, minSpacingPx } of NUMBERINGS) {
		if (interval * view.cell >= minSpacingPx * view.unit) return interval;
	}
	return MAX_NUMBER_INTERVAL;
}

/**
 * A line before each numbered row and column, except at the edge of the view.
 * @param {Scene} scene
 */
function drawLines({ context, theme, view }) {
	const { left, top, right, bottom } = view;
	const { firstRow, lastRow, firstCol, lastCol } = visibleRange(view);
	const interval = numberInterval(view);
	const thickness = Math.max(1, Math.round(view.unit));
	context.fillStyle = theme.line;

	for (let row = firstRow + 1; row <= lastRow; row++) {
		if (row % interval !== 0) continue;
		const [, middle] = centreOf(view, [row, 0]);
		const y = Math.round(middle - view.cell / 2);
		context.fillRect(left, y, right - left, thickness);
	}
	for (let col = firstCol + 1; col <= lastCol; col++) {
		if (col % interval !== 0) continue;
		const [middle] = centreOf(view, [0, col]);
		const x = Math.round(middle - view.cell / 2);
		context.fillRect(x, top, thickness, bottom - top);
	}
}

/**
 * @param {Scene} scene
 * @param {Cell} [cursor]
 */
function drawCoordinates(scene, cursor) {
	const { context, view } = scene;
	const { firstRow, lastRow, firstCol, lastCol } = visibleRange(view);
	const interval = numberInterval(view);
	context.textBaseline = "middle";

	context.textAlign = "right";
	for (let row = firstRow; row <= lastRow; row++) {
		if (row % interval !== 0) continue;
		const [, y] = centreOf(view, [row, 0]);
		if (y < view.top || y > view.bottom) continue;
		setNumberStyle(scene, row === cursor?.[0]);
		context.fillText(String(row), view.left - ROW_NUMBER_GAP_PX * view.unit, y);
	}

	context.textAlign = "center";
	for (let col = firstCol; col <= lastCol; col++) {
		if (col % interval !== 0) continue;
		const [x] = centreOf(view, [0, col]);
		if (x < view.left || x > view.right) continue;
		setNumberStyle(scene, col === cursor?.[1]);
		context.fillText(String(col), x, view.top - COL_NUMBER_GAP_PX * view.unit);
	}
}

/**
 * @param {Scene} scene
 * @param {boolean} isAtCursor
 */
function setNumberStyle({ context, theme, view }, isAtCursor) {
	const weight = isAtCursor ? 700 : 400;
	context.font = `${weight} ${NUMBER_FONT_PX * view.unit}px ${FONT}`;
	context.fillStyle = isAtCursor ? theme.text : theme.muted;
}
