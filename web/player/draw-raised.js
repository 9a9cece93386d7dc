// On a board with small cells, tiles hide each other. So the pair in play is
// drawn again on top of them, large enough to read.

/** @import { Scene } from "../puzzles/types.js" */
/** @import { View } from "../puzzles/view.js" */

import { clamp } from "../puzzles/numbers.js";
import { colourOf, tileSize } from "../puzzles/tiles.js";
import { centreOf } from "../puzzles/view.js";
import { sprite } from "./sprites.js";

/**
 * The size of a raised tile. Tiles that are this large anyway are not raised.
 */
const RAISED_TILE_PX = 22;
/**
 * A rim makes a raised tile stand out. This is its width on both sides
 * together.
 */
const RIM_PX = 2;
const RIM_RADIUS_IN_TILES = 0.25;

/** @param {Scene} scene */
export function drawRaised(scene) {
	const { context, frame, theme, view } = scene;
	const { raised, leavingScale = 1 } = frame;
	if (!raised || leavingScale <= 0) return;
	if (tileSize(frame.puzzle, view) >= RAISED_TILE_PX * view.unit) return;

	const centres = raised
		.map((cell) => centreOf(view, cell))
		.filter((centre) => isInSight(view, centre));
	if (centres.length === 0) return;

	const size = Math.round(RAISED_TILE_PX * view.unit);
	const rim = RIM_PX * view.unit;
	const code = frame.grid.codeAt(...raised[0]);
	const image = sprite(code, colourOf(scene, code), size);
	const side = size * leavingScale;
	const radius = side * RIM_RADIUS_IN_TILES;
	const footprint = size + 2 * rim;

	context.globalAlpha = 1;
	context.fillStyle = theme.text;
	for (const centre of spreadOut(centres, footprint, context.canvas)) {
		const x = Math.round(centre.x - side / 2);
		const y = Math.round(centre.y - side / 2);
		context.beginPath();
		context.roundRect(x - rim / 2, y - rim / 2, side + rim, side + rim, radius);
		context.fill();
		context.drawImage(image, x, y, side, side);
	}
}

/**
 * @param {View} view
 * @param {number[]} point on the canvas
 */
function isInSight({ left, top, right, bottom }, [x, y]) {
	return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * Pushes two close tiles apart until both show, and keeps them on the canvas.
 * @param {number[][]} centres the `[x, y]` of one tile or two
 * @param {number} footprint the room that a tile needs
 * @param {HTMLCanvasElement} canvas
 */
function spreadOut(centres, footprint, canvas) {
	const [firstX, firstY] = centres[0];
	const [lastX, lastY] = centres[centres.length - 1];
	const spanX = lastX - firstX;
	const spanY = lastY - firstY;
	const distance = Math.max(Math.abs(spanX), Math.abs(spanY));
	const stretch = distance > 0 ? Math.max(1, footprint / distance) : 1;

	/**
	 * Where the first and the last tile go in one direction.
	 * @param {number} first where the first tile is
	 * @param {number} span how far it is from there to the last, with its sign
	 * @param {number} room the canvas's length
	 */
	function spreadAlong(first, span, room) {
		const halfSpan = Math.min(Math.abs(span) * stretch, room - footprint) / 2;
		const margin = halfSpan + footprint / 2;
		const middle = clamp(first + span / 2, margin, room - margin);
		const offset = Math.sign(span) * halfSpan;
		return [middle - offset, middle + offset];
	}

	const xs = spreadAlong(firstX, spanX, canvas.width);
	const ys = spreadAlong(firstY, spanY, canvas.height);
	return centres.map((_, index) => ({ x: xs[index], y: ys[index] }));
}
