// A canvas that stays sharp at its element's size, and can be zoomed, dragged
// and pointed at. Its owner gives `show` a function that makes the frame, and
// calls `invalidate` whenever that frame would differ.

/** @import { Frame } from "../puzzles/types.js" */
/** @import { Crop, GridPoint, Size, View } from "../puzzles/view.js" */
/** @import { Cell } from "../wasm/types.js" */

import { isSameCell } from "../puzzles/cells.js";
import { clamp } from "../puzzles/numbers.js";
import { cellAt, layOutCropped, middleOfView } from "../puzzles/view.js";
import { draw } from "./draw.js";
import { contextOf } from "./sprites.js";
import { readTheme } from "./theme.js";

/** In device pixels. iOS draws nothing on a canvas with a longer side. */
const MAX_CANVAS_SIDE = 4096;
/** Zooming in stops once cells are this large. */
const ROOMY_CELL_PX = 28;
const ZOOM_FACTOR = 2;
/**
 * In device pixels. A view's far edges are rounded, so they may lie this far
 * past the last cell.
 */
const EDGE_ROUNDING = 0.5;

/**
 * How many rows and columns each arrow key moves.
 * @type {Record<string, [down: number, across: number]>}
 */
export const ARROWS = {
	ArrowUp: [-1, 0],
	ArrowDown: [1, 0],
	ArrowLeft: [0, -1],
	ArrowRight: [0, 1],
};

export class Stage {
	/** 1 fits the whole board. */
	zoom = 1;
	/**
	 * The cell that the pointer or the keyboard is on.
	 * @type {Cell | undefined}
	 */
	cursor;
	/**
	 * Where the board was last drawn.
	 * @type {View | undefined}
	 */
	view;
	/**
	 * The part of the board to draw. None is all of it.
	 * @type {Crop | undefined}
	 */
	crop;
	/** Whether dragging pans a zoomed board. */
	pans = true;
	/**
	 * Called when the pointer enters another cell or leaves the board.
	 * @type {(cell?: Cell) => void}
	 */
	onPoint = () => {};
	/** Called after each drawing. */
	onDrawn = () => {};

	/** @type {(() => Frame) | undefined} */
	#makeFrame;
	/**
	 * The point in the middle of the view.
	 * @type {GridPoint | undefined}
	 */
	#centre;
	/** Whether a zoomed view goes where the action is. Panning ends that. */
	#isFollowing = true;
	/**
	 * The pointer's latest event, from which the next move of a drag is measured.
	 * @type {PointerEvent | undefined}
	 */
	#lastPointerEvent;
	/** 0 unless a drawing is due. */
	#paintRequest = 0;
	#resizeObserver = new ResizeObserver(() => this.paint());
	/**
	 * Removes the listeners that `connect` adds.
	 * @type {AbortController | undefined}
	 */
	#connection;

	/** @param {HTMLCanvasElement} canvas sized by CSS */
	constructor(canvas) {
		this.canvas = canvas;
		canvas.onpointerdown = (event) => this.#onPointerDown(event);
		canvas.onpointermove = (event) => this.#onPointerMove(event);
		canvas.onpointerup = () => this.#endDrag();
		canvas.onpointercancel = () => this.#endDrag();
		canvas.onpointerleave = (event) => this.#onPointerLeave(event);
	}

	/** Starts to redraw when the size, the fonts or the colour scheme change. */
	connect() {
		this.#resizeObserver.observe(this.canvas);
		this.#connection = new AbortController();
		const { signal } = this.#connection;
		this.#watchPixelRatio(signal);
		document.fonts.addEventListener("loadingdone", () => this.invalidate(), {
			signal,
		});
		// These paint at once, since printing does not wait for an animation frame.
		for (const query of ["(prefers-color-scheme: dark)", "print"]) {
			const media = matchMedia(query);
			media.addEventListener("change", () => this.paint(), { signal });
		}
	}

	disconnect() {
		this.#resizeObserver.disconnect();
		this.#connection?.abort();
	}

	/**
	 * No event reports a new `devicePixelRatio`. A query for the present one
	 * stops matching, though, and is then replaced by a query for the new one.
	 * @param {AbortSignal} signal
	 */
	#watchPixelRatio(signal) {
		const onChange = () => {
			this.invalidate();
			this.#watchPixelRatio(signal);
		};
		const media = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
		media.addEventListener("change", onChange, { once: true, signal });
	}

	// Zooming and panning.

	get canZoomIn() {
		if (!this.view) return false;
		return this.view.cell < ROOMY_CELL_PX * this.view.unit;
	}

	zoomIn() {
		if (this.canZoomIn) this.zoomTo(this.zoom * ZOOM_FACTOR);
	}

	zoomOut() {
		this.zoomTo(this.zoom / ZOOM_FACTOR);
	}

	/** @param {number} zoom */
	zoomTo(zoom) {
		this.zoom = Math.max(1, zoom);
		// This class makes a swipe pan the board. Without it, a swipe scrolls the
		// page.
		this.canvas.classList.toggle("zoomed", this.zoom > 1);
		this.invalidate();
	}

	/**
	 * @param {number} down in rows
	 * @param {number} across in columns
	 */
	pan(down, across) {
		if (!this.#centre) return;
		const [row, col] = this.#centre;
		this.centreOn([row + down, col + across]);
	}

	/** @param {GridPoint} point */
	centreOn(point) {
		this.#centre = point;
		this.#isFollowing = false;
		this.invalidate();
	}

	/** Keeps the view where it is, until `follow` is called. */
	hold() {
		this.pan(0, 0);
	}

	/** Lets the view go back to following the action. */
	follow() {
		this.#isFollowing = true;
	}

	// The cursor and the pointer.

	/**
	 * Moves the cursor by one cell if `key` is an arrow, and brings it into view
	 * for any key. If there is no cursor yet, it starts on the first cell.
	 * @param {string} key
	 * @param {Size} board
	 * @returns {Cell}
	 */
	moveCursor(key, { height, width }) {
		if (this.cursor) {
			const [down, across] = ARROWS[key] ?? [0, 0];
			const row = clamp(this.cursor[0] + down, 0, height - 1);
			const col = clamp(this.cursor[1] + across, 0, width - 1);
			this.cursor = [row, col];
		} else {
			this.cursor = [0, 0];
		}
		this.centreOn(this.cursor);
		return this.cursor;
	}

	/**
	 * @param {MouseEvent} event
	 * @param {Element} [canvas] the one that the event is on. A comparison has a
	 *   second canvas, with the same size and view as this stage's.
	 * @returns {Cell | undefined}
	 */
	cellUnder(event, canvas = this.canvas) {
		const { view } = this;
		if (!view) return undefined;
		const box = canvas.getBoundingClientRect();
		const x = ((event.clientX - box.left) * this.canvas.width) / box.width;
		const y = ((event.clientY - box.top) * this.canvas.height) / box.height;
		const isInside =
			x >= view.left &&
			x < view.right - EDGE_ROUNDING &&
			y >= view.top &&
			y < view.bottom - EDGE_ROUNDING;
		return isInside ? cellAt(view, x, y) : undefined;
	}

	/** @param {PointerEvent} event */
	#onPointerDown(event) {
		if (this.zoom > 1) this.canvas.setPointerCapture(event.pointerId);
		this.#setCursor(this.cellUnder(event));
		this.#lastPointerEvent = event;
	}

	/** @param {PointerEvent} event */
	#onPointerMove(event) {
		const { view } = this;
		const previous = this.#lastPointerEvent;
		const canPan = view && this.pans && this.zoom > 1;
		if (canPan && previous && isDrag(previous, event)) {
			const cellsPerPx = view.unit / view.cell;
			const down = (previous.clientY - event.clientY) * cellsPerPx;
			const across = (previous.clientX - event.clientX) * cellsPerPx;
			this.pan(down, across);
		} else {
			this.#setCursor(this.cellUnder(event));
		}
		this.#lastPointerEvent = event;
	}

	#endDrag() {
		this.#lastPointerEvent = undefined;
	}

	/** @param {PointerEvent} event */
	#onPointerLeave(event) {
		// Lifting a finger fires this too, but the cursor should stay on the cell
		// that was tapped.
		if (event.pointerType !== "touch") this.#setCursor(undefined);
	}

	/** @param {Cell | undefined} cell */
	#setCursor(cell) {
		if (isSameCell(cell, this.cursor)) return;
		this.cursor = cell;
		this.onPoint(cell);
		this.invalidate();
	}

	// Drawing.

	/** @param {(() => Frame) | undefined} makeFrame called for each drawing */
	show(makeFrame) {
		this.#makeFrame = makeFrame;
		this.invalidate();
	}

	/**
	 * Draws before the next repaint, and only once however often it is called.
	 */
	invalidate() {
		if (this.#paintRequest) return;
		this.#paintRequest = requestAnimationFrame(() => this.paint());
	}

	/** Draws at once. */
	paint() {
		cancelAnimationFrame(this.#paintRequest);
		this.#paintRequest = 0;
		const { canvas } = this;
		const { clientWidth, clientHeight } = canvas;
		if (!this.#makeFrame || !clientWidth || !clientHeight) return;

		const maxUnit = MAX_CANVAS_SIDE / Math.max(clientWidth, clientHeight);
		const unit = Math.min(devicePixelRatio, maxUnit);
		const width = Math.round(clientWidth * unit);
		const height = Math.round(clientHeight * unit);
		resizeCanvas(canvas, width, height);

		const frame = this.#makeFrame();
		const centre = this.#wantedCentre(frame, unit);
		const { crop, zoom } = this;
		const view = layOutCropped(frame.grid, crop, canvas, unit, zoom, centre);
		this.view = view;
		// The view stops at the board's edge. So must the centre, or a drag back
		// from past the edge would lag.
		this.#centre = middleOfView(view);
		draw(contextOf(canvas), frame, readTheme(canvas), view, this.cursor);
		this.onDrawn();
	}

	/**
	 * Draws a comparison's other board. Its canvas has the same size as this
	 * stage's, so it takes the same view, zoom and cursor.
	 * @param {HTMLCanvasElement} canvas
	 * @param {Frame} frame
	 */
	paintTwin(canvas, frame) {
		if (!this.view) return;
		resizeCanvas(canvas, this.canvas.width, this.canvas.height);
		draw(contextOf(canvas), frame, readTheme(canvas), this.view, this.cursor);
	}

	/**
	 * @param {Frame} frame
	 * @param {number} unit
	 * @returns {GridPoint}
	 */
	#wantedCentre(frame, unit) {
		const { puzzle, grid, cellsToKeepInView } = frame;
		if (this.#isFollowing) {
			// The puzzle needs only the size of the view, so any centre will do.
			const view = layOutCropped(grid, this.crop, this.canvas, unit, this.zoom);
			const centre = puzzle.focus?.(frame, view) ?? cellsToKeepInView?.[0];
			if (centre) return centre;
		}
		return this.#centre ?? [grid.height / 2, grid.width / 2];
	}
}

/**
 * Whether one pointer stayed pressed from one event to the next. With two
 * fingers down their events alternate, and the distance between them is no
 * drag.
 * @param {PointerEvent} previous
 * @param {PointerEvent} event
 */
function isDrag(previous, event) {
	if (previous.pointerId !== event.pointerId) return false;
	return previous.buttons !== 0 && event.buttons !== 0;
}

/**
 * Leaves a canvas of the right size alone, since setting a size resets it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resizeCanvas(canvas, width, height) {
	if (canvas.width === width && canvas.height === height) return;
	canvas.width = width;
	canvas.height = height;
}
