// Draws marks on the player's board, by mouse or by touch.

/** @import { Mark } from "../player/notes/marks.js" */
/** @import { Screen } from "../ui/screen.js" */

import { on } from "../model/signals.js";
import { writeMark } from "../player/notes/marks.js";

/** @typedef {{ tool: string, colour: string, text: string }} Pen */

/**
 * Goes on along rows and columns to a cell. Going back over the route takes
 * that part off.
 * @param {number[][]} trail every cell so far
 * @param {number[]} to
 */
function extended(trail, to) {
	let cells = trail;
	for (;;) {
		const [last, before = last] = cells.slice(-2).reverse();
		const gaps = to.map((at, axis) => at - last[axis]);
		if (!gaps[0] && !gaps[1]) return cells;
		const heading = last[0] === before[0] ? 1 : 0;
		const axis = gaps[heading] ? heading : 1 - heading;
		const next = last.with(axis, last[axis] + Math.sign(gaps[axis]));
		const seen = cells.findIndex((cell) => String(cell) === String(next));
		cells = seen < 0 ? [...cells, next] : cells.slice(0, seen + 1);
	}
}

/**
 * The ends and the bends of a trail.
 * @param {number[][]} trail
 */
const cornersOf = (trail) =>
	trail.filter(
		(_, at) =>
			!trail[at - 1] ||
			!trail[at + 1] ||
			trail[at - 1].every((place, axis) => place !== trail[at + 1][axis]),
	);

/**
 * @param {Screen} screen
 * @param {{ pen(): Pen | undefined, marks(): Mark[], preview(marks: Mark[]): void, keep(marks: Mark[]): void }} owner
 *   of the step's marks
 */
export function offerDrawing(screen, owner) {
	const { player } = screen;
	const { stage } = player;
	on(
		() => !!owner.pen(),
		(isDrawing) => player.setDrawing(isDrawing),
	);

	/** @type {{ before: Mark[], trail: number[][], pointer: number, canvas: Element } | undefined} */
	let stroke;

	/**
	 * @param {Pen} pen
	 * @param {number[][]} trail
	 * @param {Element} canvas
	 * @returns {Mark}
	 */
	const markOf = ({ tool, colour, text }, trail, canvas) => ({
		cells:
			tool === "text"
				? trail.slice(-1)
				: tool === "arrow"
					? trail
					: cornersOf(trail),
		isIllegal: tool === "illegal",
		colour: (tool !== "illegal" && colour) || undefined,
		text: (tool === "text" && text.trim()) || undefined,
		side: screen.player.versus && (canvas === stage.canvas ? "right" : "own"),
	});

	/**
	 * @param {PointerEvent} event
	 * @param {Pen} pen
	 * @param {Element} canvas
	 */
	function handle(event, pen, canvas) {
		const cell = stage.cellUnder(event, stroke?.canvas ?? canvas);
		if (event.type === "pointerdown" && cell && !stroke && event.button === 0) {
			screen.element.pause();
			canvas.setPointerCapture(event.pointerId);
			stroke = {
				before: owner.marks(),
				trail: [cell],
				pointer: event.pointerId,
				canvas,
			};
		}
		if (stroke?.pointer !== event.pointerId) return;
		const { before, trail } = stroke;
		if (cell && event.type !== "pointercancel")
			stroke.trail =
				pen.tool !== "arrow"
					? extended(trail, cell)
					: String(cell) === String(trail[0])
						? [cell]
						: [trail[0], cell];
		const mark = markOf(pen, stroke.trail, stroke.canvas);
		if (event.type === "pointerdown" || event.type === "pointermove")
			return owner.preview([...before, mark]);
		stroke = undefined;
		// As on a chess site, the same mark again takes it away. So it does one
		// that is on both boards.
		const isSame = (/** @type {Mark} */ each) =>
			writeMark({ ...each, side: each.side ?? mark.side }) === writeMark(mark);
		// A cell has room for one text.
		const isCovered = (/** @type {Mark} */ each) =>
			!!each.text &&
			!!mark.text &&
			isSame({ ...each, text: mark.text, colour: mark.colour });
		const others = before.filter((each) => !isSame(each) && !isCovered(each));
		owner.keep(
			event.type === "pointercancel"
				? before
				: before.some(isSame)
					? others
					: [...others, mark],
		);
	}

	for (const type of [
		"pointerdown",
		"pointermove",
		"pointerup",
		"pointercancel",
		"click",
	]) {
		player.interceptOnBoards(type, (event, canvas) => {
			const pen = owner.pen();
			if (!pen) return;
			// The player would pan, or point at a tile.
			event.stopPropagation();
			if (type !== "click")
				handle(/** @type {PointerEvent} */ (event), pen, canvas);
		});
	}
}
