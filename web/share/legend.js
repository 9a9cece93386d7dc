// A walk's legend in a picture. Lengths are those of `picture.js`.

/** @import { Language } from "../locales/format.js" */
/** @import { LegendEntry } from "../player/walk/legend.js" */
/** @import { Theme } from "../puzzles/types.js" */

import { FONT } from "../player/theme.js";
import { drawSwatch } from "../player/walk/swatch.js";

const TEXT = 11;
const LINE = 17;
const SWATCH = 13;
/** Between a swatch and its words. */
const SWATCH_GAP = 3;
/** Between two entries, and at each side of the picture. */
const ENTRY_GAP = 9;

/** @typedef {{ sign: string, text: string, width: number }} MeasuredEntry */

export class PictureLegend {
	#context;
	#language;
	#scale;

	/**
	 * @param {CanvasRenderingContext2D} context
	 * @param {Language} language
	 * @param {number} scale
	 */
	constructor(context, language, scale) {
		this.#context = context;
		this.#language = language;
		this.#scale = scale;
	}

	/**
	 * In pixels.
	 * @param {LegendEntry[]} entries
	 */
	heightOf(entries) {
		return Math.round(this.#rowsOf(entries).length * LINE * this.#scale);
	}

	/**
	 * @param {LegendEntry[]} entries
	 * @param {Theme} theme
	 * @param {number} top in pixels
	 */
	draw(entries, theme, top) {
		const context = this.#context;
		const scale = this.#scale;
		const size = SWATCH * scale;
		for (const [index, row] of this.#rowsOf(entries).entries()) {
			const middle = top + (index + 0.5) * LINE * scale;
			let x = (context.canvas.width - this.#widthOf(row)) / 2;
			for (const { sign, text, width } of row) {
				drawSwatch(context, sign, theme, { x, y: middle - size / 2, size });
				context.fillStyle = theme.muted;
				context.textAlign = "left";
				context.textBaseline = "middle";
				context.fillText(text, x + size + SWATCH_GAP * scale, middle);
				x += width + ENTRY_GAP * scale;
			}
		}
	}

	/**
	 * Wraps the entries to the picture's width. This also sets the context's font.
	 * @param {LegendEntry[]} entries
	 */
	#rowsOf(entries) {
		const context = this.#context;
		const scale = this.#scale;
		context.font = `500 ${TEXT * scale}px ${FONT}`;
		const room = context.canvas.width - ENTRY_GAP * scale;
		/** @type {MeasuredEntry[][]} */
		const rows = [];
		for (const entry of entries) {
			const text = entry.text(this.#language);
			const width =
				(SWATCH + SWATCH_GAP) * scale + context.measureText(text).width;
			const measured = { sign: entry.sign, text, width };
			const row = rows.at(-1);
			if (row && this.#widthOf([...row, measured]) <= room) row.push(measured);
			else rows.push([measured]);
		}
		return rows;
	}

	/** @param {MeasuredEntry[]} row */
	#widthOf(row) {
		const gaps = (row.length - 1) * ENTRY_GAP * this.#scale;
		return row.reduce((sum, { width }) => sum + width, gaps);
	}
}
