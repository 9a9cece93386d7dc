// Draws the signs of a walk that surround or cover whole cells. Each has a shape
// of its own, so that they differ by more than colour.

/** @import { Scene } from "../../puzzles/types.js" */
/** @import { View } from "../../puzzles/view.js" */
/** @import { Cell } from "../../wasm/types.js" */

import { setStroke, strokeWithHalo } from "../../puzzles/stroke.js";
import { centreOf } from "../../puzzles/view.js";

const MIN_LINE_PX = 2;
/** A cell is as wide as this many lines. */
const LINES_PER_CELL = 15;
const RING_INSET_IN_STROKES = 0.8;
const READ_RADIUS_IN_CELLS = 0.5;
const WRITE_RADIUS_IN_CELLS = 0.1;

/** A tint has the shape of a tile. */
const TILE_INSET_IN_CELLS = 0.06;
const TILE_RADIUS_IN_CELLS = 0.17;
const TINT_OPACITY = 0.18;
const TINT_EDGE_IN_STROKES = 0.5;
/** The block that a copy leaves behind is veiled with the board's colour. */
const VEIL_OPACITY = 0.6;

/** The length of each arm of the corners round a scanned cell. */
const CORNER_IN_CELLS = 0.24;

/** @param {View} view */
export function lineWidthOf(view) {
	return Math.max(MIN_LINE_PX * view.unit, view.cell / LINES_PER_CELL);
}

/**
 * @param {Scene} scene
 * @param {Cell[]} cells
 */
export function drawReads(scene, cells) {
	drawRings(scene, cells, scene.theme.accent, READ_RADIUS_IN_CELLS);
}

/**
 * @param {Scene} scene
 * @param {Cell[]} cells
 */
export function drawWrites(scene, cells) {
	drawRings(scene, cells, scene.theme.text, WRITE_RADIUS_IN_CELLS);
}

/**
 * @param {Scene} scene
 * @param {Cell[]} cells
 * @param {string} colour
 * @param {number} radiusInCells that of the corners
 */
function drawRings(scene, cells, colour, radiusInCells) {
	const lineWidth = lineWidthOf(scene.view);
	traceCells(scene, cells, lineWidth * RING_INSET_IN_STROKES, radiusInCells);
	strokeWithHalo(scene, colour, lineWidth);
}

/**
 * A tint has an edge too, since it hardly shows on a tile of a like colour.
 * @param {Scene} scene
 * @param {Cell[]} cells
 */
export function drawTint(scene, cells) {
	const { context, theme, view } = scene;
	fillTiles(scene, cells, theme.accent, TINT_OPACITY);
	setStroke(context, theme.accent, lineWidthOf(view) * TINT_EDGE_IN_STROKES);
	context.stroke();
}

/**
 * @param {Scene} scene
 * @param {Cell[]} cells
 */
export function drawVeil(scene, cells) {
	fillTiles(scene, cells, scene.theme.board, VEIL_OPACITY);
}

/**
 * Leaves the tiles' shapes as the current path.
 * @param {Scene} scene
 * @param {Cell[]} cells
 * @param {string} colour
 * @param {number} opacity
 */
function fillTiles(scene, cells, colour, opacity) {
	const { context, view } = scene;
	const inset = view.cell * TILE_INSET_IN_CELLS;
	traceCells(scene, cells, inset, TILE_RADIUS_IN_CELLS);
	context.fillStyle = colour;
	context.globalAlpha = opacity;
	context.fill();
	context.globalAlpha = 1;
}

/**
 * @param {Scene} scene
 * @param {Cell[]} cells
 * @param {number} inset
 * @param {number} radiusInCells
 */
function traceCells({ context, view }, cells, inset, radiusInCells) {
	const side = view.cell - 2 * inset;
	context.beginPath();
	for (const [row, col] of cells) {
		const x = view.x + col * view.cell + inset;
		const y = view.y + row * view.cell + inset;
		context.roundRect(x, y, side, side, view.cell * radiusInCells);
	}
}

/**
 * Four corners, like those of a viewfinder.
 * @param {Scene} scene
 * @param {Cell} cell
 */
export function drawScanned(scene, cell) {
	const { context, theme, view } = scene;
	const lineWidth = lineWidthOf(view);
	const [x, y] = centreOf(view, cell);
	const reach = view.cell / 2 - lineWidth * RING_INSET_IN_STROKES;
	const arm = view.cell * CORNER_IN_CELLS;
	context.beginPath();
	for (const across of [-1, 1]) {
		for (const down of [-1, 1]) {
			context.moveTo(x + across * (reach - arm), y + down * reach);
			context.lineTo(x + across * reach, y + down * reach);
			context.lineTo(x + across * reach, y + down * (reach - arm));
		}
	}
	strokeWithHalo(scene, theme.accent, lineWidth);
}
