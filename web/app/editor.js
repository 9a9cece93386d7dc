// Paints a board by mouse, touch or keyboard. The text stays the only copy:
// each stroke rewrites it.

/** @import { Cell } from "../wasm/types.js" */
/** @import { Context, Parts } from "../ui/context.js" */

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { say } from "../locales/page.js";
import { gridOf, sizedList, textOf } from "../model/input.js";
import { on } from "../model/signals.js";
import { Surface } from "../player/surface.js";
import { cellsBetween } from "../puzzles/grid.js";
import { puzzleNamed } from "../puzzles/index.js";
import { make } from "../ui/dom.js";
import { letterOf } from "../ui/text-box.js";
import { fieldOf, segments, speaker, undoButtons } from "../ui/view.js";
import { describe } from "../wasm/problems.js";
import "./editor.css";

/** The label of each brush that is not a letter. */
const SIGN_NAMES = /** @type {const} */ ({
	".": "editor_empty",
	"*": "editor_wall",
	pan: "editor_pan",
});
const BLANK = Array(5).fill(".....");

/**
 * @param {Context} context
 * @returns {Pick<Parts, "head" | "cover">}
 */
export function createEditor({ model, screen }) {
	const t = speaker(model, say);
	const host = make("div", {
		id: "editor-stage",
		tabIndex: 0,
		role: "application",
	});
	const cursor = signal(/** @type {Cell | undefined} */ (undefined));
	const surface = new Surface(host);
	surface.onPoint = (cell) => (cursor.value = cell);
	const picked = signal("A");
	const signs = () =>
		/** @type {(keyof typeof SIGN_NAMES)[]} */ ([
			...puzzleNamed(model.puzzle).brushes,
			"pan",
		]);
	/** A sign that this puzzle does not have gives way to A. */
	const brush = () =>
		/^[A-Z]$/.test(picked.value) ||
		signs().some((sign) => sign === picked.value)
			? picked.value
			: "A";
	/** @returns {string[]} */
	const rows = () => gridOf(model.entry)?.rows ?? BLANK;

	/** The text that the editor wrote last. */
	let painted = "";

	/**
	 * @param {string[]} next
	 * @param {boolean} [continuesStroke] whether it is undone with the change
	 *   before
	 */
	function commit(next, continuesStroke = false) {
		if (String(next) === String(gridOf(model.entry)?.rows)) return false;
		const { puzzle, entries, selected, input } = model;
		const letters = (/** @type {string} */ text) =>
			text.replace(/\P{L}/gu, "").length;
		if (
			entries.length > 1 ||
			(gridOf(model.entry) && letters(input.text) > letters(rows().join("")))
		) {
			// Other boards and notes stay as they were pasted. The painted board goes
			// below them, in place of its last state.
			const lastState = `\n\n${sizedList(rows())}`;
			const isLast =
				selected === entries.length - 1 && input.text.endsWith(lastState);
			painted = `${isLast ? input.text.slice(0, -lastState.length) : input.text}\n\n${sizedList(next)}`;
			model.paint(
				{ text: painted, selected: isLast ? selected : entries.length },
				continuesStroke,
			);
		} else {
			painted = textOf(next, puzzle);
			model.paint({ text: painted, origin: "page" }, continuesStroke);
		}
		return true;
	}

	/**
	 * @param {Cell[]} cells
	 * @param {string} tile
	 * @param {boolean} [continuesStroke]
	 */
	function paint(cells, tile, continuesStroke) {
		const next = [...rows()];
		for (const [row, col] of cells)
			next[row] = next[row].slice(0, col) + tile + next[row].slice(col + 1);
		return commit(next, continuesStroke);
	}

	/** @type {{ at: Cell, hasChanged: boolean } | undefined} */
	let stroke;
	for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
		surface.canvas.addEventListener(type, (event) => {
			const pans = brush() === "pan";
			surface.pans = pans;
			const cell = surface.cellUnder(event);
			if (type === "pointerdown")
				stroke = cell && { at: cell, hasChanged: false };
			if (event.buttons !== 1 || pans) stroke = undefined;
			if (!stroke || !cell) return;
			stroke = {
				at: cell,
				hasChanged:
					paint(cellsBetween(stroke.at, cell), brush(), stroke.hasChanged) ||
					stroke.hasChanged,
			};
		});
	}

	host.onkeydown = (event) => {
		const { key, ctrlKey, metaKey, altKey } = event;
		const typed =
			{
				".": ".",
				"*": "*",
				Delete: ".",
				Backspace: ".",
				" ": brush(),
				Enter: brush(),
			}[key] ?? letterOf(event);
		const paints = typed?.length === 1;
		if (ctrlKey || metaKey || altKey || !(paints || key.startsWith("Arrow")))
			return;
		event.preventDefault();
		cursor.value = surface.moveCursor(key, {
			height: rows().length,
			width: rows()[0].length,
		});
		if (paints) paint([cursor.value], typed);
	};

	on(
		() => model.view === "paint",
		(isPainting) => {
			if (isPainting) screen.element.pause();
			else painted = "";
		},
	);

	/** @param {0 | 1} axis */
	function sizeField(axis) {
		const board = rows();
		const sides = [board.length, board[0].length];
		/** @param {Event} event */
		function resize(event) {
			if (!fieldOf(event).reportValidity()) return;
			const [height, width] = sides.with(axis, fieldOf(event).valueAsNumber);
			const shift = puzzleNamed(model.puzzle).growsAtTop
				? board.length - height
				: 0;
			commit(
				Array.from({ length: height }, (_, row) =>
					(board[row + shift] ?? "").slice(0, width).padEnd(width, "."),
				),
			);
		}
		return html`<label class="field">${t(axis ? "editor_width" : "editor_height")}<input type="number" min="1" max="500" required .value=${String(sides[axis])} @change=${resize}></label>`;
	}

	function pointedCell() {
		const [row, col] = cursor.value ?? [-1, -1];
		const tile = rows()[row]?.[col];
		return tile
			? t("editor_cell", {
					row,
					col,
					name: tile === "." || tile === "*" ? t(SIGN_NAMES[tile]) : tile,
				})
			: "";
	}

	/** On a phone, the messages under the box make way for the editor. */
	function fault() {
		const error =
			matchMedia("(max-width: 760px)").matches && model.entry?.error;
		return error && describe(error, model.language);
	}

	function finish() {
		model.view = "watch";
		screen.focus();
	}

	return {
		head: () =>
			html`<div class="row end">${undoButtons([t("undo"), t("redo")], model)}<button type="button" id="done" class="primary" @click=${finish}>${t("editor_done")}</button></div>`,
		cover() {
			// A blank grid in place of text with a mistake would overwrite that text
			// at the first stroke.
			if (!gridOf(model.entry) && model.input.text.trim() !== "")
				return html`<div id="editor-question" class="nothing"><p>${t("editor_not_paintable")}</p><button type="button" @click=${() => commit(BLANK)}>${t("editor_start_blank")}</button></div>`;
			surface.showRows(rows(), model.puzzle, model.input.text === painted);
			host.ariaLabel = `${t("editor_canvas")}. ${t("editor_help")}`;
			const letters = surface
				.tileStyles()
				.toSorted(([a], [b]) => a.localeCompare(b));
			/** @type {[string, unknown][]} */
			const brushes = letters.map(([letter, style]) => [
				letter,
				html`<b style=${style}>${letter}</b>`,
			]);
			for (const sign of signs()) brushes.push([sign, t(SIGN_NAMES[sign])]);
			const choose = (/** @type {string} */ value) => (picked.value = value);
			return html`<div id="editor" class="stack">${host}${segments(t("editor_brush"), brushes, brush(), choose, "brushes")}
        <div class="row">${sizeField(0)}${sizeField(1)}
          <button type="button" aria-label=${t("editor_zoom_out")} @click=${() => surface.zoomOut()}>−</button>
          <button type="button" aria-label=${t("editor_zoom_in")} @click=${() => surface.zoomIn()}>+</button>
          <button type="button" @click=${() => commit(rows().map((row) => ".".repeat(row.length)))}>${t("editor_clear")}</button>
        </div>
        <p id="editor-cell" class="hint" role="status">${fault() || pointedCell() || t("editor_help")}</p>
      </div>`;
		},
	};
}
