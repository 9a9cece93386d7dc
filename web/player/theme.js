// The colours of the canvas, read from the CSS variables that `style.css`
// resolves.

/** @import { Theme } from "../puzzles/types.js" */

import { inkOn } from "../puzzles/tiles.js";

const NAMES = /** @type {const} */ ([
	"background",
	"text",
	"muted",
	"board",
	"line",
	"wall",
	"accent",
	"blocked",
]);

/**
 * A board's letters take these in order, so the first ones are the furthest
 * apart.
 */
export const TILES =
	`ffc93c 5ab4f5 ff8070 63d193 b79cff ff9fd0 2563c9 f0842c 0b7f78 c5e04a 8d5a35 7e3fbf 7fe3e8
  c2255c e6d2ad 3d7d1f b8c4d6 d95ae0 a3231a 00a9c7 85780f 23357f ffd9d2 d3f5c8 6b2a5c dcd4ff`
		.split(/\s+/)
		.map((hex) => `#${hex}`);

/** The page serves the first. A post has it only if its site does. */
export const FONT =
	'Pretendard, system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

/** @type {Record<string, string>} */
const seen = {};

/**
 * A colour in any notation as `#rrggbb`, as it looks on the board. The ink of
 * its letter is chosen by that.
 * @param {string[]} under the board's colour, and the one that stands in if it
 *   is no colour
 * @param {string} colour
 */
function asSeen([board, otherwise], colour) {
	const key = board + otherwise + colour;
	if (!seen[key]) {
		const context = /** @type {CanvasRenderingContext2D} */ (
			document.createElement("canvas").getContext("2d")
		);
		for (const layer of [board, colour]) {
			context.fillStyle = otherwise;
			context.fillStyle = layer;
			context.fillRect(0, 0, 1, 1);
		}
		context.fillStyle = `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3)})`;
		seen[key] = context.fillStyle;
	}
	return seen[key];
}

/**
 * @param {Element} element one inside a player's root
 * @returns {Theme}
 */
export function readTheme(element) {
	const style = getComputedStyle(element);
	const colours = Object.fromEntries(
		NAMES.map((name) => [name, style.getPropertyValue(`--_${name}`)]),
	);
	const tiles = TILES.map((hex, index) => {
		const custom = style.getPropertyValue(`--tile-trace-tile-${index + 1}`);
		return custom ? asSeen([colours.board, hex], custom) : hex;
	});
	return /** @type {Theme} */ ({ ...colours, tiles });
}

/**
 * The CSS that makes an element look like a tile.
 * @param {string} colour
 */
export const tileStyle = (colour) =>
	`background:${colour};color:${inkOn(colour)}`;
