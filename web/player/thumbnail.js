// A board as a small picture, with colours and no letters.

import { EMPTY, Grid, WALL } from "../puzzles/grid.js";
import { newContext } from "./sprites.js";
import { TILE_COLOURS } from "./theme.js";

/**
 * In the picture's own pixels: enough for a screen of twice the usual density.
 */
const MAX_WIDTH = 160;
const MAX_HEIGHT = 96;
/** Keeps the cells of a board of one or two rows in scale with other boards. */
const MAX_CELL_SIZE = MAX_HEIGHT / 3;
/** A cell is as wide as this many gaps between cells, or corner radii. */
const GAPS_PER_CELL = 8;
const RADII_PER_CELL = 5;

/**
 * These greys suit both a light and a dark background, so that the picture need
 * not follow the theme.
 * @type {Record<number, string | undefined>}
 */
const GREYS = { [EMPTY]: "#8892a629", [WALL]: "#626d84" };

/**
 * @param {Grid} grid
 * @param {number[]} [letters] as in a `Frame`: their order picks their colours
 * @param {string[]} [colours]
 * @returns {string} a PNG, as a data URL
 */
export function thumbnail(
	grid,
	letters = grid.letters(),
	colours = TILE_COLOURS,
) {
	const layout = layOutThumbnail(grid);
	const { rowCount, colCount, cellSize } = layout;
	const context = newContext(colCount * cellSize, rowCount * cellSize, {
		willReadFrequently: true,
	});
	for (const [code, shape] of shapesByCode(grid, layout)) {
		context.fillStyle = GREYS[code] ?? colours[letters.indexOf(code)];
		context.fill(shape);
	}
	return context.canvas.toDataURL();
}

/** @param {string[]} rows */
export function thumbnailOf(rows) {
	return thumbnail(Grid.fromRows(rows));
}

/**
 * A board may have more cells than the picture has pixels. Then only one row
 * and column in every `stride` is drawn.
 * @param {Grid} grid
 */
function layOutThumbnail({ width, height }) {
	const fittedSize = Math.min(
		MAX_WIDTH / width,
		MAX_HEIGHT / height,
		MAX_CELL_SIZE,
	);
	const stride = Math.ceil(Math.max(width / MAX_WIDTH, height / MAX_HEIGHT));
	return {
		cellSize: Math.max(1, Math.floor(fittedSize)),
		stride,
		rowCount: Math.ceil(height / stride),
		colCount: Math.ceil(width / stride),
	};
}

/**
 * One shape for all the cells of each character, so that each colour is filled
 * only once.
 * @param {Grid} grid
 * @param {ReturnType<typeof layOutThumbnail>} layout
 */
function shapesByCode(grid, { cellSize, stride, rowCount, colCount }) {
	const gap = Math.floor(cellSize / GAPS_PER_CELL);
	const side = cellSize - gap;
	const radius = cellSize / RADII_PER_CELL;
	/** @type {Map<number, Path2D>} */
	const shapes = new Map();
	for (let col = 0; col < colCount; col++) {
		for (let row = 0; row < rowCount; row++) {
			const code = grid.codeAt(row * stride, col * stride);
			let shape = shapes.get(code);
			if (!shape) {
				shape = new Path2D();
				shapes.set(code, shape);
			}
			const x = col * cellSize + gap / 2;
			const y = row * cellSize + gap / 2;
			if (gap > 0) shape.roundRect(x, y, side, side, radius);
			else shape.rect(x, y, side, side);
		}
	}
	return shapes;
}
