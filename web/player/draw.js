// Draws a frame on a canvas, layer by layer. The player, the board editor and
// the exported pictures all come through here.

/** @import { Frame, Scene, Theme } from "../puzzles/types.js" */
/** @import { View } from "../puzzles/view.js" */
/** @import { Cell } from "../wasm/types.js" */

import { setStroke } from "../puzzles/stroke.js";
import { MARGIN } from "../puzzles/view.js";
import { drawBoard } from "./draw-board.js";
import { drawRaised } from "./draw-raised.js";
import { drawTiles } from "./draw-tiles.js";

/**
 * How far outlines and marks may reach past the board, on small and large
 * cells.
 */
const SMALL_OVERFLOW_PX = 1;
const LARGE_OVERFLOW_PX = 6;
const MIN_LARGE_CELL_PX = 24;
/** Past a crop's edge lie other cells, whose signs should not show. */
const CROPPED_OVERFLOW_PX = 2;

const CURSOR_LINE_PX = 2;
const CURSOR_RADIUS_IN_CELLS = 0.2;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 * @param {Theme} theme
 * @param {View} view
 * @param {Cell} [cursor] the cell that the pointer or the keyboard is on
 */
export function draw(context, frame, theme, view, cursor) {
	const scene = { context, frame, theme, view };
	context.fillStyle = theme.background;
	context.fillRect(0, 0, context.canvas.width, context.canvas.height);
	drawBoard(scene, cursor);

	context.save();
	clipToBoard(scene);
	context.lineCap = "round";
	context.lineJoin = "round";
	drawTiles(scene);
	frame.puzzle.drawOverTiles(scene);
	frame.overlay?.(scene);
	if (cursor) drawCursor(scene, cursor);
	context.restore();

	drawRaised(scene);
}

/**
 * Keeps what follows off the coordinates, which a zoomed board would cover.
 * @param {Scene} scene
 */
function clipToBoard(scene) {
	const { context, view } = scene;
	const overflow = overflowPx(scene) * view.unit;
	context.beginPath();
	context.rect(
		view.left - overflow,
		view.top - overflow,
		view.right - view.left + 2 * overflow,
		view.bottom - view.top + 2 * overflow,
	);
	context.clip();
}

/**
 * How far a drawing may reach past the board's edge, in CSS pixels.
 * @param {Scene} scene
 */
function overflowPx({ frame, view }) {
	const mayTilesOverflow =
		frame.puzzle.isSparse && view.cell < 2 * MARGIN * view.unit;
	if (mayTilesOverflow) return MARGIN;
	const isLarge = view.cell >= MIN_LARGE_CELL_PX * view.unit;
	if (!isLarge) return SMALL_OVERFLOW_PX;
	return view.isCropped ? CROPPED_OVERFLOW_PX : LARGE_OVERFLOW_PX;
}

/**
 * @param {Scene} scene
 * @param {Cell} cursor
 */
function drawCursor({ context, theme, view }, [row, col]) {
	const x = view.x + col * view.cell;
	const y = view.y + row * view.cell;
	const radius = view.cell * CURSOR_RADIUS_IN_CELLS;
	context.globalAlpha = 1;
	setStroke(context, theme.text, CURSOR_LINE_PX * view.unit);
	context.beginPath();
	context.roundRect(x, y, view.cell, view.cell, radius);
	context.stroke();
}
