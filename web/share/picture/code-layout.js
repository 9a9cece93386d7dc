// Lays out an excerpt of code: its gutter, and the rows that its lines wrap to.

/** @import { Content, Panel } from "./content.js" */
/** @import { CodeLine } from "./excerpt.js" */
/** @import { Measure } from "./text.js" */

import { codeFont, DISC_ROOM, wrap } from "./text.js";

/**
 * @typedef {object} CodeRow
 * @property {string} text
 * @property {number} [line] the line that it is a part of
 * @property {boolean} isFirst whether that line starts on it
 */

export const CODE_SIZE = 13.5;
export const CODE_ROW_HEIGHT = 20;
export const CODE_PADDING = 8;
/** A line has the numbers of at most this many scenes beside it. */
export const MAX_DISCS = 6;
/** Between a line's number and its text. */
export const NUMBER_GAP = 12;

/** The rest of a line that wraps is further indented by this. */
const HANGING_INDENT = "    ";
const MAX_INDENT = 16;
/** A line that would take more rows than this is cut short. */
const MAX_ROWS_OF_LINE = 5;

/**
 * The width in which no line would wrap. It is 0 without code.
 * @param {Content} content
 * @param {Measure} measure
 */
export function widthOfCode({ panels }, measure) {
	const lines = distinctLines(panels);
	if (lines.length === 0) return 0;
	const widths = lines.map(({ text }) => measure(text, codeFont(CODE_SIZE)));
	const gutter = gutterOf(panels, measure);
	return Math.ceil(gutter + Math.max(...widths) + CODE_PADDING + 1);
}

/**
 * The room before the text, for the numbers of the scenes and then of the lines.
 * @param {Panel[]} panels
 * @param {Measure} measure
 */
export function gutterOf(panels, measure) {
	const lines = distinctLines(panels);
	const counts = lines.map(({ number }) => scenesOnLine(panels, number).length);
	const discCount = Math.min(MAX_DISCS, Math.max(0, ...counts));
	const lastLine = Math.max(0, ...lines.map(({ number = 0 }) => number));
	const numberWidth = measure(String(lastLine), codeFont(CODE_SIZE));
	return CODE_PADDING + discCount * DISC_ROOM + numberWidth + NUMBER_GAP;
}

/**
 * The numbers of the scenes that are on a line.
 * @param {Panel[]} panels
 * @param {number | undefined} line
 */
export function scenesOnLine(panels, line) {
	if (line === undefined) return [];
	const onLine = panels.filter((panel) => panel.line === line);
	return onLine.flatMap(({ number }) => number ?? []);
}

/**
 * @param {CodeLine[]} lines
 * @param {number} room the width for their text
 * @param {Measure} measure
 * @returns {CodeRow[]}
 */
export function wrapCode(lines, room, measure) {
	return lines.flatMap(({ number, text }) => {
		const indent = " ".repeat(Math.min(text.search(/\S|$/), MAX_INDENT));
		/**
		 * @param {string} part
		 * @param {number} index
		 */
		const indented = (part, index) =>
			indent + (index > 0 ? HANGING_INDENT : "") + part;
		const parts = wrap(
			text.trim(),
			(part, index) =>
				measure(indented(part, index), codeFont(CODE_SIZE)) <= room,
		);
		if (parts.length > MAX_ROWS_OF_LINE) {
			parts.splice(MAX_ROWS_OF_LINE - 1, Infinity, "…");
		}
		return parts.map((part, index) => ({
			text: indented(part, index),
			line: number,
			isFirst: index === 0,
		}));
	});
}

/** @param {Panel[]} panels */
function distinctLines(panels) {
	return [...new Set(panels.map(({ code }) => code))].flat();
}
