// Draws Sacheon's routes, and says where a zoomed view should look. A free
// route is solid. A blocked one is dashed, and ends at a cross on its blocker's
// edge. Routes run under the tiles, so none covers a letter.

/** @import { Blocker } from "../../wasm/generated.js" */
/** @import { Cell, Pair } from "../../wasm/types.js" */
/** @import { Frame, Scene } from "../types.js" */
/** @import { GridPoint, View } from "../view.js" */

import { isBlocked } from "../pairs.js";
import { FULL_TURN, setStroke } from "../stroke.js";
import { tileSize } from "../tiles.js";
import { centreOf, middleIfAllFit } from "../view.js";
import { endsOf, entrySide, pathToEdge, startOfPath } from "./paths.js";

const MIN_LINE_PX = 2;
/**
 * A cell is as wide as this many blocked routes, and a tile as this many rings.
 */
const LINES_PER_CELL = 18;
const FREE_ROUTE_IN_STROKES = 2;
const DASH_IN_STROKES = 1.5;
const DASH_GAP_IN_STROKES = 2.2;

/** Blocked routes run in lanes beside the middle of a cell, this far apart. */
const MAX_LANE_GAP_IN_CELLS = 0.18;
/** With many lanes the gap narrows, so that the outermost stays in its cell. */
const MAX_LANE_OFFSET_IN_CELLS = 0.32;

const RING_SIDE_IN_TILES = 0.93;
const RING_RADIUS_IN_TILES = 0.2;

/** A cross is drawn on a disc. */
const MIN_DISC_RADIUS_PX = 4.5;
const DISC_RADIUS_IN_CELLS = 0.11;
const CROSS_LINE_IN_RADII = 0.25;
const CROSS_ARM_IN_RADII = 0.38;

/**
 * The routes of the frame's pairs, and the one that is being taken.
 * @param {Scene} scene
 */
export function drawRoutes(scene) {
	const { context, frame } = scene;
	const { pairs = [], path } = frame;
	context.globalAlpha = 1;
	for (const [index, pair] of pairs.entries()) {
		const lane = laneOffset(frame, index);
		for (const route of pair.routes) {
			if (route.blocker) {
				const points = pathToEdge(route.path, route.blocker.cell);
				drawBlockedRoute(scene, points, lane);
			} else {
				drawFreeRoute(scene, route.path);
			}
		}
	}
	if (path) drawTakenRoute(scene, path);
}

/**
 * How much of the taken route is drawn, from 0 to 1. It grows quickly at first,
 * and slows as it comes to the second tile.
 * @param {Frame} frame
 */
function drawnShare({ phase, progress }) {
	return phase === "route" ? 1 - (1 - progress) ** 2 : 1;
}

/**
 * The route grows in the phase "route", and fades in the phase "take".
 * @param {Scene} scene
 * @param {Cell[]} path
 */
function drawTakenRoute(scene, path) {
	const { phase, progress } = scene.frame;
	scene.context.globalAlpha = phase === "take" ? 1 - progress : 1;
	drawFreeRoute(scene, startOfPath(path, drawnShare(scene.frame)));
}

/**
 * @param {Scene} scene
 * @param {GridPoint[]} points
 */
function drawFreeRoute(scene, points) {
	const { context, theme, view } = scene;
	const width = FREE_ROUTE_IN_STROKES * lineWidthFor(view.cell, view);
	setStroke(context, theme.accent, width);
	strokeThrough(scene, points);
}

/**
 * @param {Scene} scene
 * @param {GridPoint[]} points
 * @param {number} lane
 */
function drawBlockedRoute(scene, points, lane) {
	const { context, theme, view } = scene;
	const width = lineWidthFor(view.cell, view);
	const pointsInLane = points.map(([row, col]) => [row + lane, col + lane]);
	setStroke(context, theme.blocked, width);
	context.setLineDash([width * DASH_IN_STROKES, width * DASH_GAP_IN_STROKES]);
	strokeThrough(scene, pointsInLane);
	context.setLineDash([]);
}

/**
 * @param {Scene} scene
 * @param {GridPoint[]} points
 */
function strokeThrough({ context, view }, points) {
	context.beginPath();
	for (const point of points) context.lineTo(...centreOf(view, point));
	context.stroke();
}

/**
 * @param {number} size that of a cell or a tile
 * @param {View} view
 */
function lineWidthFor(size, view) {
	return Math.max(MIN_LINE_PX * view.unit, size / LINES_PER_CELL);
}

/**
 * The frame's pair, if it shows just one pair and no route is being taken.
 * @param {Frame} frame
 * @returns {Pair | undefined}
 */
function lonePair({ pairs = [], path }) {
	return pairs.length === 1 && !path ? pairs[0] : undefined;
}

/**
 * How far, in cells, a pair's blocked routes run from the middle, so that no
 * route hides another. The lanes are dealt as -1, 1, -2, 2 and so on, which
 * leaves the middle to the route that is taken.
 * @param {Frame} frame
 * @param {number} index the pair's, in `frame.pairs`
 */
function laneOffset(frame, index) {
	if (!frame.pairs || lonePair(frame)) return 0;
	const lanesPerSide = Math.ceil(frame.pairs.length / 2);
	const gap = Math.min(
		MAX_LANE_GAP_IN_CELLS,
		MAX_LANE_OFFSET_IN_CELLS / lanesPerSide,
	);
	const side = index % 2 === 0 ? -1 : 1;
	const lanesOut = Math.floor(index / 2) + 1;
	return side * lanesOut * gap;
}

/**
 * Rings round the pair that the step is about, and a cross on each blocker.
 * @param {Scene} scene
 */
export function drawRingsAndCrosses(scene) {
	const { context, frame, theme } = scene;
	const { pairs = [], path, phase } = frame;
	context.globalAlpha = 1;

	const lone = lonePair(frame);
	if (lone) {
		const colour = isBlocked(lone) ? theme.blocked : theme.accent;
		drawRings(scene, lone.cells, colour);
	}
	if (path && phase !== "take") drawRings(scene, endsOf(path), theme.accent);

	for (const [index, pair] of pairs.entries()) {
		const lane = laneOffset(frame, index);
		for (const route of pair.routes) {
			if (!route.blocker) continue;
			drawCross(scene, placeOfCross(scene, route.path, route.blocker, lane));
		}
	}
}

/**
 * @param {Scene} scene
 * @param {Cell[]} cells
 * @param {string} colour
 */
function drawRings({ context, frame, view }, cells, colour) {
	const size = tileSize(frame.puzzle, view);
	const side = size * RING_SIDE_IN_TILES;
	const radius = size * RING_RADIUS_IN_TILES;
	setStroke(context, colour, lineWidthFor(size, view));
	for (const cell of cells) {
		const [x, y] = centreOf(view, cell);
		context.beginPath();
		context.roundRect(x - side / 2, y - side / 2, side, side, radius);
		context.stroke();
	}
}

/**
 * A cross sits on the edge that the route comes to, in the route's lane. There
 * it is clear of the blocker's letter.
 * @param {Scene} scene
 * @param {Cell[]} path
 * @param {Blocker} blocker
 * @param {number} lane
 * @returns {GridPoint}
 */
function placeOfCross({ frame, view }, path, blocker, lane) {
	// A tile may overflow its cell, but a wall never does.
	const size = blocker.tile === "*" ? view.cell : tileSize(frame.puzzle, view);
	const toEdge = size / 2 / view.cell;
	const [down, across] = entrySide(path, blocker.cell);
	const [row, col] = blocker.cell;
	if (down === 0) return [row + lane, col + across * toEdge];
	return [row + down * toEdge, col + lane];
}

/**
 * @param {Scene} scene
 * @param {GridPoint} point
 */
function drawCross({ context, theme, view }, point) {
	const [x, y] = centreOf(view, point);
	const radius = Math.max(
		MIN_DISC_RADIUS_PX * view.unit,
		view.cell * DISC_RADIUS_IN_CELLS,
	);
	context.fillStyle = theme.blocked;
	setStroke(context, theme.background, radius * CROSS_LINE_IN_RADII);
	context.beginPath();
	context.arc(x, y, radius, 0, FULL_TURN);
	context.fill();
	context.stroke();

	const arm = radius * CROSS_ARM_IN_RADII;
	context.beginPath();
	context.moveTo(x - arm, y - arm);
	context.lineTo(x + arm, y + arm);
	context.moveTo(x - arm, y + arm);
	context.lineTo(x + arm, y - arm);
	context.stroke();
}

/**
 * Where to look: at the whole pair if it fits, else at the tip of its route.
 * @param {Frame} frame
 * @param {View} view
 */
export function focus(frame, view) {
	const { path, pairs } = frame;
	if (!path) return pairs?.[0]?.cells[0];
	const middle = middleIfAllFit(view, endsOf(path));
	if (middle) return middle;
	return startOfPath(path, drawnShare(frame)).at(-1);
}
