// Which of a text's boards is on show: the one that was last clicked into or
// changed.

/** @import { Entry, Place } from "../wasm/types.js" */

import { difference } from "./edit.js";

/**
 * @typedef {[start: number, end: number]} Range in UTF-16 units, as a text box
 *   counts
 */
/** @typedef {{ text: string, entries: Entry[] }} ReadText */

/** The characters that end a line for the reader. */
const LINE_ENDS = ["\n", "\u0085", "\u2028", "\u2029"];

/**
 * The reader counts lines and code points, where a text box counts UTF-16
 * units.
 * @param {string} text
 * @param {Place[]} places
 * @returns {Range[]} one for each place
 */
export function rangesOf(text, places) {
	let [at, line, column] = [0, 1, 1];
	/** @param {() => boolean} isShort */
	function advance(isShort) {
		for (
			;
			at < text.length && isShort();
			at += Number(text.codePointAt(at)) > 0xffff ? 2 : 1
		) {
			if (LINE_ENDS.includes(text[at])) [line, column] = [line + 1, 1];
			else column++;
		}
		return at;
	}
	/** @type {Range[]} */
	const ranges = [];
	const inOrder = [...places.entries()].sort(
		([, a], [, b]) => a.line - b.line || a.column - b.column,
	);
	for (let [index, { length, ...start }] of inOrder) {
		const from = advance(
			() => line < start.line || (line === start.line && column < start.column),
		);
		ranges[index] = [from, advance(() => length-- > 0)];
	}
	return ranges;
}

/**
 * Where each board's rows stand. A board that has no rows stands at its error.
 * @param {ReadText} read
 */
function rowRanges({ text, entries }) {
	const places = entries.map(({ places, error }) =>
		places.length > 0
			? places
			: [{ line: error?.line ?? 1, column: error?.column ?? 1, length: 0 }],
	);
	const ranges = rangesOf(text, places.flat()).reverse();
	return places.map(({ length }) => ranges.splice(-length).reverse());
}

/**
 * @param {[index: number, rows: Range[]][]} boards
 * @param {number} offset
 * @returns {number | undefined} an index
 */
function nearest(boards, offset) {
	const distance = (/** @type {Range[]} */ rows) =>
		Math.min(
			...rows.map(([start, end]) => Math.max(start - offset, offset - end)),
		);
	return boards
		.map(([index, rows]) => [index, distance(rows)])
		.sort((a, b) => a[1] - b[1])[0]?.[0];
}

/**
 * The board on whose lines `offset` is, if there is one.
 * @param {ReadText} read
 * @param {number} offset
 */
export function boardAt(read, offset) {
	const { text } = read;
	const [lineStart, lineEnd] = [
		text.slice(0, offset).lastIndexOf("\n"),
		`${text}\n`.indexOf("\n", offset),
	];
	const onLine = [...rowRanges(read).entries()].filter(
		([, rows]) => rows[0][0] <= lineEnd && rows[rows.length - 1][1] > lineStart,
	);
	return nearest(onLine, offset);
}

/**
 * The board that an edit changed or added. If there is none, the one that was
 * on show.
 * @param {ReadText} before
 * @param {number} selected among the boards before the edit
 * @param {ReadText} after
 * @returns {number | undefined} none if every board is new, as in another text
 *   altogether
 */
export function boardAfterEdit(before, selected, after) {
	if (after.entries.length < 2) return 0;
	const [rowsBefore, rowsAfter] = [before, after].map(rowRanges);
	/**
	 * All that the text says of each board.
	 * @param {ReadText} read
	 * @param {Range[][]} rows
	 */
	const wordings = ({ text, entries }, rows) =>
		entries.map((entry, index) => {
			const facts = entry.error ? [] : [entry.expected, entry.got];
			return [...rows[index].map((range) => text.slice(...range)), ...facts]
				.join("\n")
				.trimEnd();
		});
	const { start, removed, added } = difference(
		wordings(before, rowsBefore),
		wordings(after, rowsAfter),
	);
	if (added === 0)
		return selected < start
			? selected
			: Math.max(selected - removed, start - 1, 0);
	const edit = difference(before.text, after.text);
	const isAllNew =
		added === after.entries.length && edit.added > after.text.length / 2;
	return isAllNew
		? undefined
		: nearest(
				[...rowsAfter.entries()].slice(start, start + added),
				edit.start + edit.added,
			);
}
