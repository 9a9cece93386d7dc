// A board as a small picture, with colours and no letters.

import { EMPTY, Grid, WALL } from "../puzzles/grid.js";
import { newContext } from "./sprites.js";
import { TILES } from "./theme.js";

/** In pixels, for a screen of twice the usual density. */
const [WIDTH, HEIGHT] = [160, 96];
/**
 * These greys suit a light ground and a dark one, so the picture need not
 * follow the theme.
 */
const GREYS = { [EMPTY]: "#8892a629", [WALL]: "#626d84" };

/**
 * @param {Grid} grid
 * @param {number[]} [letters] those of the whole game, which decides their
 *   colours
 * @param {string[]} [colours]
 * @returns {string} the address of a PNG
 */
export function thumbnail(grid, letters = grid.letters(), colours = TILES) {
	const cell = Math.max(
		1,
		Math.floor(Math.min(WIDTH / grid.width, HEIGHT / grid.height, HEIGHT / 3)),
	);
	// Of a board with more cells than the picture has pixels, only every so many
	// are drawn.
	const stride = Math.ceil(Math.max(grid.width / WIDTH, grid.height / HEIGHT));
	const [across, down] = [grid.width, grid.height].map((side) =>
		Math.ceil(side / stride),
	);
	const context = newContext(across * cell, down * cell, {
		willReadFrequently: true,
	});
	const gap = Math.floor(cell / 8);
	/** @type {Record<number, Path2D>} */
	const shapes = {};
	for (let col = 0; col < across; col++) {
		for (let row = 0; row < down; row++) {
			const code = grid.cells[grid.index([row * stride, col * stride])];
			shapes[code] ??= new Path2D();
			if (gap)
				shapes[code].roundRect(
					col * cell + gap / 2,
					row * cell + gap / 2,
					cell - gap,
					cell - gap,
					cell / 5,
				);
			else shapes[code].rect(col * cell, row * cell, cell, cell);
		}
	}
	for (const [code, shape] of Object.entries(shapes)) {
		context.fillStyle =
			Reflect.get(GREYS, code) ?? colours[letters.indexOf(Number(code))];
		context.fill(shape);
	}
	return context.canvas.toDataURL();
}

/** @param {string[]} rows */
export const thumbnailOf = (rows) => thumbnail(Grid.fromRows(rows));
