// Draws an author's marks: circles, arrows and short texts. An illegal move is
// dashed and ends in a cross, so that it differs by more than its colour.

/** @import { Scene, Theme } from "../../puzzles/types.js" */
/** @import { View } from "../../puzzles/view.js" */
/** @import { Mark } from "./marks.js" */

import { isSameCell } from "../../puzzles/cells.js";
import { EMPTY, WALL } from "../../puzzles/grid.js";
import { FULL_TURN, setHaloStroke, setStroke } from "../../puzzles/stroke.js";
import { inkOn } from "../../puzzles/tiles.js";
import { centreOf, isCellInSight } from "../../puzzles/view.js";
import { FONT } from "../theme.js";
import { MARK_COLOURS } from "./marks.js";

/** @typedef {[x: number, y: number]} Point */

const MIN_LINE_PX = 3;
/** How much wider than its mark a halo is. On a dark tile, it is what shows. */
const HALO_PX = 4;
/** A cell is as wide as this many lines. */
const LINES_PER_CELL = 12;
const DASH_IN_STROKES = 1.6;
const DASH_GAP_IN_STROKES = 2;

const MIN_CIRCLE_RADIUS_PX = 10;
const CIRCLE_RADIUS_IN_CELLS = 0.46;

/**
 * An arrow starts this far from the middle of its cell, clear of the letter.
 */
const START_GAP_IN_CELLS = 0.27;

/**
 * The two kinds of tip. Each is two strokes through the end of the line.
 * - `gapInCells`: how far short of the cell's middle the line ends
 * - `angle`: between a stroke and the line, in radians
 * - `aheadInLines`, `behindInLines`: how far a stroke reaches from that end
 */
const ARROWHEAD = {
	gapInCells: 0.27,
	angle: 0.6,
	aheadInLines: 0,
	behindInLines: 2.8,
};
const CROSS = {
	gapInCells: 0.4,
	angle: 0.785,
	aheadInLines: 2,
	behindInLines: 2,
};

/**
 * A text stands on a badge, which is smaller where it shares a cell with a
 * letter.
 */
const MIN_FONT_PX = 12;
const FONT_IN_CELLS = 0.36;
const FONT_BESIDE_LETTER_IN_CELLS = 0.25;
const BADGE_HEIGHT_EM = 1.3;
const BADGE_PADDING_EM = 0.6;
/** A badge is as high as this many corner radii. */
const RADII_PER_BADGE = 3;
/** Text on the "middle" baseline looks a little too high. */
const TEXT_DROP_EM = 0.05;

/**
 * @param {Scene} scene
 * @param {Mark} mark
 */
export function drawMark(scene, mark) {
	// The edge of a circle or a text just outside a crop would show.
	const [first, ...others] = mark.cells;
	if (others.length === 0 && !isCellInSight(scene.view, first)) return;
	scene.context.globalAlpha = 1;
	if (mark.text) drawBadge(scene, mark, mark.text);
	else drawCircleOrArrow(scene, mark);
}

/**
 * The default is the text's colour, and a halo has the background's. Whatever a
 * tile's colour, one of the two stands out from it.
 * @param {Mark} mark
 * @param {Theme} theme
 */
function colourOfMark({ colour, isIllegal }, theme) {
	/** @type {Record<string, string>} */
	const namedColours = MARK_COLOURS;
	if (colour) return namedColours[colour];
	return isIllegal ? theme.blocked : theme.text;
}

/**
 * A badge is in the middle of its cell, or in the top right corner if the cell
 * has a letter.
 * @param {Scene} scene
 * @param {Mark} mark
 * @param {string} text
 */
function drawBadge(scene, mark, text) {
	const { context, frame, theme, view } = scene;
	const [cell] = mark.cells;
	const code = frame.grid.codeAt(cell[0], cell[1]);
	const hasLetter = code !== EMPTY && code !== WALL;
	const fontInCells = hasLetter ? FONT_BESIDE_LETTER_IN_CELLS : FONT_IN_CELLS;
	const fontSize = Math.max(MIN_FONT_PX * view.unit, view.cell * fontInCells);
	context.font = `700 ${fontSize}px ${FONT}`;

	const textWidth = context.measureText(text).width;
	const height = fontSize * BADGE_HEIGHT_EM;
	const width = Math.max(height, textWidth + fontSize * BADGE_PADDING_EM);
	const radius = height / RADII_PER_BADGE;
	let [x, y] = centreOf(view, cell);
	if (hasLetter) {
		x += (view.cell - width) / 2;
		y -= (view.cell - height) / 2;
	}
	context.beginPath();
	context.roundRect(x - width / 2, y - height / 2, width, height, radius);
	setHaloStroke(scene, 0);
	context.stroke();
	context.fillStyle = colourOfMark(mark, theme);
	context.fill();

	// White suits each named colour, but a theme's colours may be light or dark.
	// Reading `fillStyle` gives the colour back as `#rrggbb`, which `inkOn`
	// needs.
	context.fillStyle = mark.colour ? "#fff" : inkOn(context.fillStyle);
	context.textAlign = "center";
	context.textBaseline = "middle";
	context.fillText(text, x, y + fontSize * TEXT_DROP_EM);
}

/**
 * @param {Scene} scene
 * @param {Mark} mark
 */
function drawCircleOrArrow(scene, mark) {
	const { context, theme, view } = scene;
	const { cells, isIllegal } = mark;
	const width = Math.max(MIN_LINE_PX * view.unit, view.cell / LINES_PER_CELL);
	// A cell that is given twice in a row would leave a leg with no direction.
	const points = cells
		.filter((cell, index) => !isSameCell(cell, cells[index - 1]))
		.map((cell) => centreOf(view, cell));
	const { line, tip } =
		points.length === 1
			? circleAround(points[0], view)
			: arrowThrough(points, isIllegal ? CROSS : ARROWHEAD, width, view);
	const dashes = [width * DASH_IN_STROKES, width * DASH_GAP_IN_STROKES];

	function strokeLineAndTip() {
		if (isIllegal) context.setLineDash(dashes);
		context.stroke(line);
		context.setLineDash([]);
		context.stroke(tip);
	}

	setHaloStroke(scene, width, HALO_PX);
	strokeLineAndTip();
	setStroke(context, colourOfMark(mark, theme), width);
	strokeLineAndTip();
}

/**
 * @param {Point} centre
 * @param {View} view
 */
function circleAround([x, y], view) {
	const radius = Math.max(
		MIN_CIRCLE_RADIUS_PX * view.unit,
		view.cell * CIRCLE_RADIUS_IN_CELLS,
	);
	const line = new Path2D();
	line.arc(x, y, radius, 0, FULL_TURN);
	return { line, tip: new Path2D() };
}

/**
 * @param {Point[]} points two or more
 * @param {typeof ARROWHEAD} tipShape
 * @param {number} lineWidth
 * @param {View} view
 */
function arrowThrough(points, tipShape, lineWidth, view) {
	const first = points[0];
	const last = points[points.length - 1];
	const forwards = angleTowards(first, points[1]);
	const backwards = angleTowards(last, points[points.length - 2]);
	const start = moved(first, forwards, view.cell * START_GAP_IN_CELLS);
	const end = moved(last, backwards, view.cell * tipShape.gapInCells);

	const line = new Path2D();
	line.moveTo(...start);
	for (const bend of points.slice(1, -1)) line.lineTo(...bend);
	line.lineTo(...end);

	const tip = new Path2D();
	const { angle, aheadInLines, behindInLines } = tipShape;
	for (const direction of [backwards - angle, backwards + angle]) {
		tip.moveTo(...moved(end, direction, -aheadInLines * lineWidth));
		tip.lineTo(...moved(end, direction, behindInLines * lineWidth));
	}
	return { line, tip };
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function angleTowards([fromX, fromY], [toX, toY]) {
	return Math.atan2(toY - fromY, toX - fromX);
}

/**
 * @param {Point} point
 * @param {number} angle
 * @param {number} distance
 * @returns {Point}
 */
function moved([x, y], angle, distance) {
	return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
}
