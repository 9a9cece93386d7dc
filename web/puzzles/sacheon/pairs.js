// Looks up, in a trace of Sacheon, the pairs that are left at some round.

/** @import { Pair, SacheonResult } from "../../wasm/types.js" */

/**
 * The pairs that are still on the board, each with its routes, from A to Z.
 * @param {SacheonResult} result
 * @param {number} roundsDone
 * @returns {Pair[]}
 */
export function pairsAfter({ rounds, stuck }, roundsDone) {
	const nextRound = rounds[roundsDone];
	if (!nextRound) return stuck;
	const { tile, removed, routes, skipped, later } = nextRound;
	const nextPair = { tile, cells: removed, routes };
	return [...skipped, nextPair, ...later];
}
