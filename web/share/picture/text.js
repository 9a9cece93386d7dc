// The fonts of a picture, and the breaking of its texts into lines.

import { FONT } from "../../player/theme.js";

/**
 * How wide a text is in a font, in CSS pixels.
 * @typedef {(text: string, font: string) => number} Measure
 */

const MONOSPACE =
	'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", Pretendard, monospace';

/** The room for the number of a scene, which is on a disc. */
export const DISC_ROOM = 21;

/** @param {number} size */
export const plainFont = (size) => `500 ${size}px ${FONT}`;
/** @param {number} size */
export const boldFont = (size) => `700 ${size}px ${FONT}`;
/** @param {number} size */
export const codeFont = (size) => `${size}px ${MONOSPACE}`;

/**
 * Breaks a text at its line ends and its spaces, and within a word only if no line
 * could hold it.
 * @param {string} text
 * @param {(line: string, index: number) => boolean} fits
 */
export function wrap(text, fits) {
	/** @type {string[]} */
	const lines = [];
	for (const paragraph of text.split("\n")) {
		let line = "";
		for (const word of paragraph.split(" ")) {
			// A word can move to the next line, unless it starts this one.
			const lineIndex = line ? lines.length + 1 : lines.length;
			const pieces = fits(word, lineIndex) ? [word] : piecesOf(word);
			for (const [index, piece] of pieces.entries()) {
				const longer = line && index === 0 ? `${line} ${piece}` : line + piece;
				if (!line || fits(longer, lines.length)) {
					line = longer;
				} else {
					lines.push(line);
					line = piece;
				}
			}
		}
		if (line) lines.push(line);
	}
	return lines;

	/**
	 * A word such as `board[y][x]` is broken before a bracket if that is enough.
	 * @param {string} word
	 */
	function piecesOf(word) {
		return word
			.split(/(?=[[(.])/)
			.flatMap((part) => (fits(part, lines.length + 1) ? [part] : [...part]));
	}
}

/**
 * Puts things in rows, in their order.
 * @template {{ width: number }} Item
 * @param {Item[]} items
 * @param {number} room the width of a row
 * @param {number} gap between two items
 */
export function flow(items, room, gap) {
	/** @type {Item[][]} */
	const rows = [];
	for (const item of items) {
		const row = rows.at(-1);
		if (row && widthOfRow([...row, item], gap) <= room) row.push(item);
		else rows.push([item]);
	}
	return rows;
}

/**
 * @param {{ width: number }[]} items
 * @param {number} gap
 */
export function widthOfRow(items, gap) {
	const gaps = Math.max(0, items.length - 1) * gap;
	return items.reduce((sum, { width }) => sum + width, gaps);
}
