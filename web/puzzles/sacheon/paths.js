// The geometry of Sacheon's routes. A path lists one end, the bend if there is
// one, and the other end. Each leg between two of those runs along a row or a
// column.

/** @import { Cell } from "../../wasm/types.js" */
/** @import { GridPoint } from "../view.js" */

import { interpolate } from "../numbers.js";

/**
 * @param {Cell[]} path
 * @returns {Cell[]}
 */
export function endsOf(path) {
	return [path[0], path[path.length - 1]];
}

/**
 * The start of a path, up to a share of its length.
 * @param {Cell[]} path
 * @param {number} share from 0 to 1
 */
export function startOfPath(path, share) {
	const legs = legsOf(path);
	const totalLength = legs.reduce((sum, leg) => sum + leg.length, 0);
	let remaining = share * totalLength;
	/** @type {GridPoint[]} */
	const points = [path[0]];
	for (const { from, to, length } of legs) {
		if (remaining <= 0) break;
		const legShare = Math.min(1, remaining / length);
		const row = interpolate(from[0], to[0], legShare);
		const col = interpolate(from[1], to[1], legShare);
		points.push([row, col]);
		remaining -= length;
	}
	return points;
}

/** @param {Cell[]} path */
function legsOf(path) {
	const legs = [];
	for (let index = 1; index < path.length; index++) {
		const from = path[index - 1];
		const to = path[index];
		const length = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
		legs.push({ from, to, length });
	}
	return legs;
}

/**
 * The points of a path that come before a cell on it.
 * @param {Cell[]} path
 * @param {Cell} cell
 */
function pointsBefore([start, bend], [row, col]) {
	const isInRowOfFirstLeg = start[0] === row && bend[0] === row;
	const isInColOfFirstLeg = start[1] === col && bend[1] === col;
	return isInRowOfFirstLeg || isInColOfFirstLeg ? [start] : [start, bend];
}

/**
 * The side by which a path enters a cell on it. `[0, -1]` is the left side, and
 * `[1, 0]` the bottom.
 * @param {Cell[]} path
 * @param {Cell} cell
 */
export function entrySide(path, cell) {
	const points = pointsBefore(path, cell);
	const from = points[points.length - 1];
	return [Math.sign(from[0] - cell[0]), Math.sign(from[1] - cell[1])];
}

/**
 * A path as far as the edge of a cell on it.
 * @param {Cell[]} path
 * @param {Cell} cell
 * @returns {GridPoint[]}
 */
export function pathToEdge(path, cell) {
	const [down, across] = entrySide(path, cell);
	const edge = [cell[0] + down / 2, cell[1] + across / 2];
	return [...pointsBefore(path, cell), edge];
}
