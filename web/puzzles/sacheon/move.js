// Checks the pair that a reader chose in a game, against the trace.

/** @import { Cell, SacheonResult } from "../../wasm/types.js" */
/** @import { MoveFeedback } from "../types.js" */

import { isSameCell } from "../cells.js";
import { isBlocked } from "../pairs.js";
import { pairsAfter } from "./pairs.js";

/**
 * @param {SacheonResult} result
 * @param {number} round from 0
 * @param {Cell[]} chosen one tile of the pair, or none for "there is no move"
 * @returns {MoveFeedback | undefined}
 */
export function checkMove(result, round, [chosenCell]) {
	const pairs = pairsAfter(result, round);
	const rightTile = result.rounds[round]?.tile;
	const rightPair = pairs.find((pair) => pair.tile === rightTile);
	const chosenPair = pairs.find((pair) =>
		pair.cells.some((cell) => isSameCell(cell, chosenCell)),
	);
	// This also holds if there is no move and the reader says so.
	if (chosenPair === rightPair) return undefined;
	if (!chosenPair) return { key: "can_go", pair: rightPair };
	if (isBlocked(chosenPair)) return { key: "blocked", pair: chosenPair };
	return { key: "not_first", pair: chosenPair };
}
