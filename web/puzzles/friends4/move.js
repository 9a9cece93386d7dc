// Checks the blocks that a reader chose in a game, against the trace.

/** @import { Cell, Friends4Result } from "../../wasm/types.js" */
/** @import { MoveFeedback } from "../types.js" */

import { cellKey } from "../cells.js";
import { cellsOfSquare } from "./blocks.js";

/**
 * Finds a chosen block that is in no square, or else a square that was not
 * chosen whole.
 * @param {Friends4Result} result
 * @param {number} round from 0
 * @param {Cell[]} chosen
 * @returns {MoveFeedback | undefined}
 */
export function checkMove({ rounds }, round, chosen) {
	// After the last round, the right move is to choose nothing.
	const { removed = [], squares = [] } = rounds[round] ?? {};

	const removedKeys = new Set(removed.map(cellKey));
	const stray = chosen.find((cell) => !removedKeys.has(cellKey(cell)));
	if (stray) return { key: "stray", cells: [stray] };

	const chosenKeys = new Set(chosen.map(cellKey));
	for (const corner of squares) {
		const cells = cellsOfSquare(corner);
		const isChosen = cells.every((cell) => chosenKeys.has(cellKey(cell)));
		if (!isChosen) return { key: "missed", cells };
	}
	return undefined;
}
