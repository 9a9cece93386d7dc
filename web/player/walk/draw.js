// What a walk adds to the board: rings on the cells that a line touched, and
// what the program keeps there.

/** @import { Scene } from "../../puzzles/types.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Variable } from "./replay.js" */

import { drawMark, MAX_MARK_TEXT_LENGTH } from "../notes/marks.js";
import { FONT } from "../theme.js";

/**
 * In CSS pixels. A smaller cell has no room for a text, or for more of a sign
 * than a dot.
 */
const [MIN_LABELLED_CELL_SIZE, MIN_SIGNED_CELL_SIZE] = [12, 20];

/**
 * @param {Scene} scene
 * @param {object} step
 * @param {Cell[]} step.reads
 * @param {Cell[]} step.written
 * @param {{ row: number, col: number, text: string }[]} step.labels
 * @param {Variable[]} step.variables
 */
export function drawStep(scene, { reads, written, labels, variables }) {
	const { context, theme, view } = scene;
	const { x, y, cell, unit } = view;
	const width = Math.max(2 * unit, cell / 15);
	context.globalAlpha = 1;
	// A read is a round ring and a write a square one, so that they differ by
	// more than colour.
	for (const [cells, colour, radius] of /** @type {const} */ ([
		[written, theme.text, cell * 0.1],
		[reads, theme.accent, cell / 2],
	])) {
		context.beginPath();
		const [inset, side] = [width * 0.8, cell - width * 1.6];
		for (const [row, col] of cells)
			context.roundRect(
				x + col * cell + inset,
				y + row * cell + inset,
				side,
				side,
				radius,
			);
		Object.assign(context, {
			strokeStyle: theme.background,
			lineWidth: width + 2.5 * unit,
		}).stroke();
		Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
	}

	const font = `${Math.max(7 * unit, cell * 0.2)}px ${FONT}`;
	Object.assign(context, {
		font,
		textAlign: "center",
		textBaseline: "middle",
		lineWidth: 2.5 * unit,
	});
	Object.assign(context, {
		strokeStyle: theme.background,
		fillStyle: theme.text,
	});
	for (const [at, { sign = "", value }] of variables
		.filter(({ sign }) => sign)
		.entries()) {
		for (const [row, col] of /** @type {Cell[]} */ (value)) {
			const [left, top] = [
				x + (col + 0.2 + 0.2 * (at % 4)) * cell,
				y + (row + 0.2) * cell,
			];
			if (cell < MIN_SIGNED_CELL_SIZE * unit) {
				context.fillRect(
					left - 1.5 * unit,
					top - 1.5 * unit,
					3 * unit,
					3 * unit,
				);
			} else {
				context.strokeText(sign, left, top);
				context.fillText(sign, left, top);
			}
		}
	}
	for (const { row, col, text } of cell < MIN_LABELLED_CELL_SIZE * unit
		? []
		: labels)
		drawMark(scene, {
			cells: [[row, col]],
			isIllegal: false,
			text: text.trim().slice(0, MAX_MARK_TEXT_LENGTH) || "␣",
		});
}
