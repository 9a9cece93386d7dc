// What is known of a round that ends on another board. Nothing moves, so the
// board shows which pair went.

/** @import { SacheonResult } from "../../wasm/types.js" */
/** @import { Difference, DifferingRound } from "../types.js" */

import { pairsAfter } from "./pairs.js";

/**
 * @param {SacheonResult} result
 * @param {DifferingRound} differingRound
 * @returns {Difference}
 */
export function describeDifference(result, { round, before, own, got = "" }) {
	const next = result.rounds[round];
	if (!own) {
		// If its order has the tile, it may have gone on without printing its
		// board.
		const isInOrder =
			/^[A-Z]+$/.test(got) && got !== "IMPOSSIBLE" && got.includes(next.tile);
		const key = isInOrder ? "pair_left" : "stops_at_pair";
		return { key, values: { tile: next.tile }, after: next.removed };
	}
	const isTaken = (/** @type {string} */ tile) =>
		before.every((row, at) => row.replaceAll(tile, ".") === own[at]);
	const pair = pairsAfter(result, round).find(({ tile }) => isTaken(tile));
	if (!pair) return { key: "wrong_tiles" };
	const isFree = pair.routes.some((route) => !route.blocker);
	const key = isFree
		? "other_pair"
		: next
			? "other_blocked_pair"
			: "blocked_pair";
	return {
		key,
		values: { tile: pair.tile, first: next?.tile },
		taken: pair,
		after: pair.cells,
	};
}

/**
 * The board after each letter of an order has gone, unless that is no order of
 * the board's letters.
 * @param {string[]} rows
 * @param {string} order
 */
export function roundsOfOrder(rows, order) {
	const rounds = [];
	for (const tile of order) {
		if (!/[A-Z]/.test(tile) || !rows.join("").includes(tile)) return undefined;
		rows = rows.map((row) => row.replaceAll(tile, "."));
		rounds.push(rows);
	}
	return rounds.length > 0 ? rounds : undefined;
}
