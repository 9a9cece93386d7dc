// Where a board lies on a canvas. All lengths are in device pixels.

/** @import { Cell } from "../wasm/types.js" */

/**
 * @typedef {object} View
 * @property {number} unit device pixels to a CSS pixel
 * @property {number} cell the side of a cell
 * @property {number} x the board's corner, which may be out of sight
 * @property {number} y
 * @property {number} left the part of the board that is in sight
 * @property {number} top
 * @property {number} right
 * @property {number} bottom
 */

const MAX_CELL_SIZE = 104;
/** Room for the coordinates. */
export const AXIS = 24;
/** Room for tiles that are drawn larger than their cells. */
export const MARGIN = 8;

/**
 * @param {{ height: number, width: number }} board
 * @param {{ height: number, width: number }} canvas
 * @param {number} unit
 * @param {number} [zoom] 1 fits the whole board
 * @param {number[]} [centre] the row and column to have in the middle, if the
 *   board does not fit
 * @returns {View}
 */
export function layOut(board, canvas, unit, zoom = 1, centre = [0, 0]) {
	const room = [canvas.height, canvas.width].map((side) =>
		Math.max(1, side - (AXIS + MARGIN) * unit),
	);
	const exact =
		Math.min(
			room[0] / board.height,
			room[1] / board.width,
			MAX_CELL_SIZE * unit,
		) * zoom;
	// Whole pixels keep the edges sharp, but would waste too much room on tiny
	// cells.
	const cell = exact < 8 ? exact : Math.floor(exact);
	const [[y, top, bottom], [x, left, right]] = [board.height, board.width].map(
		(cells, axis) => {
			const length = cells * cell;
			const shown = Math.min(length, room[axis]);
			const start = Math.round(
				AXIS * unit +
					Math.max(
						0,
						(room[axis] - shown) / 2 - (axis * (AXIS - MARGIN) * unit) / 2,
					),
			);
			const hidden = Math.max(
				0,
				Math.min(length - shown, (centre[axis] + 0.5) * cell - shown / 2),
			);
			return [start - Math.round(hidden), start, start + Math.round(shown)];
		},
	);
	return { unit, cell, x, y, left, top, right, bottom };
}

/**
 * @param {View} view
 * @param {number[]} cell
 * @returns {[x: number, y: number]}
 */
export function centreOf({ x, y, cell }, [row, col]) {
	return [x + (col + 0.5) * cell, y + (row + 0.5) * cell];
}

/**
 * @param {View} view
 * @param {number} x
 * @param {number} y
 * @returns {Cell} which may be off the board
 */
export function cellAt(view, x, y) {
	return [
		Math.floor((y - view.y) / view.cell),
		Math.floor((x - view.x) / view.cell),
	];
}

/**
 * The corners of a path up to a share of its length.
 * @param {Cell[]} path
 * @param {number} share
 */
export function partOf(path, share) {
	const legs = path
		.slice(1)
		.map(
			([row, col], leg) =>
				Math.abs(row - path[leg][0]) + Math.abs(col - path[leg][1]),
		);
	let left = share * legs.reduce((sum, leg) => sum + leg);
	/** @type {number[][]} */
	const corners = [path[0]];
	for (let leg = 0; leg < legs.length && left > 0; left -= legs[leg++]) {
		const along = Math.min(1, left / legs[leg]);
		corners.push(
			path[leg].map(
				(from, axis) => from + (path[leg + 1][axis] - from) * along,
			),
		);
	}
	return corners;
}
