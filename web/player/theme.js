// The colours and the font of the canvas. A canvas has no CSS, so the colours
// are read from variables: style.css sets each `--_NAME` to the page's
// `--tile-trace-NAME`, or else to the light or dark default.

/** @import { Theme } from "../puzzles/types.js" */

import { inkOn } from "../puzzles/tiles.js";

/**
 * A colour for each of 26 letters. A board's letters take them in order, so the
 * first ones are the easiest to tell apart.
 */
export const TILE_COLOURS = [
	"#ffc93c",
	"#5ab4f5",
	"#ff8070",
	"#63d193",
	"#b79cff",
	"#ff9fd0",
	"#2563c9",
	"#f0842c",
	"#0b7f78",
	"#c5e04a",
	"#8d5a35",
	"#7e3fbf",
	"#7fe3e8",
	"#c2255c",
	"#e6d2ad",
	"#3d7d1f",
	"#b8c4d6",
	"#d95ae0",
	"#a3231a",
	"#00a9c7",
	"#85780f",
	"#23357f",
	"#ffd9d2",
	"#d3f5c8",
	"#6b2a5c",
	"#dcd4ff",
];

/** Our page serves Pretendard. A blog post has it only if its own site does. */
export const FONT =
	'Pretendard, system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

/**
 * The results of `flatten`, since the theme is read for every frame.
 * @type {Map<string, string>}
 */
const flattenedColours = new Map();

/**
 * A page's colour for a tile, as `#rrggbb`. The page may use any notation, and
 * even transparency, so the colour is painted over the board's and read back.
 * @param {string} colour
 * @param {object} others
 * @param {string} others.board the colour under the tile
 * @param {string} others.fallback used in place of a value that is no colour
 */
function flatten(colour, { board, fallback }) {
	const key = board + fallback + colour;
	const cached = flattenedColours.get(key);
	if (cached) return cached;

	const context = /** @type {CanvasRenderingContext2D} */ (
		document.createElement("canvas").getContext("2d")
	);
	for (const layer of [board, colour]) {
		// A context ignores a value that is no colour, and keeps the one before.
		context.fillStyle = fallback;
		context.fillStyle = layer;
		context.fillRect(0, 0, 1, 1);
	}
	const hex = colourOfFirstPixel(context);
	flattenedColours.set(key, hex);
	return hex;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @returns {string} as `#rrggbb`
 */
export function colourOfFirstPixel(context) {
	const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
	// Reading `fillStyle` gives the colour back as `#rrggbb`.
	context.fillStyle = `rgb(${red},${green},${blue})`;
	return context.fillStyle;
}

/**
 * @param {Element} element any element inside a player's root
 * @returns {Theme}
 */
export function readTheme(element) {
	const style = getComputedStyle(element);
	const board = style.getPropertyValue("--_board");
	const tiles = TILE_COLOURS.map((fallback, index) => {
		const custom = style.getPropertyValue(`--tile-trace-tile-${index + 1}`);
		return custom ? flatten(custom, { board, fallback }) : fallback;
	});
	return {
		background: style.getPropertyValue("--_background"),
		text: style.getPropertyValue("--_text"),
		muted: style.getPropertyValue("--_muted"),
		board,
		line: style.getPropertyValue("--_line"),
		wall: style.getPropertyValue("--_wall"),
		accent: style.getPropertyValue("--_accent"),
		blocked: style.getPropertyValue("--_blocked"),
		tiles,
	};
}

/**
 * The CSS that makes an element look like a tile.
 * @param {string} colour as `#rrggbb`
 */
export function tileStyle(colour) {
	return `background:${colour};color:${inkOn(colour)}`;
}
