/** @import { Pair, SacheonResult } from "../../wasm/types.js" */

/**
 * The pairs that are still on the board, each with its routes.
 * @param {SacheonResult} result
 * @param {number} roundsDone
 * @returns {Pair[]}
 */
export function pairsAfter({ rounds, stuck }, roundsDone) {
	const next = rounds[roundsDone];
	if (!next) return stuck;
	const taken = { tile: next.tile, cells: next.removed, routes: next.routes };
	return [...next.skipped, taken, ...next.later];
}
