// Draws marks on the player's board, by mouse, by touch or by keyboard.

/** @import { Mark } from "../player/notes/marks.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Pen, Trail } from "./strokes.js" */

import { on } from "../model/signals.js";
import { extendTrail, markOf, withMark } from "./strokes.js";

/**
 * Whoever holds the marks of the step on show.
 * @typedef {object} Owner
 * @property {() => Pen | undefined} pen none while no tool is in hand
 * @property {() => Mark[]} marks
 * @property {(marks: Mark[]) => void} preview shows a stroke that is under way
 * @property {(marks: Mark[]) => void} keep
 * @property {(cell: number[]) => void} onCursor the keyboard has come to a cell
 */

const POINTER_EVENTS = [
	"pointerdown",
	"pointermove",
	"pointerup",
	"pointercancel",
];

/** @type {Record<string, [rows: number, cols: number] | undefined>} */
const ARROW_KEYS = {
	ArrowUp: [-1, 0],
	ArrowDown: [1, 0],
	ArrowLeft: [0, -1],
	ArrowRight: [0, 1],
};

/**
 * @param {Screen} screen
 * @param {Owner} owner
 */
function drawByPointer(screen, owner) {
	const { player } = screen;
	/** @type {{ trail: Trail, pointerId: number, canvas: Element } | undefined} */
	let stroke;

	/**
	 * @param {PointerEvent} event
	 * @param {Pen} pen
	 * @param {Element} canvas
	 */
	function follow(event, pen, canvas) {
		const { type, pointerId } = event;
		const cell = player.stage.cellUnder(event, stroke?.canvas ?? canvas);
		if (type === "pointerdown" && event.button === 0 && cell && !stroke) {
			screen.element.pause();
			canvas.setPointerCapture(pointerId);
			stroke = { trail: [cell], pointerId, canvas };
		}
		if (stroke?.pointerId !== pointerId) return;

		if (cell) stroke.trail = extendTrail(pen, stroke.trail, cell);
		const side = stroke.canvas === player.stage.canvas ? "right" : "own";
		const mark = markOf(pen, stroke.trail, player.versus && side);
		const marks = owner.marks();
		if (type === "pointerdown" || type === "pointermove") {
			owner.preview([...marks, mark]);
			return;
		}
		stroke = undefined;
		owner.keep(type === "pointerup" ? withMark(marks, mark) : marks);
	}

	for (const type of [...POINTER_EVENTS, "click"]) {
		player.interceptOnBoards(type, (event, canvas) => {
			const pen = owner.pen();
			if (!pen) return;
			// The player would pan, or point at a tile.
			event.stopPropagation();
			if (type === "click") return;
			follow(/** @type {PointerEvent} */ (event), pen, canvas);
		});
	}
}

/**
 * The arrow keys move a cursor, with Shift they drag, and Enter draws. In a
 * comparison, the mark goes on both boards.
 * @param {Screen} screen
 * @param {Owner} owner
 */
function drawByKeyboard(screen, owner) {
	const { player, element } = screen;
	/**
	 * The cursor is its last cell. It is empty until a key is pressed.
	 * @type {Trail}
	 */
	let trail = [];

	/**
	 * @param {number[]} cell
	 * @param {number[]} move
	 * @returns {number[]} the nearest cell that is in view
	 */
	function moved([row, col], [rowMove, colMove]) {
		const { height = 1, width = 1 } = player.replay?.timeline ?? {};
		const { rows = [0, height - 1], cols = [0, width - 1] } =
			player.presentation.framing?.crop ?? {};
		return [
			Math.min(Math.max(row + rowMove, rows[0]), rows[1]),
			Math.min(Math.max(col + colMove, cols[0]), cols[1]),
		];
	}

	/** @param {KeyboardEvent} event */
	function onKeyDown(event) {
		const pen = owner.pen();
		const [target] = event.composedPath();
		const isOnBoard = target instanceof Element && target.matches(".stage");
		const move = ARROW_KEYS[event.key];
		if (!pen || !isOnBoard || !(move || event.key === "Enter")) return;
		event.preventDefault();
		// The player would take a step.
		event.stopPropagation();

		if (trail.length === 0) trail = [moved([0, 0], [0, 0])];
		const cell = moved(trail[trail.length - 1], move ?? [0, 0]);
		if (move) {
			trail = event.shiftKey ? extendTrail(pen, trail, cell) : [cell];
			owner.preview([...owner.marks(), markOf(pen, trail, undefined)]);
			owner.onCursor(cell);
		} else {
			owner.keep(withMark(owner.marks(), markOf(pen, trail, undefined)));
			trail = [cell];
		}
	}

	function endStroke() {
		if (trail.length === 0) return;
		trail = trail.slice(-1);
		player.endPreview();
	}

	element.addEventListener("keydown", onKeyDown, { capture: true });
	element.shadowRoot?.addEventListener("focusout", endStroke);
	element.addEventListener("stepchange", endStroke);
}

/**
 * @param {Screen} screen
 * @param {Owner} owner
 */
export function offerDrawing(screen, owner) {
	on(
		() => owner.pen() !== undefined,
		(isDrawing) => screen.player.setDrawing(isDrawing),
	);
	drawByPointer(screen, owner);
	drawByKeyboard(screen, owner);
}
