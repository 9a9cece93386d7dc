// The one sign of a comparison: a line round cells. It is dashed, so it does
// not rest on colour.

/** @import { Scene } from "../../puzzles/types.js" */
/** @import { Cell } from "../../wasm/types.js" */

/**
 * One line round each area of cells.
 * @param {Scene} scene
 * @param {Cell[]} cells
 */
export function outline({ context, theme, view }, cells) {
	const { cell: side, unit } = view;
	const inside = new Set(cells.map(String));
	context.globalAlpha = 1;
	context.beginPath();
	for (const [row, col] of cells) {
		for (const [down, across] of [
			[-1, 0],
			[1, 0],
			[0, -1],
			[0, 1],
		]) {
			if (inside.has(String([row + down, col + across]))) continue;
			const [x, y] = [
				view.x + (col + Math.max(0, across)) * side,
				view.y + (row + Math.max(0, down)) * side,
			];
			context.moveTo(x, y);
			context.lineTo(x + (down ? side : 0), y + (across ? side : 0));
		}
	}
	const width = Math.max(2 * unit, side / 16);
	Object.assign(context, {
		strokeStyle: theme.background,
		lineWidth: width + 2.5 * unit,
	}).stroke();
	// Each edge of a cell has three dashes, with one at either corner.
	if (side >= 16 * unit) context.setLineDash([side * 0.2, side * 0.2]);
	Object.assign(context, {
		strokeStyle: theme.blocked,
		lineWidth: width,
	}).stroke();
	context.setLineDash([]);
}

/**
 * @param {string[]} one
 * @param {string[]} other
 * @returns {Cell[]}
 */
export function unequalCells(one, other) {
	return one.flatMap((text, row) =>
		text === other[row]
			? []
			: [...text].flatMap((cell, col) =>
					cell === other[row][col] ? [] : [/** @type {Cell} */ ([row, col])],
				),
	);
}
