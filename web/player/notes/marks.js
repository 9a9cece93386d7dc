// An author's marks: how the `marks` attribute spells them, and how they are
// drawn.

/** @import { Scene } from "../../puzzles/types.js" */

import { EMPTY, WALL } from "../../puzzles/grid.js";
import { inkOn } from "../../puzzles/tiles.js";
import { centreOf } from "../../puzzles/view.js";
import { FONT } from "../theme.js";

/**
 * A circle round one cell, a short text on it, or else an arrow through
 * several.
 * @typedef {object} Mark
 * @property {number[][]} cells
 * @property {boolean} isIllegal
 * @property {string} [colour] a key of `MARK_COLOURS`
 * @property {string} [side] `own` or `right`, if it is on only that board of a
 *   comparison
 * @property {string} [text]
 */

/** Each has 3:1 against the light theme's ground and the dark one's. */
export const MARK_COLOURS = {
	green: "#178a52",
	orange: "#c9620a",
	purple: "#9760ee",
};
/** In characters. More would not fit on a cell. */
export const MAX_MARK_TEXT_LENGTH = 4;

const MARK = new RegExp(
	`^(?:(own|right) )?(x ?)?(?:(${Object.keys(MARK_COLOURS).join("|")}) )?(\\d+,\\d+(?: \\d+,\\d+)*)$`,
);

/**
 * As in `own x 0,0 0,2 1,2` or `green 1,1 "-1"`.
 * @param {string} spelt
 * @param {string[]} rows
 * @returns {Mark | undefined}
 */
export function readMark(spelt, rows) {
	const [, shape, text] = spelt.trim().match(/^([^"]*)(?:"([^"]+)")?$/) ?? [];
	// Cells may stand in brackets, as people write them.
	const tidy = shape
		?.toLowerCase()
		.replace(/[\s()[\]]+/g, " ")
		.trim()
		.replace(/ ?, ?/g, ",");
	const [, side, sign, colour, places] = tidy?.match(MARK) ?? [];
	const cells = places?.split(" ").map((place) => place.split(",").map(Number));
	const isTextSound =
		!text || (cells?.length === 1 && [...text].length <= MAX_MARK_TEXT_LENGTH);
	return isTextSound && cells?.every(([row, col]) => rows[row]?.[col])
		? { cells, isIllegal: !!sign, colour, side, text }
		: undefined;
}

/** @param {Mark} mark */
export const writeMark = ({ side, isIllegal, colour, cells, text }) =>
	[side, isIllegal && "x", colour, ...cells, text && `"${text}"`]
		.filter(Boolean)
		.join(" ");

/**
 * On a tile it sits in a corner, clear of the letter.
 * @param {Scene} scene
 * @param {Mark} mark
 * @param {string} colour
 */
function drawText(
	{ context, frame, view },
	{ cells: [[row, col]], text = "", colour: name },
	colour,
) {
	const code = frame.grid.cells[frame.grid.index([row, col])];
	const isFree = code === EMPTY || code === WALL;
	const size = Math.max(9 * view.unit, view.cell * (isFree ? 0.32 : 0.21));
	context.font = `700 ${size}px ${FONT}`;
	const height = size * 1.3;
	const width = Math.max(height, context.measureText(text).width + size * 0.6);
	const [midX, midY] = centreOf(view, [row, col]);
	const [x, y] = isFree
		? [midX, midY]
		: [midX + (view.cell - width) / 2, midY - (view.cell - height) / 2];
	context.beginPath();
	context.roundRect(x - width / 2, y - height / 2, width, height, height / 3);
	context.fillStyle = colour;
	context.fill();
	// The accent is the theme's, and may be light or dark. The context gives any
	// colour back as hex.
	Object.assign(context, {
		fillStyle: name ? "#fff" : inkOn(context.fillStyle),
		textAlign: "center",
		textBaseline: "middle",
	});
	context.fillText(text, x, y + size * 0.05);
}

/**
 * An illegal one is dashed and ends in a cross, so that it differs by more than
 * colour.
 * @param {Scene} scene
 * @param {Mark} mark
 */
export function drawMark(scene, mark) {
	const { context, theme, view } = scene;
	const { cells, isIllegal } = mark;
	const colour =
		Reflect.get(MARK_COLOURS, mark.colour ?? "") ??
		(isIllegal ? theme.blocked : theme.accent);
	context.globalAlpha = 1;
	if (mark.text) return drawText(scene, mark, colour);
	const width = Math.max(3 * view.unit, view.cell / 12);
	const reach = Math.max(view.cell * 0.46, 10 * view.unit);
	const points = cells
		.map((cell) => centreOf(view, cell))
		.filter((point, at, all) => String(point) !== String(all[at - 1]));
	const [line, tip] = [new Path2D(), new Path2D()];
	const end = points[points.length - 1];
	if (points.length === 1) {
		line.arc(...end, reach, 0, 7);
	} else {
		// The arrow starts and ends clear of the letters.
		const towards = (
			/** @type {number[]} */ from,
			/** @type {number[]} */ to,
		) => Math.atan2(to[1] - from[1], to[0] - from[0]);
		/**
		 * @param {number[]} from
		 * @param {number} angle
		 * @param {number} length
		 * @returns {[number, number]}
		 */
		const along = ([x, y], angle, length) => [
			x + Math.cos(angle) * length,
			y + Math.sin(angle) * length,
		];
		const back = towards(end, points[points.length - 2]);
		const last = along(end, back, view.cell * (isIllegal ? 0.4 : 0.27));
		for (const point of [
			along(points[0], towards(points[0], points[1]), view.cell * 0.27),
			...points.slice(1, -1),
			last,
		])
			line.lineTo(point[0], point[1]);
		for (const turn of isIllegal ? [-0.785, 0.785] : [-0.6, 0.6]) {
			tip.moveTo(...along(last, back + turn, isIllegal ? -2 * width : 0));
			tip.lineTo(...along(last, back + turn, (isIllegal ? 2 : 2.8) * width));
		}
	}
	for (const [strokeStyle, lineWidth] of [
		[theme.background, width + 2.5 * view.unit],
		[colour, width],
	]) {
		Object.assign(context, { strokeStyle, lineWidth });
		context.setLineDash(isIllegal ? [width * 1.6, width * 2] : []);
		context.stroke(line);
		context.setLineDash([]);
		context.stroke(tip);
	}
}
