// On a board with small cells, tiles hide each other. The pair in play is drawn
// on top, large enough to read.

/** @import { Scene } from "../puzzles/types.js" */

import { colourOf, RAISED_TILE } from "../puzzles/tiles.js";
import { centreOf } from "../puzzles/view.js";
import { sprite } from "./sprites.js";

/** @param {Scene} scene */
export function drawRaised(scene) {
	const { context, frame, theme, view } = scene;
	const { raised = [], leavingSize = 1 } = frame;
	const [size, rim] = [Math.round(RAISED_TILE * view.unit), 2 * view.unit];
	const pitch = size + 2 * rim;
	const centres = raised
		.map((cell) => centreOf(view, cell))
		.filter(
			([x, y]) =>
				x >= view.left && x <= view.right && y >= view.top && y <= view.bottom,
		);
	if (centres.length === 0 || leavingSize <= 0) return;

	// Neighbours are pushed apart until both show, and neither is pushed off the
	// canvas.
	const spans = [0, 1].map(
		(axis) => centres[centres.length - 1][axis] - centres[0][axis],
	);
	const stretch = Math.max(
		1,
		pitch / (Math.max(...spans.map(Math.abs)) || pitch),
	);
	const [xs, ys] = [context.canvas.width, context.canvas.height].map(
		(room, axis) => {
			const half = Math.min(Math.abs(spans[axis]) * stretch, room - pitch) / 2;
			const reach = half + pitch / 2;
			const middle = Math.max(
				reach,
				Math.min(room - reach, centres[0][axis] + spans[axis] / 2),
			);
			return [-1, 1].map(
				(side) => middle + side * Math.sign(spans[axis]) * half,
			);
		},
	);

	const code = frame.grid.at(raised[0]).charCodeAt(0);
	const side = size * leavingSize;
	context.globalAlpha = 1;
	context.fillStyle = theme.text;
	centres.forEach((_, index) => {
		const [x, y] = [
			Math.round(xs[index] - side / 2),
			Math.round(ys[index] - side / 2),
		];
		context.beginPath();
		context.roundRect(
			x - rim / 2,
			y - rim / 2,
			side + rim,
			side + rim,
			side / 4,
		);
		context.fill();
		context.drawImage(
			sprite(code, colourOf(scene, code), size),
			x,
			y,
			side,
			side,
		);
	});
}
