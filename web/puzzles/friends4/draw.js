/** @import { Frame, Scene } from "../types.js" */
/** @import { View } from "../view.js" */

/**
 * Each square has its own outline, so that overlapping ones can be counted.
 * @param {Scene} scene
 */
export function drawSquares({ context, frame, theme, view }) {
	const { cell, unit } = view;
	const strength =
		frame.phase === "mark" ? frame.progress : 1 - 3 * frame.progress;
	if (!frame.squares || strength <= 0 || cell < 6 * unit) return;
	const width = Math.max(1, Math.round(cell / 24));
	context.globalAlpha = strength;
	context.strokeStyle = theme.text;
	context.lineWidth = width;
	const isLarge = cell >= 24 * unit;
	for (const [row, col] of frame.squares) {
		const [x, y] = [view.x + (col + 1) * cell, view.y + (row + 1) * cell];
		if (
			x < view.left - cell ||
			x > view.right + cell ||
			y < view.top - cell ||
			y > view.bottom + cell
		)
			continue;
		// Neighbours are inset differently, or their shared edges would coincide.
		const reach = cell - width * (isLarge ? ((row + col) % 2) * 2.2 : 0.5);
		if (isLarge) {
			context.beginPath();
			context.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, cell * 0.2);
			// A rim in the background's colour keeps the outline clear on any tile.
			for (const [colour, lineWidth] of /** @type {const} */ ([
				[theme.background, width + 2 * unit],
				[theme.text, width],
			])) {
				Object.assign(context, { strokeStyle: colour, lineWidth }).stroke();
			}
		} else {
			context.strokeRect(x - reach, y - reach, 2 * reach, 2 * reach);
		}
	}
}

/**
 * Where to look: at all the round's blocks if they fit, else at the first.
 * @param {Frame} frame
 * @param {View} view
 */
export function focus({ leaving, site = leaving }, view) {
	if (!site) return undefined;
	const room = [view.bottom - view.top, view.right - view.left];
	const ranges = [0, 1].map((axis) =>
		[Math.min, Math.max].map((pick) =>
			site.reduce((end, cell) => pick(end, cell[axis]), site[0][axis]),
		),
	);
	const fits = ranges.every(
		([from, to], axis) => (to - from + 1) * view.cell <= room[axis],
	);
	return fits ? ranges.map(([from, to]) => (from + to) / 2) : site[0];
}
