// Turns the cells that a pen goes over into a mark. Nothing here touches the DOM.

/** @import { Mark } from "../player/notes/marks.js" */

import { writeMark } from "../player/notes/marks.js";

/** @typedef {{ tool: string, colour: string, text: string }} Pen */

/** @typedef {number[][]} Trail each cell of a stroke, as its row and its column */

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function isSameCell(one, other) {
	return one[0] === other[0] && one[1] === other[1];
}

/**
 * The next cell on the way to another. A route keeps its heading while it can.
 * @param {Trail} trail
 * @param {number[]} target
 */
function nextCell(trail, target) {
	const last = trail[trail.length - 1];
	const before = trail.at(-2) ?? last;
	const heading = last[0] === before[0] ? 1 : 0;
	const axis = target[heading] === last[heading] ? 1 - heading : heading;
	return last.with(axis, last[axis] + Math.sign(target[axis] - last[axis]));
}

/**
 * The trail once the pen has moved to a cell. An arrow goes straight there. A route
 * goes along rows and columns, and going back over it takes that part off.
 * @param {Pen} pen
 * @param {Trail} trail
 * @param {number[]} target
 * @returns {Trail}
 */
export function extendTrail(pen, trail, target) {
	if (pen.tool === "arrow") {
		return isSameCell(trail[0], target) ? [target] : [trail[0], target];
	}
	let cells = trail;
	while (!isSameCell(cells[cells.length - 1], target)) {
		const next = nextCell(cells, target);
		const seenAt = cells.findIndex((cell) => isSameCell(cell, next));
		cells = seenAt < 0 ? [...cells, next] : cells.slice(0, seenAt + 1);
	}
	return cells;
}

/**
 * The ends and the bends of a trail.
 * @param {Trail} trail
 */
function cornersOf(trail) {
	return trail.filter((_, index) => {
		const before = trail[index - 1];
		const after = trail[index + 1];
		if (!before || !after) return true;
		return before[0] !== after[0] && before[1] !== after[1];
	});
}

/**
 * @param {Pen} pen
 * @param {Trail} trail
 * @param {Mark["side"]} side which board of a comparison. None is both
 * @returns {Mark}
 */
export function markOf({ tool, colour, text }, trail, side) {
	const isText = tool === "text";
	const isIllegal = tool === "illegal";
	return {
		cells: isText ? trail.slice(-1) : cornersOf(trail),
		isIllegal,
		colour: isIllegal ? undefined : colour || undefined,
		text: isText ? text.trim() || undefined : undefined,
		side,
	};
}

/**
 * A step's marks once another is drawn. As on a chess site, the same mark again
 * takes it away, even if that one is on both boards. A cell has room for one text.
 * @param {Mark[]} marks
 * @param {Mark} drawn
 */
export function withMark(marks, drawn) {
	/** @param {Mark} mark */
	function isSame(mark) {
		const side = mark.side ?? drawn.side;
		return writeMark({ ...mark, side }) === writeMark(drawn);
	}
	/** @param {Mark} mark */
	function isCovered(mark) {
		if (!mark.text || !drawn.text) return false;
		return isSame({ ...mark, text: drawn.text, colour: drawn.colour });
	}
	const others = marks.filter((mark) => !isSame(mark) && !isCovered(mark));
	return marks.some(isSame) ? others : [...others, drawn];
}
