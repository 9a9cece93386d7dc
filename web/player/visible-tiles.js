// Lists the tiles and walls that are in sight, with where each is at this point
// of a fall and what part it has in the step. This runs for every frame, on
// boards of up to 500x500 cells, so its loop allocates nothing.

/** @import { Frame, Scene } from "../puzzles/types.js" */

import { EMPTY } from "../puzzles/grid.js";
import { visibleRange } from "../puzzles/view.js";

/** A tile's part in a step. Those in the background are dimmed. */
export const BACKGROUND = 0;
export const LEAVING = 1;
const IN_PLAY = 2;

/**
 * A frame's lists of cells, as tables that are indexed like its grid.
 * @typedef {object} CellTables
 * @property {Uint8Array} roles
 * @property {Uint16Array} fallDistances in rows, for the cell where a tile lands
 * @property {number} longestFall
 */

/**
 * The tables of the latest frame, and the list that they were made from. The
 * frames of a step that share that list share the tables too.
 * @type {{ source: object, tables: CellTables } | undefined}
 */
let cache;

/** @param {Frame} frame */
function cachedTables(frame) {
	const source = frame.inPlay ?? frame.leaving ?? frame.falls ?? frame.grid;
	if (cache?.source !== source) cache = { source, tables: makeTables(frame) };
	return cache.tables;
}

/**
 * @param {Frame} frame
 * @returns {CellTables}
 */
function makeTables({ grid, inPlay = [], leaving = [], falls = [] }) {
	const roles = new Uint8Array(grid.codes.length);
	for (const cell of inPlay) roles[grid.indexOf(cell[0], cell[1])] = IN_PLAY;
	for (const cell of leaving) roles[grid.indexOf(cell[0], cell[1])] = LEAVING;

	const fallDistances = new Uint16Array(grid.codes.length);
	let longestFall = 0;
	for (const { col, row, length, distance } of falls) {
		const top = grid.indexOf(row + distance, col);
		fallDistances.fill(distance, top, top + length);
		longestFall = Math.max(longestFall, distance);
	}
	return { roles, fallDistances, longestFall };
}

/**
 * @param {Scene} scene
 * @param {(code: number, row: number, col: number, role: number) => void} visit
 *   called for each tile and wall. During a fall, `row` has a fraction.
 */
export function forEachVisibleTile({ frame, view }, visit) {
	const { codes, height, width } = frame.grid;
	const { roles, fallDistances, longestFall } = cachedTables(frame);
	const { firstRow, lastRow, firstCol, lastCol } = visibleRange(view);
	const endCol = Math.min(lastCol + 1, width);
	// All blocks speed up alike, and each stops where it lands.
	const fallenSoFar = longestFall * frame.progress ** 2;

	for (let col = firstCol; col < endCol; col++) {
		// A block that lands below the view may still be falling through it, so
		// this goes on past `lastRow` until it meets a block that is out of sight.
		for (let row = firstRow; row < height; row++) {
			const index = col * height + row;
			const code = codes[index];
			if (code === EMPTY) continue;
			let drawnRow = row;
			if (longestFall > 0) {
				drawnRow -= Math.max(0, fallDistances[index] - fallenSoFar);
			}
			if (drawnRow >= lastRow + 1) break;
			visit(code, drawnRow, col, roles[index]);
		}
	}
}
