// Questions about pairs of tiles, which both a puzzle and the player ask.

/** @import { Cell, Pair } from "../wasm/types.js" */

/**
 * Whether every route between a pair's tiles has something in its way.
 * @param {Pair} pair
 */
export function isBlocked(pair) {
	return pair.routes.every((route) => route.blocker);
}

/**
 * The cells of some pairs, and of whatever blocks their routes.
 * @param {Pair[]} pairs
 */
export function cellsInPlay(pairs) {
	/** @type {Cell[]} */
	const cells = [];
	for (const pair of pairs) {
		cells.push(...pair.cells);
		for (const { blocker } of pair.routes) {
			if (blocker) cells.push(blocker.cell);
		}
	}
	return cells;
}
