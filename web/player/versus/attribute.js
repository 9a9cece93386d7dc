// Reads the attributes `versus` and `versus-routes`.

/** @import { Values } from "../../locales/format.js" */
/** @import { Cell } from "../../wasm/types.js" */

import { say } from "../../locales/player.js";
import { attributeFault, rowsOf } from "../attributes.js";

/** As for pasted text. */
const MAX_LENGTH = 4 * 2 ** 20;

/**
 * @param {"versus_size" | "versus_cell" | "versus_long" | "versus_route"} key
 * @param {Values} [values]
 */
const refusal = (key, values) =>
	attributeFault("bad_versus", (language) => say(language, key, values));

/**
 * The board after each round. It throws if one cannot be a state of the
 * starting board.
 * @param {string} versus
 * @param {string[]} start
 * @param {string[]} signs what a cell may hold besides the starting board's
 *   letters
 */
export function roundsOf(versus, start, signs) {
	if (versus.length > MAX_LENGTH) throw refusal("versus_long");
	const [height, width] = [start.length, start[0].length];
	const known = new Set([...start.join(""), ...signs]);
	const text = versus.trim().replace(/;$/, "");
	return (text ? text.split(";") : []).map((board, at) => {
		const rows = rowsOf(board);
		const cell = [...rows.join("")].find((each) => !known.has(each));
		if (cell) throw refusal("versus_cell", { number: at + 1, cell });
		if (rows.length !== height || rows.some((row) => row.length !== width))
			throw refusal("versus_size", { number: at + 1, height, width });
		return rows;
	});
}

/**
 * The ends and bends of each round's route. It throws if one is not on the
 * board.
 * @param {string} routes
 * @param {string[]} start
 * @returns {Cell[][]}
 */
export function routesOf(routes, start) {
	if (routes.length > MAX_LENGTH) throw refusal("versus_long");
	return (routes.trim().match(/[^;]+/g) ?? []).map((route, at) => {
		const cells = route
			.trim()
			.split(/\s+/)
			.map((cell) => /** @type {Cell} */ (cell.split(",").map(Number)));
		if (cells.length < 2 || cells.some(([row, col]) => !start[row]?.[col]))
			throw refusal("versus_route", { number: at + 1 });
		return cells;
	});
}
