// Which of a text's boards is on show: the one that was last clicked into or changed.

/** @import { Entry, Place } from "../wasm/types.js" */

import { difference } from "./edit.js";

/**
 * In UTF-16 units, as a text box counts.
 * @typedef {[start: number, end: number]} Range
 */

/** @typedef {{ text: string, entries: Entry[] }} ReadText */

/**
 * Where a board's rows stand in its text.
 * @typedef {{ index: number, rows: Range[] }} LocatedBoard
 */

/** The characters that end a line for the reader. */
const LINE_ENDS = ["\n", "\u0085", "\u2028", "\u2029"];

/** A character past this code point takes two UTF-16 units. */
const MAX_ONE_UNIT_CODE_POINT = 0xffff;

/**
 * The reader counts lines and code points, where a text box counts UTF-16 units.
 * This converts them in one pass over the text.
 * @param {string} text
 * @param {Place[]} places
 * @returns {Range[]} one for each place
 */
export function rangesOf(text, places) {
	let offset = 0;
	let line = 1;
	let column = 1;

	function passCharacter() {
		if (LINE_ENDS.includes(text[offset])) {
			line++;
			column = 1;
		} else {
			column++;
		}
		const codePoint = text.codePointAt(offset) ?? 0;
		offset += codePoint > MAX_ONE_UNIT_CODE_POINT ? 2 : 1;
	}

	/** @param {Place} place */
	function isBefore(place) {
		return line < place.line || (line === place.line && column < place.column);
	}

	const inReadingOrder = [...places.entries()].sort(
		([, a], [, b]) => a.line - b.line || a.column - b.column,
	);
	/** @type {Range[]} */
	const ranges = [];
	for (const [index, place] of inReadingOrder) {
		while (offset < text.length && isBefore(place)) passCharacter();
		const start = offset;
		for (let left = place.length; left > 0 && offset < text.length; left--) {
			passCharacter();
		}
		ranges[index] = [start, offset];
	}
	return ranges;
}

/**
 * A board that has no rows stands at its error.
 * @param {Entry} entry
 * @returns {Place[]}
 */
function placesOf({ places, error }) {
	if (places.length > 0) return places;
	return [{ line: error?.line ?? 1, column: error?.column ?? 1, length: 0 }];
}

/**
 * @param {ReadText} read
 * @returns {LocatedBoard[]}
 */
function locateBoards({ text, entries }) {
	const placesOfBoards = entries.map(placesOf);
	const ranges = rangesOf(text, placesOfBoards.flat());
	let rowCount = 0;
	return placesOfBoards.map((places, index) => {
		const rows = ranges.slice(rowCount, rowCount + places.length);
		rowCount += places.length;
		return { index, rows };
	});
}

/**
 * @param {LocatedBoard[]} boards
 * @param {number} offset
 * @returns {number | undefined} the index of the board with a row nearest to it
 */
function nearest(boards, offset) {
	let nearestIndex;
	let leastDistance = Number.POSITIVE_INFINITY;
	for (const { index, rows } of boards) {
		for (const [start, end] of rows) {
			const distance = Math.max(start - offset, offset - end);
			if (distance >= leastDistance) continue;
			leastDistance = distance;
			nearestIndex = index;
		}
	}
	return nearestIndex;
}

/**
 * The board on whose lines `offset` is, if there is one.
 * @param {ReadText} read
 * @param {number} offset
 */
export function boardAt(read, offset) {
	const { text } = read;
	const lineEndBefore = text.slice(0, offset).lastIndexOf("\n");
	const lineEndAfter = `${text}\n`.indexOf("\n", offset);

	const boardsOnLine = locateBoards(read).filter(({ rows }) => {
		const [start] = rows[0];
		const [, end] = rows[rows.length - 1];
		return start <= lineEndAfter && end > lineEndBefore;
	});
	return nearest(boardsOnLine, offset);
}

/**
 * All that the text says of each board: its rows as they are written, and its answers.
 * @param {ReadText} read
 * @param {LocatedBoard[]} boards
 * @returns {string[]}
 */
function describeBoards({ text, entries }, boards) {
	return boards.map(({ index, rows }) => {
		const entry = entries[index];
		const writtenRows = rows.map(([start, end]) => text.slice(start, end));
		const answers = entry.error ? [] : [entry.expected, entry.got];
		return [...writtenRows, ...answers].join("\n").trimEnd();
	});
}

/**
 * The board that an edit changed or added. If there is none, the one that was on show.
 * @param {ReadText} before
 * @param {number} selected among the boards before the edit
 * @param {ReadText} after
 * @returns {number | undefined} none if every board is new, as in another text
 *   altogether
 */
export function boardAfterEdit(before, selected, after) {
	if (after.entries.length < 2) return 0;
	const boardsAfter = locateBoards(after);
	const { start, removed, added } = difference(
		describeBoards(before, locateBoards(before)),
		describeBoards(after, boardsAfter),
	);

	if (added === 0) {
		if (selected < start) return selected;
		// The selected board has moved up the list, or has gone and left the one
		// before it.
		return Math.max(selected - removed, start - 1, 0);
	}

	const edit = difference(before.text, after.text);
	const isMostlyNewText = edit.added > after.text.length / 2;
	if (added === after.entries.length && isMostlyNewText) return undefined;

	const caret = edit.start + edit.added;
	return nearest(boardsAfter.slice(start, start + added), caret);
}
