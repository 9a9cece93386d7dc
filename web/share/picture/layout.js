// Gives each part of a picture its place. A single picture, a sheet and a GIF all come
// through here. Lengths are in CSS pixels, and nothing here touches a canvas.

/** @import { Chip } from "../../player/walk/variables.js" */
/** @import { CodeRow } from "./code-layout.js" */
/** @import { Content, Panel } from "./content.js" */
/** @import { CodeLine } from "./excerpt.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Measure } from "./text.js" */

import {
	CODE_PADDING,
	CODE_ROW_HEIGHT,
	gutterOf,
	widthOfCode,
	wrapCode,
} from "./code-layout.js";
import {
	boardsAcross,
	COLUMN_GAP,
	MAX_WIDTH,
	PADDING,
	sizeOfBoard,
	VARIABLE_SIZE,
} from "./grid.js";
import {
	boldFont,
	codeFont,
	DISC_ROOM,
	flow,
	plainFont,
	widthOfRow,
	wrap,
} from "./text.js";

/**
 * @typedef {object} PlacedBoard
 * @property {number} x the left edge of the room round it
 * @property {number} y the top of that room
 * @property {number} middle across its cells, where its title is centred
 * @property {number} titleTop
 * @property {string[]} titleLines
 */

/**
 * @typedef {object} PlacedPanel
 * @property {Panel} panel
 * @property {number} middle where its words are centred
 * @property {PlacedBoard[]} boards
 * @property {number} variablesTop
 * @property {(Chip & { width: number })[][]} variableRows
 * @property {number} captionTop
 * @property {string[]} captionLines
 */

/** @typedef {ReturnType<typeof layOutPicture>} Layout */

export const VARIABLE_ROW_HEIGHT = 19;
export const VARIABLE_GAP = 14;
export const LEGEND_SIZE = 13;
export const LEGEND_ROW_HEIGHT = 20;
export const LEGEND_GAP = 14;
export const SWATCH_SIZE = 15;
/** A swatch, and the gap before its words. */
export const SWATCH_ROOM = 20;

const LINE_HEIGHT_EM = 1.4;
const ROW_GAP = 14;
/** Above a caption that follows variables, a legend, and code. */
const CAPTION_GAP = 3;
const PART_GAP = 8;
/** A legend widens a small picture up to this, and then wraps. */
const MAX_LEGEND_WIDTH = 260;

/**
 * @param {Content} content
 * @param {Grid} grid
 * @param {Measure} measure
 */
export function layOutPicture(content, grid, measure) {
	const { perRow, columnWidth, isCodeBeside } = grid;
	const legendItems = content.legend.map((entry) => ({
		...entry,
		width: SWATCH_ROOM + measure(entry.text, plainFont(LEGEND_SIZE)),
	}));
	const scenesWidth = perRow * (columnWidth + COLUMN_GAP) - COLUMN_GAP;
	const besideWidth = isCodeBeside ? scenesWidth + COLUMN_GAP : 0;
	const codeRoom = MAX_WIDTH - 2 * PADDING - besideWidth;
	const codeWidth = Math.min(codeRoom, widthOfCode(content, measure));
	const legendWidth = widthOfRow(legendItems, LEGEND_GAP);
	const innerWidth = Math.ceil(
		Math.max(
			scenesWidth,
			besideWidth + codeWidth,
			Math.min(legendWidth, MAX_LEGEND_WIDTH),
		),
	);

	const stageWidth = isCodeBeside ? scenesWidth : innerWidth;
	const rows = placeRows(content, grid, stageWidth, measure);
	const scenesBottom = rows[rows.length - 1].bottom;

	const code = {
		x: PADDING + besideWidth,
		y: PADDING,
		width: innerWidth - besideWidth,
		...wrapExcerpts(content.panels, innerWidth - besideWidth, measure),
	};
	const legend = { top: 0, rows: flow(legendItems, innerWidth, LEGEND_GAP) };
	let bottom = scenesBottom;
	if (isCodeBeside) bottom = Math.max(bottom, code.y + code.height);
	if (legend.rows.length > 0) {
		legend.top = bottom + PART_GAP;
		bottom = legend.top + legend.rows.length * LEGEND_ROW_HEIGHT;
	}
	if (!isCodeBeside && code.height > 0) {
		code.y = bottom + PART_GAP;
		bottom = code.y + code.height;
	}
	return {
		content,
		grid,
		width: innerWidth + 2 * PADDING,
		height: Math.ceil(bottom + PADDING),
		rows,
		legend,
		code,
	};
}

/** @param {Grid} grid */
export function lineHeightOf({ textSize }) {
	return Math.round(textSize * LINE_HEIGHT_EM);
}

/**
 * The panels of a GIF are one row, in which they all have the same place.
 * @param {Content} content
 * @param {Grid} grid
 * @param {number} stageWidth what the scenes are spread over
 * @param {Measure} measure
 */
function placeRows(content, grid, stageWidth, measure) {
	const { panels, isAnimated } = content;
	const rowLength = isAnimated ? panels.length : grid.perRow;
	const stride = (stageWidth + COLUMN_GAP) / grid.perRow;
	const width = stride - COLUMN_GAP;
	const rows = [];
	// A board brings some room of its own.
	let top = PADDING / 2;
	for (let start = 0; start < panels.length; start += rowLength) {
		const wrapped = panels
			.slice(start, start + rowLength)
			.map((panel) => wrapPanel(panel, content, grid, width, measure));
		const heights = heightsOfRow(wrapped, content, grid);
		const variablesTop = top + heights.boards;
		const captionTop = variablesTop + heights.variables;

		/** @type {PlacedPanel[]} */
		const placed = wrapped.map(({ titles, ...words }, index) => {
			const left = PADDING + (isAnimated ? 0 : index * stride);
			const box = { left, top, width, titleHeight: heights.title };
			const boards = placeBoards(content, grid, box, titles);
			const middle = left + width / 2;
			return { ...words, boards, middle, variablesTop, captionTop };
		});
		const bottom = captionTop + heights.caption;
		rows.push({ panels: placed, height: bottom + ROW_GAP - top, bottom });
		top = bottom + ROW_GAP;
	}
	return rows;
}

/**
 * @param {Panel} panel
 * @param {Content} content
 * @param {Grid} grid
 * @param {number} width
 * @param {Measure} measure
 */
function wrapPanel(panel, { boards }, { textSize }, width, measure) {
	const titleRoom = width / boardsAcross(boards);
	const titles = panel.titles.map((title) =>
		wrap(title, (line) => measure(line, boldFont(textSize)) <= titleRoom),
	);

	/** @param {string} text */
	const widthOfChip = (text) => measure(text, codeFont(VARIABLE_SIZE));
	const chips = panel.variables.map((chip) => ({
		...chip,
		width: widthOfChip(chip.text),
	}));
	// A chip that is too wide is alone in its row, which then becomes several.
	const variableRows = flow(chips, width, VARIABLE_GAP).flatMap((row) => {
		const [chip] = row;
		if (chip.width <= width) return [row];
		const lines = wrap(chip.text, (line) => widthOfChip(line) <= width);
		return lines.map((text) => [{ ...chip, text, width: widthOfChip(text) }]);
	});

	const captionLines = wrap(panel.caption, (line, index) => {
		const disc = panel.number && index === 0 ? DISC_ROOM : 0;
		return disc + measure(line, plainFont(textSize)) <= width;
	});
	// A scene with no caption still has its number.
	if (panel.number && captionLines.length === 0) captionLines.push("");
	return { panel, titles, variableRows, captionLines };
}

/**
 * Each part of a row is as high as that of its tallest panel.
 * @param {ReturnType<typeof wrapPanel>[]} wrapped
 * @param {Content} content
 * @param {Grid} grid
 */
function heightsOfRow(wrapped, { boards }, grid) {
	/** @param {unknown[][]} lists */
	const longest = (lists) => Math.max(0, ...lists.map(({ length }) => length));
	const titleCount = longest(wrapped.flatMap(({ titles }) => titles));
	const variableCount = longest(wrapped.map((each) => each.variableRows));
	const captionCount = longest(wrapped.map((each) => each.captionLines));

	const title = titleCount && titleCount * lineHeightOf(grid) + PADDING / 2;
	const boardsDown = boards.count / boardsAcross(boards);
	return {
		title,
		boards: boardsDown * (title + sizeOfBoard(boards, grid.cell).height),
		variables:
			variableCount && variableCount * VARIABLE_ROW_HEIGHT + CAPTION_GAP,
		caption: captionCount * lineHeightOf(grid),
	};
}

/**
 * A board's cells are centred above their words, if its coordinates leave room for that.
 * @param {Content} content
 * @param {Grid} grid
 * @param {{ left: number, top: number, width: number, titleHeight: number }} box
 * @param {string[][]} titles
 * @returns {PlacedBoard[]}
 */
function placeBoards({ boards }, grid, box, titles) {
	const size = sizeOfBoard(boards, grid.cell);
	const across = boardsAcross(boards);
	const room = box.width / across;
	const toMiddle = (size.inset + size.width - size.margin) / 2;
	return Array.from({ length: boards.count }, (_, index) => {
		const left = box.left + (index % across) * room;
		const rowsAbove = Math.floor(index / across);
		const top = box.top + rowsAbove * (box.titleHeight + size.height);
		const x = left + Math.max(-PADDING / 2, room / 2 - toMiddle);
		return {
			x,
			y: top + box.titleHeight,
			middle: left + room / 2,
			titleTop: top + PADDING / 2,
			titleLines: titles[index] ?? [],
		};
	});
}

/**
 * @param {Panel[]} panels
 * @param {number} width that of the code's box
 * @param {Measure} measure
 */
function wrapExcerpts(panels, width, measure) {
	const gutter = gutterOf(panels, measure);
	/** @type {Map<CodeLine[], CodeRow[]>} */
	const rowsByExcerpt = new Map();
	let rowCount = 0;
	for (const excerpt of new Set(panels.map(({ code }) => code))) {
		const rows = wrapCode(excerpt, width - gutter - CODE_PADDING, measure);
		rowsByExcerpt.set(excerpt, rows);
		rowCount = Math.max(rowCount, rows.length);
	}
	const height = rowCount && rowCount * CODE_ROW_HEIGHT + 2 * CODE_PADDING;
	return { gutter, rowsByExcerpt, height };
}
