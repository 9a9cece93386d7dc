// Each tile is painted once at its size and then stamped, which keeps a frame
// of 900 blocks cheap.

import { EMPTY, WALL } from "../puzzles/grid.js";
import { inkOn } from "../puzzles/tiles.js";
import { FONT } from "./theme.js";

/** In device pixels. A letter on a smaller tile would be a smudge. */
const MIN_LETTERED_CELL_SIZE = 8;
/** Enough for a few players of different sizes. */
const MAX_SPRITES = 400;
/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
// A letter that was painted before its font came is in another face.
document.fonts.addEventListener("loadingdone", () => sprites.clear());

/**
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function newContext(width, height, settings) {
	const canvas = Object.assign(document.createElement("canvas"), {
		width,
		height,
	});
	return /** @type {CanvasRenderingContext2D} */ (
		canvas.getContext("2d", settings)
	);
}

/**
 * @param {number} code a letter, a wall or an empty cell
 * @param {string} colour
 * @param {number} size in whole pixels
 */
export function sprite(code, colour, size) {
	const key = `${code} ${colour} ${size}`;
	let canvas = sprites.get(key);
	if (!canvas) {
		if (sprites.size >= MAX_SPRITES) sprites.clear();
		canvas = paint(code, colour, size);
		sprites.set(key, canvas);
	}
	return canvas;
}

/**
 * @param {number} code
 * @param {string} colour
 * @param {number} size
 */
function paint(code, colour, size) {
	const context = newContext(size, size);
	const gap = Math.round(size * 0.045);
	const side = size - Math.max(1, 2 * gap);
	context.fillStyle = colour;
	context.roundRect(gap, gap, side, side, size * 0.18);
	context.fill();
	if (code === WALL || code === EMPTY || size < MIN_LETTERED_CELL_SIZE)
		return context.canvas;
	// The context gives any colour back as hex.
	context.fillStyle = inkOn(context.fillStyle);
	context.font = `800 ${Math.round(size * (size < 24 ? 0.72 : 0.44))}px ${FONT}`;
	context.textAlign = "center";
	const capitals = context.measureText("H").actualBoundingBoxAscent;
	context.fillText(
		String.fromCharCode(code),
		gap + side / 2,
		Math.round(gap + (side + capitals) / 2),
	);
	return context.canvas;
}
