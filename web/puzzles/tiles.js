// The size and colour of a tile.

/** @import { PuzzleModule, Scene } from "./types.js" */
/** @import { View } from "./view.js" */

import { WALL } from "./grid.js";

const MIN_SPARSE_TILE_SIZE = 15;
export const RAISED_TILE = 22;
/**
 * Through a removal, the part in which a tile swells before it shrinks away,
 * and by how much it swells.
 */
const POP = { share: 0.3, swell: 0.12 };

/**
 * The size of a tile that is being removed.
 * @param {number} progress
 */
export function popSize(progress) {
	const { share, swell } = POP;
	if (progress < share)
		return 1 + swell * Math.sin((progress / share) * (Math.PI / 2));
	return progress < 1
		? (1 + swell) * (1 - ((progress - share) / (1 - share)) ** 2)
		: 0;
}

/**
 * The side of a drawn tile.
 * @param {PuzzleModule} puzzle
 * @param {View} view
 */
export function tileSize({ isSparse }, { cell, unit }) {
	return Math.round(
		isSparse ? Math.max(cell, MIN_SPARSE_TILE_SIZE * unit) : cell,
	);
}

/**
 * Whether the tiles in play are drawn again, larger and on top of the rest.
 * @param {Scene} scene
 */
export const isRaising = ({ frame, view }) =>
	!!frame.raised && tileSize(frame.puzzle, view) < RAISED_TILE * view.unit;

/**
 * @param {Scene} scene
 * @param {number} code
 */
export function colourOf({ frame, theme }, code) {
	return code === WALL ? theme.wall : theme.tiles[frame.letters.indexOf(code)];
}

/**
 * Black or white, whichever reads better.
 * @param {string} hex as `#rrggbb`
 */
export function inkOn(hex) {
	const channel = (/** @type {number} */ at) =>
		(Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2;
	return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) < 0.19
		? "#fff"
		: "#15171c";
}
