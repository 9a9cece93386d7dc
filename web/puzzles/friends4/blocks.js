// The blocks of Friends4, and the 2x2 squares that they form.

/** @import { Cell } from "../../wasm/types.js" */

/**
 * @param {Cell} corner the square's top left cell
 * @returns {Cell[]} in reading order
 */
export function cellsOfSquare([row, col]) {
	return [
		[row, col],
		[row, col + 1],
		[row + 1, col],
		[row + 1, col + 1],
	];
}

/**
 * How many blocks a board has.
 * @param {string[]} rows
 */
export function countBlocks(rows) {
	return rows.join("").replaceAll(".", "").length;
}
