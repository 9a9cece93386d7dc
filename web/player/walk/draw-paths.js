// Draws the signs of a walk that lead from cell to cell: the trails of reads,
// the crosses that end them, and the arrows of blocks that move.

/** @import { Scene } from "../../puzzles/types.js" */
/** @import { GridPoint } from "../../puzzles/view.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Trail } from "./trails.js" */

import { areNeighbours, cellKey } from "../../puzzles/cells.js";
import { FULL_TURN, setStroke, strokeWithHalo } from "../../puzzles/stroke.js";
import { centreOf } from "../../puzzles/view.js";
import { drawTint, drawVeil, lineWidthOf } from "./draw-cells.js";

/** A trail is a band, which leaves the letters clear. */
const MIN_BAND_PX = 4;
const BAND_IN_CELLS = 0.22;
const BAND_OPACITY = 0.6;
const FAINT_BAND_OPACITY = 0.3;
/** The trail of a call that returned false is a dashed line instead. */
const DASH_IN_STROKES = 1.2;
const DASH_GAP_IN_STROKES = 2;
const FAINT_DASH_OPACITY = 0.55;
/** A trail keeps this far from the middle of a cell that has a letter. */
const LETTER_RADIUS_IN_CELLS = 0.2;
const MAX_LETTER_GAP_IN_CELLS = 0.4;
/** A dot stands this far below the middle of such a cell. */
const DOT_DROP_IN_CELLS = 0.32;

/** A cross is drawn on a disc, in the top right corner of its cell. */
const MIN_DISC_RADIUS_PX = 5;
const DISC_RADIUS_IN_CELLS = 0.17;
const DISC_OFFSET_IN_CELLS = 0.32;
const CROSS_LINE_IN_RADII = 0.25;
const CROSS_ARM_IN_RADII = 0.38;

/** An arrow starts and ends this far from the middle of a cell. */
const ARROW_GAP_IN_CELLS = 0.27;
/** How far to the side a curve is pulled, so that it runs between two columns. */
const ARROW_PULL_IN_CELLS = 0.62;
const ARROW_IN_STROKES = 0.8;
const ARROWHEAD_IN_STROKES = 2.4;
/** Between an arrow's line and each stroke of its head, in radians. */
const ARROWHEAD_ANGLE = 0.6;

/**
 * @param {Scene} scene
 * @param {Trail[]} trails
 */
export function drawTrails(scene, trails) {
	for (const trail of trails) {
		if (trail.isArea) drawTint(scene, trail.cells);
		else if (trail.cross) drawDashes(scene, trail);
		else drawBand(scene, trail);
	}
	scene.context.globalAlpha = 1;
}

/**
 * @param {Scene} scene
 * @param {Trail} trail
 */
function drawBand(scene, trail) {
	const { context } = scene;
	setBandStroke(scene, trail.isFaint);
	traceTrail(scene, trail, context.lineWidth);
	context.stroke();
}

/**
 * @param {Scene} scene
 * @param {boolean} isFaint
 */
export function setBandStroke({ context, theme, view }, isFaint) {
	const width = Math.max(MIN_BAND_PX * view.unit, view.cell * BAND_IN_CELLS);
	context.globalAlpha = isFaint ? FAINT_BAND_OPACITY : BAND_OPACITY;
	setStroke(context, theme.accent, width);
}

/**
 * @param {Scene} scene
 * @param {Trail} trail
 */
function drawDashes(scene, trail) {
	const { context, theme, view } = scene;
	const width = lineWidthOf(view);
	traceTrail(scene, trail, width);
	context.globalAlpha = trail.isFaint ? FAINT_DASH_OPACITY : 1;
	setStroke(context, theme.blocked, width);
	context.setLineDash([width * DASH_IN_STROKES, width * DASH_GAP_IN_STROKES]);
	context.stroke();
	context.setLineDash([]);
}

/**
 * A cell that is joined to no other gets a dot.
 * @param {Scene} scene
 * @param {Trail} trail
 * @param {number} width that of the line, whose round ends reach further
 */
function traceTrail({ context, frame, view }, { cells, links }, width) {
	const letterGap = LETTER_RADIUS_IN_CELLS + width / 2 / view.cell;

	/** @param {Cell} cell */
	const hasLetter = (cell) => /\w/.test(frame.grid.characterAt(cell));

	/**
	 * @param {Cell} cell
	 * @param {Cell} other the link's other end
	 */
	function endAt(cell, other) {
		const gap = hasLetter(cell)
			? Math.min(letterGap, MAX_LETTER_GAP_IN_CELLS)
			: 0;
		return centreOf(view, towards(cell, other, gap));
	}

	context.beginPath();
	for (const [from, to] of links) {
		context.moveTo(...endAt(from, to));
		context.lineTo(...endAt(to, from));
	}
	const linkedCells = new Set(links.flat().map(cellKey));
	for (const cell of cells) {
		if (linkedCells.has(cellKey(cell))) continue;
		const [row, col] = cell;
		const drop = hasLetter(cell) ? DOT_DROP_IN_CELLS : 0;
		const [x, y] = centreOf(view, [row + drop, col]);
		context.moveTo(x, y);
		// Some browsers give a line of no length no round caps.
		context.lineTo(x + 0.01, y);
	}
}

/**
 * The point that lies a distance from a cell, on the way to its neighbour.
 * @param {Cell} cell
 * @param {Cell} neighbour
 * @param {number} distance in cells
 * @returns {GridPoint}
 */
function towards([row, col], neighbour, distance) {
	const down = neighbour[0] - row;
	const across = neighbour[1] - col;
	return [row + down * distance, col + across * distance];
}

/**
 * @param {Scene} scene
 * @param {Trail[]} trails
 */
export function drawCrosses(scene, trails) {
	const { theme, view } = scene;
	const radius = Math.max(
		MIN_DISC_RADIUS_PX * view.unit,
		view.cell * DISC_RADIUS_IN_CELLS,
	);
	for (const { cross, isFaint } of trails) {
		if (!cross) continue;
		const [row, col] = cross;
		const corner = [row - DISC_OFFSET_IN_CELLS, col + DISC_OFFSET_IN_CELLS];
		drawCross(scene, corner, radius, isFaint ? theme.muted : theme.blocked);
	}
}

/**
 * @param {Scene} scene
 * @param {GridPoint} point
 * @param {number} radius that of its disc
 * @param {string} colour
 */
export function drawCross({ context, theme, view }, point, radius, colour) {
	const [x, y] = centreOf(view, point);
	context.fillStyle = colour;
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
 * @param {Scene} scene
 * @param {[from: Cell, to: Cell][]} moves
 */
export function drawMoves(scene, moves) {
	// Where a whole column moves at once, most sources hold a block that landed.
	if (moves.length === 1) drawVeil(scene, [moves[0][0]]);
	for (const [from, to] of moves) drawArrow(scene, curveOf(from, to));
}

/**
 * An arrow between neighbours is straight. A longer one swings out to the side,
 * so that it crosses no letter on its way.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {GridPoint[]} the four points of a Bézier curve
 */
function curveOf(from, to) {
	if (areNeighbours(from, to)) {
		const start = towards(from, to, ARROW_GAP_IN_CELLS);
		const end = towards(to, from, ARROW_GAP_IN_CELLS);
		return [start, start, start, end];
	}
	const isInRow = from[0] === to[0];
	/**
	 * @param {Cell} cell
	 * @param {number} distance
	 */
	function beside([row, col], distance) {
		return isInRow ? [row + distance, col] : [row, col + distance];
	}
	return [
		beside(from, ARROW_GAP_IN_CELLS),
		beside(from, ARROW_PULL_IN_CELLS),
		beside(to, ARROW_PULL_IN_CELLS),
		beside(to, ARROW_GAP_IN_CELLS),
	];
}

/**
 * @param {Scene} scene
 * @param {GridPoint[]} curve the four points of a Bézier curve
 */
export function drawArrow(scene, curve) {
	const { context, theme, view } = scene;
	const points = curve.map((point) => centreOf(view, point));
	const [start, firstPull, lastPull, end] = points;
	context.beginPath();
	context.moveTo(...start);
	context.bezierCurveTo(...firstPull, ...lastPull, ...end);

	// The curve bends sharply at its end, so the head follows its last stretch.
	const [x, y] = end;
	const [beforeX, beforeY] = nearEndOf(points);
	const backwards = Math.atan2(beforeY - y, beforeX - x);
	const length = lineWidthOf(view) * ARROWHEAD_IN_STROKES;
	for (const turn of [-ARROWHEAD_ANGLE, ARROWHEAD_ANGLE]) {
		const angle = backwards + turn;
		context.moveTo(x, y);
		context.lineTo(x + Math.cos(angle) * length, y + Math.sin(angle) * length);
	}
	strokeWithHalo(scene, theme.text, lineWidthOf(view) * ARROW_IN_STROKES);
}

/**
 * The point of a Bézier curve at 0.85 of its way.
 * @param {number[][]} points its four points
 */
function nearEndOf(points) {
	const done = 0.85;
	const left = 1 - done;
	const weights = [
		left ** 3,
		3 * left ** 2 * done,
		3 * left * done ** 2,
		done ** 3,
	];
	let x = 0;
	let y = 0;
	for (const [index, weight] of weights.entries()) {
		x += points[index][0] * weight;
		y += points[index][1] * weight;
	}
	return [x, y];
}
