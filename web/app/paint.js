// The paint view: draws a board by mouse, touch or keyboard, on a canvas that
// takes the player's place. `paint-text.js` writes each change back to the box.

/** @import { Context } from "../ui/context.js" */
/** @import { Cell } from "../wasm/types.js" */

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { say } from "../locales/page.js";
import { paintText } from "../model/editing.js";
import { gridOf } from "../model/input.js";
import { on } from "../model/signals.js";
import { undoControls } from "../model/undo.js";
import { Surface } from "../player/surface.js";
import { cellsBetween } from "../puzzles/grid.js";
import { puzzleNamed } from "../puzzles/index.js";
import { make, PHONE_QUERY } from "../ui/dom.js";
import { letterOf } from "../ui/text-box.js";
import { fieldOf, segments, translator, undoButtons } from "../ui/view.js";
import { describe } from "../wasm/problems.js";
import { BLANK_ROWS, paintedInput, rowsToPaintOn } from "./paint-text.js";
import "./paint.css";

const EMPTY = ".";
const WALL = "*";
/** This brush paints nothing. With it, dragging moves a zoomed board. */
const PAN = "pan";
const DEFAULT_BRUSH = "A";

/** The message that names each brush that is not a letter. */
const SPECIAL_BRUSH_NAMES = /** @type {const} */ ({
	[EMPTY]: "editor_empty",
	[WALL]: "editor_wall",
	[PAN]: "editor_pan",
});
/** @typedef {keyof typeof SPECIAL_BRUSH_NAMES} SpecialBrush */

/** In cells. The solver takes no larger board. */
const MAX_SIDE = 500;
/** The value of `PointerEvent.buttons` while only the main button is down. */
const MAIN_BUTTON = 1;

/**
 * One drag of the pointer. All that it paints is one step of Undo.
 * @typedef {object} Stroke
 * @property {Cell} lastCell
 * @property {boolean} hasPainted whether it has changed any cell yet
 */

/** @typedef {{ height: number, width: number }} Size */

/**
 * @param {string[]} rows
 * @returns {Size}
 */
function sizeOf(rows) {
	return { height: rows.length, width: rows[0].length };
}

/**
 * @param {string[]} rows
 * @param {Cell[]} cells
 * @param {string} tile
 * @returns {string[]}
 */
function withTileAt(rows, cells, tile) {
	const painted = [...rows];
	for (const [row, col] of cells) {
		const line = painted[row];
		painted[row] = line.slice(0, col) + tile + line.slice(col + 1);
	}
	return painted;
}

/**
 * Crops the board, or pads it with empty cells.
 * @param {string[]} rows
 * @param {Size} size
 * @param {boolean} growsAtTop whether rows come and go at the top, so that
 *   tiles which fall stay on the floor
 * @returns {string[]}
 */
function resized(rows, { height, width }, growsAtTop) {
	const firstOldRow = growsAtTop ? rows.length - height : 0;
	return Array.from({ length: height }, (_, row) => {
		const oldLine = rows[firstOldRow + row] ?? "";
		return oldLine.slice(0, width).padEnd(width, EMPTY);
	});
}

/**
 * The tile that a key paints at the cursor.
 * @param {KeyboardEvent} event
 * @param {string} brush
 * @returns {string | undefined} undefined if the key does not paint
 */
function tileForKey(event, brush) {
	switch (event.key) {
		case EMPTY:
		case "Delete":
		case "Backspace":
			return EMPTY;
		case WALL:
			return WALL;
		case " ":
		case "Enter":
			return brush === PAN ? undefined : brush;
		default:
			return letterOf(event);
	}
}

export class PaintView {
	#model;
	#screen;
	#t;
	/**
	 * Holds the canvas, and takes the keys. It outlives each drawing of the view.
	 */
	#host = make("div", { id: "editor-stage", tabIndex: 0, role: "application" });
	#surface = new Surface(this.#host);
	/**
	 * The cell under the pointer, or the one that the arrow keys have reached.
	 */
	#cursor = signal(/** @type {Cell | undefined} */ (undefined));
	#pickedBrush = signal(DEFAULT_BRUSH);
	/** @type {Stroke | undefined} */
	#stroke;
	/**
	 * The text that this view wrote last. While the box holds it, each letter
	 * keeps its colour. Otherwise colours would shift under the brush as letters
	 * come.
	 */
	#paintedText = "";

	/** @param {Context} context */
	constructor({ model, screen }) {
		this.#model = model;
		this.#screen = screen;
		this.#t = translator(model, say);

		this.#surface.onPoint = (cell) => {
			this.#cursor.value = cell;
		};
		const { canvas } = this.#surface;
		canvas.addEventListener("pointerdown", (event) => this.#startStroke(event));
		canvas.addEventListener("pointermove", (event) =>
			this.#extendStroke(event),
		);
		this.#host.addEventListener("keydown", (event) => this.#onKeyDown(event));

		on(
			() => model.view.value === "paint",
			(isOpen) => {
				if (isOpen) screen.element.pause();
				else this.#paintedText = "";
			},
		);
	}

	// The board and the brush.

	get #rows() {
		return rowsToPaintOn(this.#model);
	}

	/** @returns {SpecialBrush[]} those that the current puzzle has */
	get #specialBrushes() {
		const { brushes } = puzzleNamed(this.#model.puzzle.value);
		return /** @type {SpecialBrush[]} */ ([...brushes, PAN]);
	}

	/**
	 * The picked brush, unless the puzzle has changed to one that lacks it, as
	 * Friends4 lacks the wall.
	 * @returns {string}
	 */
	get #brush() {
		const picked = this.#pickedBrush.value;
		const isLetter = /^[A-Z]$/.test(picked);
		const isOffered =
			isLetter || this.#specialBrushes.some((brush) => brush === picked);
		return isOffered ? picked : DEFAULT_BRUSH;
	}

	/**
	 * @param {string[]} rows
	 * @param {boolean} [continuesStroke] whether Undo takes this change back
	 *   together with the one before
	 * @returns {boolean} whether the board changed
	 */
	#setRows(rows, continuesStroke = false) {
		const oldRows = gridOf(this.#model.entry.value)?.rows;
		if (rows.join() === oldRows?.join()) return false;

		const input = paintedInput(this.#model, rows);
		this.#paintedText = input.text;
		paintText(this.#model, input, continuesStroke);
		return true;
	}

	#clear() {
		this.#setRows(this.#rows.map((row) => EMPTY.repeat(row.length)));
	}

	/** @param {Partial<Size>} change */
	#resize(change) {
		const size = { ...sizeOf(this.#rows), ...change };
		const { growsAtTop } = puzzleNamed(this.#model.puzzle.value);
		this.#setRows(resized(this.#rows, size, growsAtTop));
	}

	#close() {
		this.#model.view.value = "watch";
		this.#screen.focus();
	}

	// The pointer and the keyboard.

	/** @param {PointerEvent} event */
	#startStroke(event) {
		const cell = this.#surface.cellUnder(event);
		this.#stroke = cell ? { lastCell: cell, hasPainted: false } : undefined;
		this.#extendStroke(event);
	}

	/** @param {PointerEvent} event */
	#extendStroke(event) {
		const brush = this.#brush;
		this.#surface.pans = brush === PAN;
		if (brush === PAN || event.buttons !== MAIN_BUTTON)
			this.#stroke = undefined;

		const stroke = this.#stroke;
		const cell = this.#surface.cellUnder(event);
		if (!stroke || !cell) return;

		// A fast pointer skips cells between two events.
		const cells = cellsBetween(stroke.lastCell, cell);
		const rows = withTileAt(this.#rows, cells, brush);
		const hasChanged = this.#setRows(rows, stroke.hasPainted);
		if (hasChanged) stroke.hasPainted = true;
		stroke.lastCell = cell;
	}

	/** @param {KeyboardEvent} event */
	#onKeyDown(event) {
		if (event.ctrlKey || event.metaKey || event.altKey) return;
		const tile = tileForKey(event, this.#brush);
		if (!tile && !event.key.startsWith("Arrow")) return;

		event.preventDefault();
		// For a key that is not an arrow, this only brings the cursor into view.
		const cell = this.#surface.moveCursor(event.key, sizeOf(this.#rows));
		this.#cursor.value = cell;
		if (tile) this.#setRows(withTileAt(this.#rows, [cell], tile));
	}

	// The templates.

	/** Undo, Redo and Done, above the canvas. */
	head() {
		const t = this.#t;
		return html`<div class="row end">
			${undoButtons([t("undo"), t("redo")], undoControls(this.#model))}
			<button
				type="button"
				id="done"
				class="primary"
				@click=${() => this.#close()}
			>${t("editor_done")}</button>
		</div>`;
	}

	/** The canvas and its tools, in the player's place. */
	cover() {
		const t = this.#t;
		const entry = this.#model.entry.value;
		const input = this.#model.input.value;
		const puzzle = this.#model.puzzle.value;
		const isUnreadable = !gridOf(entry) && input.text.trim() !== "";
		if (isUnreadable) return this.#startBlankQuestion();

		const keepsColours = input.text === this.#paintedText;
		this.#surface.showRows(this.#rows, puzzle, keepsColours);
		this.#host.ariaLabel = `${t("editor_canvas")}. ${t("editor_help")}`;
		return html`<div id="editor" class="stack">
			${this.#host}
			${this.#palette()}
			${this.#toolbar()}
			<p id="editor-cell" class="hint" role="status">${this.#status()}</p>
		</div>`;
	}

	/**
	 * Shown for a text in which no board can be read. With a blank canvas in its
	 * place, the first stroke would overwrite that text without warning.
	 */
	#startBlankQuestion() {
		const t = this.#t;
		return html`<div id="editor-question" class="nothing">
			<p>${t("editor_not_paintable")}</p>
			<button
				type="button"
				@click=${() => this.#setRows(BLANK_ROWS)}
			>${t("editor_start_blank")}</button>
		</div>`;
	}

	/**
	 * A brush for each letter, in the letter's colour, and then the special ones.
	 */
	#palette() {
		const t = this.#t;
		const tileStyles = this.#surface.tileStyles();
		const alphabetical = tileStyles.toSorted(([a], [b]) => a.localeCompare(b));

		/** @type {[brush: string, face: unknown][]} */
		const options = [];
		for (const [letter, style] of alphabetical) {
			options.push([letter, html`<b style=${style}>${letter}</b>`]);
		}
		for (const brush of this.#specialBrushes) {
			options.push([brush, t(SPECIAL_BRUSH_NAMES[brush])]);
		}

		/** @param {string} brush */
		const pick = (brush) => {
			this.#pickedBrush.value = brush;
		};
		return segments(t("editor_brush"), options, this.#brush, pick, "brushes");
	}

	#toolbar() {
		const t = this.#t;
		return html`<div class="row">
			${this.#sizeField("height")}
			${this.#sizeField("width")}
			<button
				type="button"
				aria-label=${t("editor_zoom_out")}
				@click=${() => this.#surface.zoomOut()}
			>−</button>
			<button
				type="button"
				aria-label=${t("editor_zoom_in")}
				@click=${() => this.#surface.zoomIn()}
			>+</button>
			<button type="button" @click=${() => this.#clear()}>${t("editor_clear")}</button>
		</div>`;
	}

	/** @param {keyof Size} side */
	#sizeField(side) {
		/** @param {Event} event */
		const onChange = (event) => {
			const field = fieldOf(event);
			if (field.reportValidity()) this.#resize({ [side]: field.valueAsNumber });
		};
		return html`<label class="field">${this.#t(`editor_${side}`)}<input
			type="number"
			min="1"
			max=${MAX_SIDE}
			required
			.value=${String(sizeOf(this.#rows)[side])}
			@change=${onChange}
		></label>`;
	}

	/** @returns {string} the line under the tools */
	#status() {
		const t = this.#t;
		const entry = this.#model.entry.value;
		const language = this.#model.language.value;
		// A phone has no room for the messages under the box while this view is
		// open.
		if (entry?.error && matchMedia(PHONE_QUERY).matches) {
			return describe(entry.error, language);
		}
		return this.#describeCursor() ?? t("editor_help");
	}

	/** @returns {string | undefined} such as "Row 0, column 2: A" */
	#describeCursor() {
		const t = this.#t;
		const cursor = this.#cursor.value;
		if (!cursor) return undefined;

		const [row, col] = cursor;
		// The board may have shrunk since the cursor last moved.
		const tile = this.#rows[row]?.[col];
		if (!tile) return undefined;

		const isSpecial = tile === EMPTY || tile === WALL;
		const name = isSpecial ? t(SPECIAL_BRUSH_NAMES[tile]) : tile;
		return t("editor_cell", { row, col, name });
	}
}
