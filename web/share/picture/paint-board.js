// Paints the boards of a step with the player's own drawing code.

/** @import { Frame, Theme } from "../../puzzles/types.js" */
/** @import { Boards } from "./content.js" */

import { draw } from "../../player/draw.js";
import { lengthOf } from "./grid.js";

/** The player's smallest labels are 9 px high, and this makes them 11. */
const LABEL_ENLARGEMENT = 1.23;
/** In CSS pixels. Smaller cells have no room for enlarged labels. */
const MIN_ENLARGED_CELL = 25;
/** In device pixels. Rounding a smaller cell down would shrink its board too much. */
const MIN_ROUNDED_CELL = 8;

/**
 * Fills a canvas with the part of a board that a picture shows.
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 * @param {Theme} theme
 * @param {object} place in CSS pixels
 * @param {Boards} place.boards
 * @param {number} place.cell
 * @param {number} place.left that of the first cell that is shown
 * @param {number} place.top
 * @param {number} place.scale how many device pixels make one CSS pixel
 */
export function paintBoard(context, frame, theme, place) {
	const { boards, scale } = place;
	const exactCell = place.cell * scale;
	const cell = exactCell < MIN_ROUNDED_CELL ? exactCell : Math.floor(exactCell);
	const left = Math.round(place.left * scale);
	const top = Math.round(place.top * scale);
	const isEnlarged = boards.hasLabels && place.cell >= MIN_ENLARGED_CELL;
	const view = {
		unit: isEnlarged ? scale * LABEL_ENLARGEMENT : scale,
		cell,
		x: left - boards.cols[0] * cell,
		y: top - boards.rows[0] * cell,
		left,
		top,
		right: left + Math.round(lengthOf(boards.cols) * cell),
		bottom: top + Math.round(lengthOf(boards.rows) * cell),
	};
	const hidesCoordinates = !boards.hasCoordinates;
	draw(context, { ...frame, hidesCoordinates }, theme, view);
}
