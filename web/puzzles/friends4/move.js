// Holds a reader's choice of blocks against the trace.

/** @import { Cell, Friends4Result } from "../../wasm/types.js" */
/** @import { MoveFeedback } from "../types.js" */

/**
 * The cells of the square with that top left one.
 * @param {Cell} corner
 * @returns {Cell[]}
 */
export const cellsOf = ([row, col]) =>
	[0, 1, 2, 3].map((at) => [row + (at >> 1), col + (at % 2)]);

/**
 * @param {Friends4Result} result
 * @param {number} round an index
 * @param {Cell[]} chosen
 * @returns {MoveFeedback | undefined}
 */
export function checkMove({ rounds }, round, chosen) {
	const { removed = [], squares = [] } = rounds[round] ?? {};
	const [going, picked] = [removed, chosen].map(
		(cells) => new Set(cells.map(String)),
	);
	const stray = chosen.find((cell) => !going.has(String(cell)));
	if (stray) return { key: "stray", cells: [stray] };
	const missed = squares
		.map(cellsOf)
		.find((cells) => cells.some((cell) => !picked.has(String(cell))));
	return missed && { key: "missed", cells: missed };
}
