// Draws a small sample of a sign, for the legend of the player or of a picture.
// A swatch is a board of one cell, drawn on by the code that draws the sign.

/** @import { Scene, Theme } from "../../puzzles/types.js" */
/** @import { Cell } from "../../wasm/types.js" */

import { centreOf } from "../../puzzles/view.js";
import { drawOutline } from "../outline.js";
import { drawReads, drawScanned, drawTint, drawWrites } from "./draw-cells.js";
import { drawArrow, drawCross, setBandStroke } from "./draw-paths.js";
import { drawNumber, setCentredText } from "./draw-values.js";

/** The size that a swatch is meant to have, in CSS pixels. */
const SWATCH_PX = 16;
/** Leaves room for a line that is drawn on the cell's edge. */
const MARGIN_PX = 1;
const DISC_RADIUS_IN_CELLS = 0.5;
const SYMBOL_FONT_IN_CELLS = 0.75;
const PLATE_SIZE_IN_CELLS = /** @type {const} */ ([0.6, 0.42]);
const CORNER_RADIUS_IN_CELLS = 0.14;

/** @type {Cell} */
const CELL = [0, 0];
/** @type {Cell} */
const LEFT = [0, -0.35];
/** @type {Cell} */
const RIGHT = [0, 0.35];

/**
 * Any other sign is a variable's symbol.
 * @type {Record<string, ((scene: Scene) => void) | undefined>}
 */
const PAINTERS = {
	read: (scene) => drawReads(scene, [CELL]),
	write: (scene) => drawWrites(scene, [CELL]),
	scanned: (scene) => drawScanned(scene, CELL),
	tint: (scene) => drawTint(scene, [CELL]),
	area: (scene) => drawTint(scene, [CELL]),
	wrong: (scene) => drawOutline(scene, [CELL]),
	move: (scene) => drawArrow(scene, [LEFT, LEFT, LEFT, RIGHT]),
	number: (scene) => drawNumber(scene, 1, CELL, discRadius(scene)),
	cross(scene) {
		drawCross(scene, CELL, discRadius(scene), scene.theme.blocked);
	},
	trail(scene) {
		const { context } = scene;
		setBandStroke(scene, false);
		context.beginPath();
		context.moveTo(...centreOf(scene.view, LEFT));
		context.lineTo(...centreOf(scene.view, RIGHT));
		context.stroke();
	},
	// A real label would cover the whole of so small a tile.
	stored(scene) {
		fillCentred(scene, scene.theme.tiles[0], 1, 1);
		fillCentred(scene, scene.theme.background, ...PLATE_SIZE_IN_CELLS);
	},
};

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} sign that of a legend's entry
 * @param {Theme} theme
 * @param {{ x: number, y: number, size: number }} box a square, in the canvas's
 *   pixels
 */
export function drawSwatch(context, sign, theme, { x, y, size }) {
	const unit = size / SWATCH_PX;
	const margin = MARGIN_PX * unit;
	const view = { unit, cell: size - 2 * margin, x: x + margin, y: y + margin };
	// No painter asks for a frame, or for the edges of the view.
	const scene = /** @type {Scene} */ ({ context, theme, view });
	context.save();
	context.lineCap = "round";
	context.lineJoin = "round";
	const paint = PAINTERS[sign];
	if (paint) paint(scene);
	else drawSymbol(scene, sign);
	context.restore();
}

/**
 * Fills a rounded rectangle in the middle of the swatch.
 * @param {Scene} scene
 * @param {string} colour
 * @param {number} widthInCells
 * @param {number} heightInCells
 */
function fillCentred({ context, view }, colour, widthInCells, heightInCells) {
	const [x, y] = centreOf(view, CELL);
	const width = view.cell * widthInCells;
	const height = view.cell * heightInCells;
	const radius = view.cell * CORNER_RADIUS_IN_CELLS;
	context.fillStyle = colour;
	context.beginPath();
	context.roundRect(x - width / 2, y - height / 2, width, height, radius);
	context.fill();
}

/** @param {Scene} scene */
function discRadius({ view }) {
	return view.cell * DISC_RADIUS_IN_CELLS;
}

/**
 * @param {Scene} scene
 * @param {string} symbol
 */
function drawSymbol({ context, theme, view }, symbol) {
	setCentredText(context, `${view.cell * SYMBOL_FONT_IN_CELLS}px`, theme.text);
	context.fillText(symbol, ...centreOf(view, CELL));
}
