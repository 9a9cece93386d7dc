// The size and colour of a tile.

/** @import { PuzzleModule, Scene } from "./types.js" */
/** @import { View } from "./view.js" */

import { WALL } from "./grid.js";

/**
 * In CSS pixels. A sparse puzzle's tiles overflow their cells to be legible.
 */
const MIN_SPARSE_TILE_PX = 15;

/**
 * A tile that is removed swells for this share of the time, and then shrinks.
 */
const SWELL_SHARE = 0.3;
/** How much it swells, as a share of its size. */
const SWELL_GROWTH = 0.12;

export const LIGHT_INK = "#fff";
const DARK_INK = "#15171c";
/** On a colour that is darker than this, light ink has the better contrast. */
const MIN_DARK_INK_LUMINANCE = 0.19;
/** The exponent that turns an sRGB value into an amount of light, roughly. */
const GAMMA = 2.2;

/**
 * The scale of a tile that is being removed.
 * @param {number} progress from 0 to 1
 */
export function popScale(progress) {
	if (progress >= 1) return 0;
	if (progress < SWELL_SHARE) {
		const swelling = progress / SWELL_SHARE;
		return 1 + SWELL_GROWTH * Math.sin(swelling * (Math.PI / 2));
	}
	const shrinking = (progress - SWELL_SHARE) / (1 - SWELL_SHARE);
	return (1 + SWELL_GROWTH) * (1 - shrinking ** 2);
}

/**
 * The side of a drawn tile, in whole device pixels.
 * @param {PuzzleModule} puzzle
 * @param {View} view
 */
export function tileSize(puzzle, view) {
	const minSize = puzzle.isSparse ? MIN_SPARSE_TILE_PX * view.unit : 0;
	return Math.round(Math.max(view.cell, minSize));
}

/**
 * @param {Scene} scene
 * @param {number} code the character code of a letter or a wall
 */
export function colourOf({ frame, theme }, code) {
	if (code === WALL) return theme.wall;
	return theme.tiles[frame.letters.indexOf(code)];
}

/**
 * The colour for text on a background: near black or white, whichever reads
 * better.
 * @param {string} background as `#rrggbb`
 */
export function inkOn(background) {
	const red = lightOf(background.slice(1, 3));
	const green = lightOf(background.slice(3, 5));
	const blue = lightOf(background.slice(5, 7));
	// The weights are those of WCAG's relative luminance.
	const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
	return luminance < MIN_DARK_INK_LUMINANCE ? LIGHT_INK : DARK_INK;
}

/**
 * How much light one channel of a colour gives, from 0 to 1.
 * @param {string} hexDigits two of them
 */
function lightOf(hexDigits) {
	return (Number.parseInt(hexDigits, 16) / 255) ** GAMMA;
}
