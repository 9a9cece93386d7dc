// Pictures of single tiles. Each is painted once at its size and then stamped,
// which keeps a frame of 900 blocks cheap.

/** @import { Theme } from "../puzzles/types.js" */

import { EMPTY, WALL } from "../puzzles/grid.js";
import { inkOn, LIGHT_INK } from "../puzzles/tiles.js";
import { colourOfFirstPixel, FONT } from "./theme.js";

/** Enough for a few players of different sizes. */
const MAX_SPRITES = 400;

// Each ratio is a fraction of the sprite's side.

/** A sprite has a clear margin, so that neighbouring tiles do not touch. */
const MARGIN_RATIO = 0.045;
const CORNER_RADIUS_RATIO = 0.18;

/** In device pixels. A letter on a smaller sprite would be a smudge. */
const MIN_LETTERED_SIZE = 8;
/** In device pixels. On a smaller sprite, the letter takes more of the room. */
const MIN_LARGE_SIZE = 24;
const FONT_RATIO_SMALL_TILE = 0.72;
const FONT_RATIO_LARGE_TILE = 0.44;

/** How much of a dimmed tile's colour shows over the board's. */
export const DIMMED_OPACITY = 0.38;
/**
 * The opacity of a dimmed tile's letter. With the default colours, these give
 * every letter a contrast of at least 3 to 1.
 */
const DIMMED_LIGHT_INK_OPACITY = 0.8;
const DIMMED_DARK_INK_OPACITY = 0.59;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
// Letters that were painted before the font loaded are in a fallback font.
document.fonts.addEventListener("loadingdone", () => sprites.clear());

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function contextOf(canvas, settings) {
	// It is null only for a canvas that has another kind of context.
	return /** @type {CanvasRenderingContext2D} */ (
		canvas.getContext("2d", settings)
	);
}

/**
 * The context of a new canvas, which is not on the page.
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function newContext(width, height, settings) {
	const canvas = document.createElement("canvas");
	canvas.width = width;
	canvas.height = height;
	return contextOf(canvas, settings);
}

/**
 * @param {number} code the character code of a letter, a wall or an empty cell
 * @param {string} colour
 * @param {number} size in whole device pixels
 */
export function sprite(code, colour, size) {
	return cachedSprite(`${code} ${colour} ${size}`, () =>
		paintSprite(code, colour, size, 1),
	);
}

/**
 * The sprite of a tile that is not in play. Fading the usual sprite would not
 * do: on a dark board, its dark letter would be lost. So the colour is faded
 * first, and the letter's ink is chosen for the result.
 * @param {number} code
 * @param {string} colour
 * @param {number} size
 * @param {Theme} theme
 */
export function dimmedSprite(code, colour, size, theme) {
	const key = `${code} ${colour} ${size} on ${theme.board} ${theme.background}`;
	return cachedSprite(key, () => {
		const faded = fadeIntoBoard(colour, theme);
		const inkOpacity =
			inkOn(faded) === LIGHT_INK
				? DIMMED_LIGHT_INK_OPACITY
				: DIMMED_DARK_INK_OPACITY;
		return paintSprite(code, faded, size, inkOpacity);
	});
}

/**
 * A theme may use any CSS notation, so the colours are painted and read back.
 * @param {string} colour
 * @param {Theme} theme
 * @returns {string} as `#rrggbb`
 */
function fadeIntoBoard(colour, { background, board }) {
	const context = newContext(1, 1, { willReadFrequently: true });
	for (const layer of [background, board]) {
		context.fillStyle = layer;
		context.fillRect(0, 0, 1, 1);
	}
	context.globalAlpha = DIMMED_OPACITY;
	context.fillStyle = colour;
	context.fillRect(0, 0, 1, 1);
	return colourOfFirstPixel(context);
}

/**
 * @param {string} key
 * @param {() => HTMLCanvasElement} paint
 */
function cachedSprite(key, paint) {
	const cached = sprites.get(key);
	if (cached) return cached;

	if (sprites.size >= MAX_SPRITES) sprites.clear();
	const canvas = paint();
	sprites.set(key, canvas);
	return canvas;
}

/**
 * @param {number} code
 * @param {string} colour
 * @param {number} size
 * @param {number} inkOpacity
 */
function paintSprite(code, colour, size, inkOpacity) {
	const context = newContext(size, size);
	const margin = Math.round(size * MARGIN_RATIO);
	// If the margin rounds to nothing, a gap of one pixel is still left.
	const side = size - Math.max(1, 2 * margin);
	const radius = size * CORNER_RADIUS_RATIO;
	context.fillStyle = colour;
	context.roundRect(margin, margin, side, side, radius);
	context.fill();

	const isLetter = code !== WALL && code !== EMPTY;
	if (!isLetter || size < MIN_LETTERED_SIZE) return context.canvas;

	const fontShare =
		size < MIN_LARGE_SIZE ? FONT_RATIO_SMALL_TILE : FONT_RATIO_LARGE_TILE;
	context.font = `800 ${Math.round(size * fontShare)}px ${FONT}`;
	context.textAlign = "center";
	// Reading `fillStyle` gives the colour back as `#rrggbb`, which `inkOn`
	// needs.
	context.fillStyle = inkOn(context.fillStyle);
	context.globalAlpha = inkOpacity;
	const capitalHeight = context.measureText("H").actualBoundingBoxAscent;
	const baseline = Math.round(margin + (side + capitalHeight) / 2);
	context.fillText(String.fromCharCode(code), margin + side / 2, baseline);
	return context.canvas;
}
