/** @import { Pair } from "../wasm/types.js" */

/**
 * The tiles of some pairs, and those that block them.
 * @param {Pair[]} pairs
 */
export const cellsInPlay = (pairs) =>
	pairs.flatMap(({ cells, routes }) => [
		...cells,
		...routes.flatMap(({ blocker }) => (blocker ? [blocker.cell] : [])),
	]);
