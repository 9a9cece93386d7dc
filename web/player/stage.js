// A canvas that stays sharp at its element's size, and can be zoomed, dragged
// and pointed at.

/** @import { Cell } from "../wasm/types.js" */
/** @import { Frame } from "../puzzles/types.js" */
/** @import { View } from "../puzzles/view.js" */

import { cellAt, layOut } from "../puzzles/view.js";
import { draw } from "./draw.js";
import { readTheme } from "./theme.js";

/** iOS draws nothing on a canvas with a longer side. */
const MAX_SIDE = 4096;
/** In CSS pixels. Zooming in stops once cells are this large. */
const ROOMY_CELL = 28;

/** @type {Record<string, Cell>} */
export const ARROWS = {
	ArrowUp: [-1, 0],
	ArrowDown: [1, 0],
	ArrowLeft: [0, -1],
	ArrowRight: [0, 1],
};

export class Stage {
	zoom = 1;
	/** @type {Cell | undefined} */
	cursor;
	/** @type {View | undefined} */
	view;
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
	#source;
	/** @type {number[] | undefined} */
	#centre;
	/** Whether the user has moved the view since it was last told to follow. */
	#isPanned = false;
	#request = 0;
	#observer = new ResizeObserver(() => this.paint());
	/** @type {AbortController | undefined} */
	#connection;

	/** @param {HTMLCanvasElement} canvas sized by CSS */
	constructor(canvas) {
		this.canvas = canvas;
		/** @type {PointerEvent | undefined} */
		let previous;
		canvas.onpointerdown = (event) => {
			if (this.zoom > 1) canvas.setPointerCapture(event.pointerId);
			this.#point(event);
			previous = event;
		};
		canvas.onpointermove = (event) => {
			const { view } = this;
			// With two fingers down, the distance between them is no drag.
			const isSameFinger = previous?.pointerId === event.pointerId;
			if (
				view &&
				isSameFinger &&
				previous?.buttons &&
				event.buttons &&
				this.zoom > 1 &&
				this.pans
			) {
				const cells = view.unit / view.cell;
				this.pan(
					(previous.clientY - event.clientY) * cells,
					(previous.clientX - event.clientX) * cells,
				);
			} else {
				this.#point(event);
			}
			previous = event;
		};
		canvas.onpointerup = canvas.onpointercancel = () => {
			previous = undefined;
		};
		// Lifting a finger fires `pointerleave`, but the cell that it tapped should
		// stay marked.
		canvas.onpointerleave = (event) =>
			event.pointerType === "touch" || this.#setCursor();
	}

	connect() {
		this.#observer.observe(this.canvas);
		this.#connection = new AbortController();
		const { signal } = this.#connection;
		const watchDensity = () => {
			const onChange = () => {
				this.invalidate();
				watchDensity();
			};
			matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
				"change",
				onChange,
				{ once: true, signal },
			);
		};
		watchDensity();
		document.fonts.addEventListener("loadingdone", () => this.invalidate(), {
			signal,
		});
		// Printing waits for no frame.
		for (const query of ["(prefers-color-scheme: dark)", "print"])
			matchMedia(query).addEventListener("change", () => this.paint(), {
				signal,
			});
	}

	disconnect() {
		this.#observer.disconnect();
		this.#connection?.abort();
	}

	/**
	 * @param {(() => Frame) | undefined} source gives the frame whenever one is
	 *   drawn
	 */
	show(source) {
		this.#source = source;
		this.invalidate();
	}

	/** Draws once, before the next repaint. */
	invalidate() {
		this.#request ||= requestAnimationFrame(() => this.paint());
	}

	/** Lets the view go back to following the action. */
	follow() {
		this.#isPanned = false;
	}

	get canZoomIn() {
		return !!this.view && this.view.cell < ROOMY_CELL * this.view.unit;
	}

	zoomIn() {
		if (this.canZoomIn) this.zoomTo(this.zoom * 2);
	}

	zoomOut() {
		this.zoomTo(this.zoom / 2);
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
	 * @param {number} rows
	 * @param {number} cols
	 */
	pan(rows, cols) {
		if (this.#centre)
			this.centreOn([this.#centre[0] + rows, this.#centre[1] + cols]);
	}

	/** @param {number[]} cell */
	centreOn(cell) {
		this.#centre = cell;
		this.#isPanned = true;
		this.invalidate();
	}

	/**
	 * Brings the cursor into view, one cell further if `key` is an arrow.
	 * @param {string} key
	 * @param {{ height: number, width: number }} board
	 */
	moveCursor(key, { height, width }) {
		const [from, by] = [this.cursor, ARROWS[key] ?? [0, 0]];
		const cell = [height, width].map((side, axis) =>
			from ? Math.max(0, Math.min(side - 1, from[axis] + by[axis])) : 0,
		);
		this.centreOn(cell);
		this.cursor = /** @type {Cell} */ (cell);
		return this.cursor;
	}

	/**
	 * @param {MouseEvent} event
	 * @param {Element} [canvas] another of the same size and view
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
			x < view.right - 0.5 &&
			y >= view.top &&
			y < view.bottom - 0.5;
		return isInside ? cellAt(view, x, y) : undefined;
	}

	/** @param {PointerEvent} event */
	#point(event) {
		this.#setCursor(this.cellUnder(event));
	}

	/** @param {Cell} [cell] */
	#setCursor(cell) {
		if (String(cell) === String(this.cursor)) return;
		this.cursor = cell;
		this.onPoint(cell);
		this.invalidate();
	}

	paint() {
		cancelAnimationFrame(this.#request);
		this.#request = 0;
		const { canvas } = this;
		const { clientWidth, clientHeight } = canvas;
		if (!this.#source || !clientWidth || !clientHeight) return;
		const unit = Math.min(
			devicePixelRatio,
			MAX_SIDE / Math.max(clientWidth, clientHeight),
		);
		const [width, height] = [
			Math.round(clientWidth * unit),
			Math.round(clientHeight * unit),
		];
		if (canvas.width !== width || canvas.height !== height)
			Object.assign(canvas, { width, height });

		const frame = this.#source();
		const fitted = layOut(frame.grid, canvas, unit, this.zoom);
		const wanted =
			(!this.#isPanned &&
				(frame.puzzle.focus?.(frame, fitted) ?? frame.site?.[0])) ||
			this.#centre;
		const view = layOut(
			frame.grid,
			canvas,
			unit,
			this.zoom,
			wanted ?? [frame.grid.height / 2, frame.grid.width / 2],
		);
		this.view = view;
		// The view stops at the board's edge. So must the centre, or a drag back
		// from past the edge would lag.
		this.#centre = [
			view.top + view.bottom - 2 * view.y,
			view.left + view.right - 2 * view.x,
		].map((twice) => twice / 2 / view.cell - 0.5);
		const context = /** @type {CanvasRenderingContext2D} */ (
			canvas.getContext("2d")
		);
		draw(context, frame, readTheme(canvas), view, this.cursor);
		this.onDrawn();
	}
}
