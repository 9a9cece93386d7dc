// Outlines the squares of Friends4, and says where a zoomed view should look.

/** @import { Frame, Scene } from "../types.js" */
/** @import { View } from "../view.js" */

import { setStroke, strokeWithHalo } from "../stroke.js";
import { middleIfAllFit } from "../view.js";

/** On smaller cells, outlines would hide the blocks. */
const MIN_OUTLINED_CELL_PX = 6;
/** From this size of cell, outlines are rounded and have a halo. */
const MIN_LARGE_CELL_PX = 24;
/** A cell is as wide as this many outlines. */
const LINES_PER_CELL = 24;
const HALO_PX = 2;
const CORNER_RADIUS_IN_CELLS = 0.2;
/**
 * On large cells every second square is inset by this many line widths, as on a
 * chessboard. Otherwise the edges of overlapping squares would coincide.
 */
const ALTERNATE_INSET_IN_STROKES = 2.2;
/** The outlines fade this many times as fast as their blocks are removed. */
const FADE_SPEED = 3;

/**
 * Each square has its own outline, so that overlapping ones can be counted.
 * @param {Scene} scene
 */
export function drawSquares(scene) {
	const { context, frame, theme, view } = scene;
	const { squares, phase, progress } = frame;
	const opacity = phase === "mark" ? progress : 1 - FADE_SPEED * progress;
	if (!squares || opacity <= 0) return;
	if (view.cell < MIN_OUTLINED_CELL_PX * view.unit) return;

	const lineWidth = Math.max(1, Math.round(view.cell / LINES_PER_CELL));
	const isLarge = view.cell >= MIN_LARGE_CELL_PX * view.unit;
	const radius = view.cell * CORNER_RADIUS_IN_CELLS;
	context.globalAlpha = opacity;
	setStroke(context, theme.text, lineWidth);

	for (const [row, col] of squares) {
		// The middle of the square, where its four cells meet.
		const x = view.x + (col + 1) * view.cell;
		const y = view.y + (row + 1) * view.cell;
		if (!isSquareInSight(view, x, y)) continue;

		if (isLarge) {
			const insetInStrokes = ((row + col) % 2) * ALTERNATE_INSET_IN_STROKES;
			const half = view.cell - lineWidth * insetInStrokes;
			context.beginPath();
			context.roundRect(x - half, y - half, 2 * half, 2 * half, radius);
			strokeWithHalo(scene, theme.text, lineWidth, HALO_PX);
		} else {
			const half = view.cell - lineWidth / 2;
			context.strokeRect(x - half, y - half, 2 * half, 2 * half);
		}
	}
}

/**
 * @param {View} view
 * @param {number} x the middle of the square
 * @param {number} y
 */
function isSquareInSight(view, x, y) {
	return (
		x >= view.left - view.cell &&
		x <= view.right + view.cell &&
		y >= view.top - view.cell &&
		y <= view.bottom + view.cell
	);
}

/**
 * Where to look: at all the round's blocks if they fit, else at the first.
 * @param {Frame} frame
 * @param {View} view
 */
export function focus(frame, view) {
	const cells = frame.cellsToKeepInView ?? frame.leaving;
	if (!cells) return undefined;
	return middleIfAllFit(view, cells) ?? cells[0];
}
