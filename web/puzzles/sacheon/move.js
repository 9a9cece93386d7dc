// Holds a reader's choice of a pair against the trace.

/** @import { Cell, SacheonResult } from "../../wasm/types.js" */
/** @import { MoveFeedback } from "../types.js" */

import { pairsAfter } from "./pairs.js";

/**
 * @param {SacheonResult} result
 * @param {number} round an index
 * @param {Cell[]} chosen one tile, or none
 * @returns {MoveFeedback | undefined}
 */
export function checkMove(result, round, [chosen]) {
	const pairs = pairsAfter(result, round);
	const right = pairs.find(({ tile }) => tile === result.rounds[round]?.tile);
	const pair = pairs.find(({ cells }) =>
		cells.some((cell) => String(cell) === String(chosen)),
	);
	if (pair === right) return undefined;
	if (!pair) return { key: "can_go", pair: right };
	return {
		key: pair.routes.every((route) => route.blocker) ? "blocked" : "not_first",
		pair,
	};
}
