// Where a board lies on a canvas. Lengths are in device pixels, except for the
// constants `AXIS` and `MARGIN` and, in all drawing code, those that end in
// `_PX`. These are in CSS pixels, and are multiplied by a view's `unit`. A name
// such as `RADIUS_IN_CELLS` gives one length as a multiple of another.

/** @import { Cell } from "../wasm/types.js" */

import { clamp } from "./numbers.js";

/**
 * @typedef {object} View
 * @property {number} unit how many device pixels make one CSS pixel
 * @property {number} cell the side of a cell
 * @property {number} x the board's left edge, which zoom may put out of sight
 * @property {number} y the board's top edge, likewise
 * @property {number} left this and the next three bound the part in sight
 * @property {number} top
 * @property {number} right
 * @property {number} bottom
 * @property {boolean} [isCropped]
 */

/**
 * A `[row, col]` that may have fractions. `[0, 0]` is the middle of the first
 * cell, and `[0, 0.5]` the middle of its right edge.
 * @typedef {number[]} GridPoint
 */

/** @typedef {{ height: number, width: number }} Size */

/**
 * Some rows and columns of a board: the first and the last of each.
 * @typedef {{ rows: [number, number], cols: [number, number] }} Crop
 */

/** The room for the coordinates, above the board and to its left. */
const AXIS = 24;
/** The room on the other two sides, for tiles that overflow their cells. */
export const MARGIN = 8;
/** Keeps a board of a few cells from filling a large canvas. */
const MAX_CELL_PX = 104;
/**
 * In device pixels. A cell's size is rounded down to keep its edges sharp, but
 * on smaller cells than this that would waste too much of the canvas.
 */
const MIN_ROUNDED_CELL_SIZE = 8;

/**
 * @param {Size} board in cells
 * @param {Size} canvas
 * @param {number} unit how many device pixels make one CSS pixel
 * @param {number} [zoom] 1 fits the whole board
 * @param {GridPoint} [centre] what to have in the middle, if the board does not
 *   fit
 * @returns {View}
 */
export function layOut(board, canvas, unit, zoom = 1, centre = [0, 0]) {
	const padding = (AXIS + MARGIN) * unit;
	const roomDown = Math.max(1, canvas.height - padding);
	const roomAcross = Math.max(1, canvas.width - padding);
	const fittedSize = Math.min(
		roomDown / board.height,
		roomAcross / board.width,
		MAX_CELL_PX * unit,
	);
	const exactSize = fittedSize * zoom;
	const cellSize =
		exactSize < MIN_ROUNDED_CELL_SIZE ? exactSize : Math.floor(exactSize);

	const vertical = layOutAxis({
		length: board.height * cellSize,
		room: roomDown,
		centre: (centre[0] + 0.5) * cellSize,
		roomStart: AXIS * unit,
		shift: 0,
	});
	const horizontal = layOutAxis({
		length: board.width * cellSize,
		room: roomAcross,
		centre: (centre[1] + 0.5) * cellSize,
		roomStart: AXIS * unit,
		// The padding is wider on the left. Shifting by half the difference centres
		// the board on the canvas, above its caption.
		shift: ((AXIS - MARGIN) * unit) / 2,
	});
	return {
		unit,
		cell: cellSize,
		x: horizontal.origin,
		y: vertical.origin,
		left: horizontal.start,
		top: vertical.start,
		right: horizontal.end,
		bottom: vertical.end,
	};
}

/**
 * Like `layOut`, but only the cropped part is ever in sight. Cells keep their
 * own rows and columns, so whatever draws or points at them needs no change.
 * @param {Size} board in cells
 * @param {Crop | undefined} crop none is the whole board
 * @param {Size} canvas
 * @param {number} unit
 * @param {number} [zoom] 1 fits the cropped part
 * @param {GridPoint} [centre]
 * @returns {View}
 */
export function layOutCropped(
	board,
	crop,
	canvas,
	unit,
	zoom = 1,
	centre = [0, 0],
) {
	if (!crop) return layOut(board, canvas, unit, zoom, centre);
	const [firstRow] = crop.rows;
	const [firstCol] = crop.cols;
	const centreInCrop = [centre[0] - firstRow, centre[1] - firstCol];
	const size = croppedSize(board, crop);
	const view = layOut(size, canvas, unit, zoom, centreInCrop);
	return {
		...view,
		x: view.x - firstCol * view.cell,
		y: view.y - firstRow * view.cell,
		isCropped: true,
	};
}

/**
 * How many rows and columns are left of a board.
 * @param {Size} board
 * @param {Crop | undefined} crop
 * @returns {Size}
 */
export function croppedSize({ height, width }, crop) {
	if (!crop) return { height, width };
	const { rows, cols } = crop;
	return { height: rows[1] - rows[0] + 1, width: cols[1] - cols[0] + 1 };
}

/**
 * Places the board in one direction. A board that fits is centred in its room,
 * and a longer one is scrolled.
 * @param {object} axis
 * @param {number} axis.length the whole board's
 * @param {number} axis.room how much of the canvas the board may take
 * @param {number} axis.centre how far along the board to have in the middle
 * @param {number} axis.roomStart where the room starts on the canvas
 * @param {number} axis.shift how far to move back from the middle of the room
 */
function layOutAxis({ length, room, centre, roomStart, shift }) {
	const visibleLength = Math.min(length, room);
	const indent = Math.max(0, (room - visibleLength) / 2 - shift);
	const start = Math.round(roomStart + indent);
	const scroll = clamp(centre - visibleLength / 2, 0, length - visibleLength);
	return {
		origin: start - Math.round(scroll),
		start,
		end: start + Math.round(visibleLength),
	};
}

/**
 * Where the middle of a cell, or any other point of the grid, is on the canvas.
 * @param {View} view
 * @param {GridPoint} point
 * @returns {[x: number, y: number]}
 */
export function centreOf(view, [row, col]) {
	const x = view.x + (col + 0.5) * view.cell;
	const y = view.y + (row + 0.5) * view.cell;
	return [x, y];
}

/**
 * The cell under a pixel. It may be off the board.
 * @param {View} view
 * @param {number} x
 * @param {number} y
 * @returns {Cell}
 */
export function cellAt(view, x, y) {
	const row = Math.floor((y - view.y) / view.cell);
	const col = Math.floor((x - view.x) / view.cell);
	return [row, col];
}

/**
 * The rows and columns that are at least partly in sight.
 * @param {View} view
 */
export function visibleRange(view) {
	const [firstRow, firstCol] = cellAt(view, view.left, view.top);
	const [lastRow, lastCol] = cellAt(view, view.right - 1, view.bottom - 1);
	return { firstRow, firstCol, lastRow, lastCol };
}

/**
 * Whether any part of a cell is in sight.
 * @param {View} view
 * @param {GridPoint} cell
 */
export function isCellInSight(view, [row, col]) {
	const { firstRow, firstCol, lastRow, lastCol } = visibleRange(view);
	return firstRow <= row && row <= lastRow && firstCol <= col && col <= lastCol;
}

/**
 * The point of the grid that is in the middle of what is in sight.
 * @param {View} view
 * @returns {GridPoint}
 */
export function middleOfView(view) {
	const down = (view.top + view.bottom) / 2 - view.y;
	const across = (view.left + view.right) / 2 - view.x;
	return [down / view.cell - 0.5, across / view.cell - 0.5];
}

/**
 * The point to centre a view on so that it shows all of some cells, or nothing
 * if they do not fit in it together.
 * @param {View} view
 * @param {Cell[]} cells at least one
 * @returns {GridPoint | undefined}
 */
export function middleIfAllFit(view, cells) {
	let [firstRow, firstCol] = cells[0];
	let lastRow = firstRow;
	let lastCol = firstCol;
	for (const cell of cells) {
		firstRow = Math.min(firstRow, cell[0]);
		lastRow = Math.max(lastRow, cell[0]);
		firstCol = Math.min(firstCol, cell[1]);
		lastCol = Math.max(lastCol, cell[1]);
	}
	const height = (lastRow - firstRow + 1) * view.cell;
	const width = (lastCol - firstCol + 1) * view.cell;
	if (height > view.bottom - view.top) return undefined;
	if (width > view.right - view.left) return undefined;
	return [(firstRow + lastRow) / 2, (firstCol + lastCol) / 2];
}
