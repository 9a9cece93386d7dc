// Paints a picture that has been laid out.

/** @import { Theme } from "../../puzzles/types.js" */
/** @import { Panel } from "./content.js" */
/** @import { PictureSpec } from "./index.js" */
/** @import { Layout, PlacedPanel } from "./layout.js" */
/** @import { Measure } from "./text.js" */

import { newContext } from "../../player/sprites.js";
import { drawSwatch } from "../../player/walk/swatch.js";
import { FULL_TURN } from "../../puzzles/stroke.js";
import {
	CODE_PADDING,
	CODE_ROW_HEIGHT,
	CODE_SIZE,
	MAX_DISCS,
	NUMBER_GAP,
	scenesOnLine,
} from "./code-layout.js";
import { sizeOfBoard, VARIABLE_SIZE } from "./grid.js";
import {
	LEGEND_GAP,
	LEGEND_ROW_HEIGHT,
	LEGEND_SIZE,
	lineHeightOf,
	SWATCH_ROOM,
	SWATCH_SIZE,
	VARIABLE_GAP,
	VARIABLE_ROW_HEIGHT,
} from "./layout.js";
import { paintBoard } from "./paint-board.js";
import {
	boldFont,
	codeFont,
	DISC_ROOM,
	plainFont,
	widthOfRow,
} from "./text.js";

const DISC_RADIUS = 8.5;
const DISC_TEXT_SIZE = 12;
const CODE_BOX_RADIUS = 8;
const CODE_BOX_OPACITY = 0.55;
const LIT_LINE_OPACITY = 0.14;
const LIT_BAR_WIDTH = 3;
/** Text on the "middle" baseline looks a little too high. */
const TEXT_DROP = 0.5;

/** @returns {Measure} */
export function newMeasure() {
	const context = newContext(1, 1);
	let currentFont = "";
	return (text, font) => {
		// Setting a font is slow, even if it is the same one.
		if (font !== currentFont) context.font = font;
		currentFont = font;
		return context.measureText(text).width;
	};
}

export class Painter {
	#snapshot;
	#layout;
	#scale;
	/** @type {Theme} */
	#theme;
	/** The player's code fills a whole canvas, so each board is painted here first. */
	#boardContext;

	/**
	 * @param {PictureSpec} spec
	 * @param {Layout} layout
	 * @param {number} scale how many device pixels make one CSS pixel
	 */
	constructor({ snapshot, theme }, layout, scale) {
		this.#snapshot = snapshot;
		this.#layout = layout;
		this.#scale = scale;
		this.#theme = snapshot.coloursIn(theme);
		/** @param {{ width: number, height: number }} size */
		const contextOfSize = ({ width, height }) =>
			newContext(Math.round(width * scale), Math.round(height * scale), {
				willReadFrequently: true,
			});
		const { content, grid } = layout;
		this.#boardContext = contextOfSize(sizeOfBoard(content.boards, grid.cell));
		this.context = contextOfSize(layout);
		this.context.canvas.dataset.width = String(layout.width);
	}

	paintSheet() {
		this.#paint(this.#layout.rows.flatMap((row) => row.panels));
		return this.context.canvas;
	}

	/** @param {number} position within the steps of a GIF */
	paintFrame(position) {
		const step = Math.ceil(position);
		const [{ panels }] = this.#layout.rows;
		this.#paint(
			panels.filter(({ panel }) => panel.step === step),
			position,
		);
		return this.context.canvas;
	}

	/**
	 * @param {PlacedPanel[]} placedPanels
	 * @param {number} [position] in place of a panel's step
	 */
	#paint(placedPanels, position) {
		const { context } = this;
		context.resetTransform();
		context.fillStyle = this.#theme.background;
		context.fillRect(0, 0, context.canvas.width, context.canvas.height);
		for (const placed of placedPanels) {
			this.#paintBoards(placed, position ?? placed.panel.step);
		}
		this.#paintSwatches();

		context.scale(this.#scale, this.#scale);
		for (const placed of placedPanels) {
			this.#paintTitles(placed);
			this.#paintVariables(placed);
			this.#paintCaption(placed);
		}
		this.#paintLegendWords();
		this.#paintCode(placedPanels.map(({ panel }) => panel));
	}

	/**
	 * @param {PlacedPanel} placed
	 * @param {number} position
	 */
	#paintBoards(placed, position) {
		const scale = this.#scale;
		const { boards } = this.#layout.content;
		const { cell } = this.#layout.grid;
		const { inset } = sizeOfBoard(boards, cell);
		const place = { boards, cell, scale, left: inset, top: inset };
		const frames = this.#snapshot.frames(position);
		for (const { x, y } of placed.boards) {
			const frame = frames.next().value;
			if (!frame) return;
			paintBoard(this.#boardContext, frame, this.#theme, place);
			const { canvas } = this.#boardContext;
			this.context.drawImage(
				canvas,
				Math.round(x * scale),
				Math.round(y * scale),
			);
		}
	}

	/** @param {PlacedPanel} placed */
	#paintTitles({ boards }) {
		const { grid } = this.#layout;
		const { text, blocked } = this.#theme;
		for (const [side, { middle, titleTop, titleLines }] of boards.entries()) {
			const isWrong = side === 0 && this.#snapshot.comparison?.isCrossed;
			this.#setText(
				boldFont(grid.textSize),
				isWrong ? blocked : text,
				"center",
			);
			for (const [index, line] of titleLines.entries()) {
				this.#write(
					line,
					middle,
					titleTop + (index + 0.5) * lineHeightOf(grid),
				);
			}
		}
	}

	/** @param {PlacedPanel} placed */
	#paintVariables({ variableRows, variablesTop, middle }) {
		const { accent, muted } = this.#theme;
		for (const [index, row] of variableRows.entries()) {
			const y = variablesTop + (index + 0.5) * VARIABLE_ROW_HEIGHT;
			let x = middle - widthOfRow(row, VARIABLE_GAP) / 2;
			for (const { text, isChanged, width } of row) {
				this.#setText(codeFont(VARIABLE_SIZE), isChanged ? accent : muted);
				this.#write(text, x, y);
				x += width + VARIABLE_GAP;
			}
		}
	}

	/** @param {PlacedPanel} placed */
	#paintCaption({ panel, captionLines, captionTop, middle }) {
		const { grid } = this.#layout;
		for (const [index, line] of captionLines.entries()) {
			const y = captionTop + (index + 0.5) * lineHeightOf(grid);
			const number = index === 0 ? panel.number : undefined;
			const discRoom = number ? DISC_ROOM : 0;
			this.#setText(plainFont(grid.textSize), this.#theme.text);
			const width = discRoom + this.context.measureText(line).width;
			const left = middle - width / 2;
			this.#write(line, left + discRoom, y);
			if (number) this.#paintDisc(String(number), left, y);
		}
	}

	/** Each entry of the legend, with its left edge and its middle. */
	*#legendEntries() {
		const { legend, width } = this.#layout;
		for (const [index, row] of legend.rows.entries()) {
			const y = legend.top + (index + 0.5) * LEGEND_ROW_HEIGHT;
			let x = (width - widthOfRow(row, LEGEND_GAP)) / 2;
			for (const entry of row) {
				yield { ...entry, x, y };
				x += entry.width + LEGEND_GAP;
			}
		}
	}

	/** A swatch is drawn in device pixels, as a board is. */
	#paintSwatches() {
		const scale = this.#scale;
		const size = SWATCH_SIZE * scale;
		for (const { sign, x, y } of this.#legendEntries()) {
			const box = { x: x * scale, y: y * scale - size / 2, size };
			drawSwatch(this.context, sign, this.#theme, box);
		}
	}

	#paintLegendWords() {
		this.#setText(plainFont(LEGEND_SIZE), this.#theme.muted);
		for (const { text, x, y } of this.#legendEntries()) {
			this.#write(text, x + SWATCH_ROOM, y);
		}
	}

	/** @param {Panel[]} panels those in the picture, which share their code */
	#paintCode(panels) {
		const { context } = this;
		const theme = this.#theme;
		const { x, y, width, height, gutter, rowsByExcerpt } = this.#layout.code;
		const rows = rowsByExcerpt.get(panels[0].code) ?? [];
		if (rows.length === 0) return;
		context.globalAlpha = CODE_BOX_OPACITY;
		context.fillStyle = theme.board;
		context.beginPath();
		context.roundRect(x, y, width, height, CODE_BOX_RADIUS);
		context.fill();
		context.globalAlpha = 1;

		for (const [index, { text, line, isFirst }] of rows.entries()) {
			const top = y + CODE_PADDING + index * CODE_ROW_HEIGHT;
			const middle = top + CODE_ROW_HEIGHT / 2;
			const isLit = line && panels.some((panel) => panel.line === line);
			if (isLit) this.#paintLitRow(top);
			this.#setText(codeFont(CODE_SIZE), isLit ? theme.text : theme.muted);
			this.#write(text, x + gutter, middle);
			if (!line || !isFirst) continue;
			this.#setText(codeFont(CODE_SIZE), theme.muted, "right");
			this.#write(String(line), x + gutter - NUMBER_GAP, middle);
			this.#paintSceneNumbers(scenesOnLine(panels, line), middle);
		}
	}

	/** @param {number} top */
	#paintLitRow(top) {
		const { context } = this;
		const { x, width } = this.#layout.code;
		context.fillStyle = this.#theme.accent;
		context.globalAlpha = LIT_LINE_OPACITY;
		context.fillRect(x, top, width, CODE_ROW_HEIGHT);
		context.globalAlpha = 1;
		context.fillRect(x, top, LIT_BAR_WIDTH, CODE_ROW_HEIGHT);
	}

	/**
	 * @param {number[]} numbers those of the scenes on a line of code
	 * @param {number} y
	 */
	#paintSceneNumbers(numbers, y) {
		const texts = numbers.map(String);
		if (texts.length > MAX_DISCS) {
			texts.splice(MAX_DISCS - 2, texts.length - MAX_DISCS + 1, "…");
		}
		const left = this.#layout.code.x + CODE_PADDING;
		for (const [index, text] of texts.entries()) {
			this.#paintDisc(text, left + index * DISC_ROOM, y);
		}
	}

	/**
	 * A scene's number. Its disc is filled, unlike the circles that number a queue.
	 * @param {string} text
	 * @param {number} left
	 * @param {number} y
	 */
	#paintDisc(text, left, y) {
		const { context } = this;
		const x = left + DISC_RADIUS;
		context.fillStyle = this.#theme.accent;
		context.beginPath();
		context.arc(x, y, DISC_RADIUS, 0, FULL_TURN);
		context.fill();
		this.#setText(boldFont(DISC_TEXT_SIZE), this.#theme.background, "center");
		context.fillText(text, x, y + TEXT_DROP, 1.6 * DISC_RADIUS);
	}

	/**
	 * @param {string} font
	 * @param {string} colour
	 * @param {CanvasTextAlign} [align]
	 */
	#setText(font, colour, align = "left") {
		const { context } = this;
		context.font = font;
		context.fillStyle = colour;
		context.textAlign = align;
		context.textBaseline = "middle";
	}

	/**
	 * @param {string} text
	 * @param {number} x
	 * @param {number} y the middle of its line
	 */
	#write(text, x, y) {
		this.context.fillText(text, x, y + TEXT_DROP);
	}
}
