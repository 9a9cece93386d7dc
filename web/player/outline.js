// The line round cells that a comparison or a game calls wrong. It is dashed,
// so that it can be told from other lines without seeing its colour.

/** @import { Scene } from "../puzzles/types.js" */
/** @import { Cell } from "../wasm/types.js" */

import { cellKey } from "../puzzles/cells.js";
import { setHaloStroke, setStroke } from "../puzzles/stroke.js";

const MIN_LINE_PX = 2;
/** A cell is as wide as this many lines. */
const LINES_PER_CELL = 16;
/** On smaller cells the line is solid, since dashes would run together. */
const MIN_DASHED_CELL_PX = 16;
/** Gives each edge of a cell three dashes, with one at either corner. */
const DASH_IN_CELLS = 0.2;

/**
 * Draws one line round each area of touching cells.
 * @param {Scene} scene
 * @param {Cell[]} cells
 */
export function drawOutline(scene, cells) {
	const { context, theme, view } = scene;
	const width = Math.max(MIN_LINE_PX * view.unit, view.cell / LINES_PER_CELL);
	context.globalAlpha = 1;
	traceOuterEdges(scene, cells);

	setHaloStroke(scene, width);
	context.stroke();

	if (view.cell >= MIN_DASHED_CELL_PX * view.unit) {
		const dash = view.cell * DASH_IN_CELLS;
		context.setLineDash([dash, dash]);
	}
	setStroke(context, theme.blocked, width);
	context.stroke();
	context.setLineDash([]);
}

/**
 * Makes a path of every edge that only one of the cells has.
 * @param {Scene} scene
 * @param {Cell[]} cells
 */
function traceOuterEdges({ context, view }, cells) {
	const keys = new Set(cells.map(cellKey));

	/**
	 * @param {number} row
	 * @param {number} col
	 */
	function isOutside(row, col) {
		return !keys.has(cellKey([row, col]));
	}

	/**
	 * @param {number} x
	 * @param {number} y
	 * @param {number} across
	 * @param {number} down
	 */
	function addEdge(x, y, across, down) {
		context.moveTo(x, y);
		context.lineTo(x + across, y + down);
	}

	context.beginPath();
	for (const [row, col] of cells) {
		const left = view.x + col * view.cell;
		const right = view.x + (col + 1) * view.cell;
		const top = view.y + row * view.cell;
		const bottom = view.y + (row + 1) * view.cell;
		if (isOutside(row - 1, col)) addEdge(left, top, view.cell, 0);
		if (isOutside(row + 1, col)) addEdge(left, bottom, view.cell, 0);
		if (isOutside(row, col - 1)) addEdge(left, top, 0, view.cell);
		if (isOutside(row, col + 1)) addEdge(right, top, 0, view.cell);
	}
}
