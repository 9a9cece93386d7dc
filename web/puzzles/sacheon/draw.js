// Sacheon's routes. A free one is solid. A blocked one is dashed, and ends at a
// cross on its blocker's edge. Routes run under the tiles, so none covers a
// letter.

/** @import { Cell } from "../../wasm/types.js" */
/** @import { Frame, Scene } from "../types.js" */
/** @import { View } from "../view.js" */

import { tileSize } from "../tiles.js";
import { centreOf, partOf } from "../view.js";

/** @param {View} view */
const lineWidth = ({ unit, cell }) => Math.max(2 * unit, cell / 18);

/**
 * @param {Scene} scene
 * @param {number[][]} corners
 * @param {string} colour
 * @param {number} width
 * @param {number[]} [dashes]
 */
function stroke({ context, view }, corners, colour, width, dashes = []) {
	context.strokeStyle = colour;
	context.lineWidth = width;
	context.setLineDash(dashes);
	context.beginPath();
	for (const corner of corners) context.lineTo(...centreOf(view, corner));
	context.stroke();
	context.setLineDash([]);
}

/**
 * How far, in cells, a pair's routes run from the middle, so that none hides
 * another.
 * @param {Frame} frame
 * @param {number} index
 */
function lane({ pairs = [], path }, index) {
	if (pairs.length === 1 && !path) return 0;
	const outermost = Math.ceil(pairs.length / 2);
	return (
		(index % 2 ? 1 : -1) *
		Math.ceil((index + 1) / 2) *
		Math.min(0.18, 0.32 / outermost)
	);
}

/** @param {Scene} scene */
function drawPath(scene) {
	const { path, phase, progress } = scene.frame;
	scene.context.globalAlpha = phase === "take" ? 1 - progress : 1;
	// The route draws itself quickly at first, and slows as it comes to the
	// second tile.
	const share = phase === "route" ? 1 - (1 - progress) ** 2 : 1;
	if (path)
		stroke(
			scene,
			partOf(path, share),
			scene.theme.accent,
			2 * lineWidth(scene.view),
		);
}

/**
 * A path as far as a cell on it.
 * @param {Cell[]} path
 * @param {Cell} cell
 */
function upTo(path, cell) {
	const isOnFirstLeg = [0, 1].some(
		(axis) => path[0][axis] === path[1][axis] && path[0][axis] === cell[axis],
	);
	return isOnFirstLeg ? [path[0], cell] : [path[0], path[1], cell];
}

/**
 * The same, but it ends at that cell's edge.
 * @param {Cell[]} path
 * @param {Cell} cell
 */
function upToEdge(path, cell) {
	const corners = upTo(path, cell).slice(0, -1);
	const from = corners[corners.length - 1];
	return [
		...corners,
		cell.map((at, axis) => at + Math.sign(from[axis] - at) / 2),
	];
}

/** @param {Scene} scene */
export function drawRoutes(scene) {
	const { context, frame, theme, view } = scene;
	const { pairs = [] } = frame;
	const width = lineWidth(view);
	const dashes = [width * 1.5, width * 2.2];
	context.globalAlpha = 1;
	pairs.forEach(({ routes }, index) => {
		const inLane = (/** @type {number[][]} */ cells) =>
			cells.map((cell) => cell.map((at) => at + lane(frame, index)));
		for (const { path, blocker } of routes) {
			if (blocker)
				stroke(
					scene,
					inLane(upToEdge(path, blocker.cell)),
					theme.blocked,
					width,
					dashes,
				);
			else stroke(scene, path, theme.accent, 2 * width);
		}
	});
	drawPath(scene);
}

/**
 * Rings round the pairs in question, and crosses on what blocks them.
 * @param {Scene} scene
 */
export function drawBlockers(scene) {
	const { context, frame, theme, view } = scene;
	const { pairs = [], path, phase } = frame;
	const size = tileSize(frame.puzzle, view);
	context.globalAlpha = 1;

	/**
	 * @param {Cell[]} cells
	 * @param {string} colour
	 */
	function ring(cells, colour) {
		context.strokeStyle = colour;
		context.lineWidth = Math.max(2 * view.unit, size / 18);
		const side = size * 0.93;
		for (const cell of cells) {
			const [x, y] = centreOf(view, cell);
			context.beginPath();
			context.roundRect(x - side / 2, y - side / 2, side, side, size * 0.2);
			context.stroke();
		}
	}

	if (pairs.length === 1 && !path)
		ring(
			pairs[0].cells,
			pairs[0].routes.every((route) => route.blocker)
				? theme.blocked
				: theme.accent,
		);
	if (path && phase !== "take")
		ring([path[0], path[path.length - 1]], theme.accent);

	const radius = Math.max(4.5 * view.unit, view.cell * 0.11);
	for (const [index, { routes }] of pairs.entries()) {
		for (const { path: corners, blocker } of routes) {
			if (!blocker) continue;
			// The cross sits on the side that the route comes from, clear of the
			// blocker's letter.
			const from = /** @type {Cell} */ (upTo(corners, blocker.cell).at(-2));
			const back = (blocker.tile === "*" ? view.cell : size) / 2 / view.cell;
			const [x, y] = centreOf(
				view,
				blocker.cell.map(
					(at, axis) =>
						at + (Math.sign(from[axis] - at) * back || lane(frame, index)),
				),
			);
			context.fillStyle = theme.blocked;
			context.strokeStyle = theme.background;
			context.lineWidth = radius / 4;
			context.beginPath();
			context.arc(x, y, radius, 0, 7);
			context.fill();
			context.stroke();
			const arm = radius * 0.38;
			context.beginPath();
			for (const slope of [arm, -arm]) {
				context.moveTo(x - arm, y - slope);
				context.lineTo(x + arm, y + slope);
			}
			context.stroke();
		}
	}
}

/**
 * Where to look: at the whole pair if it fits, else at the tip of its route.
 * @param {Frame} frame
 * @param {View} view
 */
export function focus({ path, pairs, phase, progress }, view) {
	if (!path) return pairs?.[0]?.cells[0];
	const [from, to] = [path[0], path[path.length - 1]];
	const room = [view.bottom - view.top, view.right - view.left];
	const fits = room.every(
		(pixels, axis) =>
			(Math.abs(from[axis] - to[axis]) + 1) * view.cell <= pixels,
	);
	return fits
		? from.map((at, axis) => (at + to[axis]) / 2)
		: partOf(path, phase === "route" ? progress : 1).at(-1);
}
