// Names the signs that a frame of a walk shows.

/** @import { Language } from "../../locales/format.js" */
/** @import { Signs } from "./signs.js" */

import { say } from "../../locales/player.js";

/**
 * @typedef {object} LegendEntry
 * @property {string} sign what `drawSwatch` draws
 * @property {(language: Language) => string} text
 */

/** If the focus has more ranges of lines than this, the legend names none. */
const MAX_NAMED_RANGES = 2;

/**
 * @param {Signs} signs
 * @param {boolean} hasStoredValues whether the program keeps a value in a cell
 * @returns {LegendEntry[]}
 */
export function legendOf(signs, hasStoredValues) {
	const { reads, writes, moves, trails, scanned, tinted, wrong, lists } = signs;
	const hasOpenLine = trails.some(({ isArea, cross }) => !isArea && !cross);
	const hasArea = trails.some(
		({ isArea, cells }) => isArea && cells.length > 0,
	);

	const entries = [];
	if (tinted.length > 0) entries.push(entryOfTint(signs));
	if (wrong.length > 0) entries.push(entryOf("wrong"));
	if (scanned) entries.push(entryOf("scanned"));
	if (reads.length > 0) entries.push(entryOf("read"));
	if (writes.length > 0) entries.push(entryOf("write"));
	if (moves.length > 0) entries.push(entryOf("move"));
	if (hasOpenLine) entries.push(entryOf("trail"));
	if (hasArea) entries.push(entryOf("area"));
	if (trails.some(({ cross }) => cross)) entries.push(entryOf("cross"));
	for (const { name, symbol, isNumbered } of lists) {
		if (isNumbered) entries.push(entryOfQueue(name));
		else entries.push({ sign: symbol, text: () => name });
	}
	if (hasStoredValues) entries.push(entryOf("stored"));
	return entries;
}

/**
 * @param {"wrong" | "scanned" | "read" | "write" | "move" | "trail" | "area" | "cross" | "stored" | "tint"} sign
 * @returns {LegendEntry}
 */
function entryOf(sign) {
	return { sign, text: (language) => say(language, `walk_sign_${sign}`) };
}

/**
 * @param {string} name
 * @returns {LegendEntry}
 */
function entryOfQueue(name) {
	return {
		sign: "number",
		text: (language) => say(language, "walk_sign_number", { name }),
	};
}

/**
 * @param {Signs} signs
 * @returns {LegendEntry}
 */
function entryOfTint({ tintedLines = [] }) {
	const rangeCount = tintedLines.length;
	if (rangeCount === 0 || rangeCount > MAX_NAMED_RANGES) return entryOf("tint");
	return { sign: "tint", text: (language) => nameLines(language, tintedLines) };
}

/**
 * @param {Language} language
 * @param {[first: number, last: number][]} ranges
 */
function nameLines(language, ranges) {
	const [[line, lastLine]] = ranges;
	const isOneLine = ranges.length === 1 && line === lastLine;
	if (isOneLine) return say(language, "walk_sign_tint_line", { line });
	const texts = ranges.map(([first, last]) =>
		first === last ? first : say(language, "walk_line_range", { first, last }),
	);
	return say(language, "walk_sign_tint_lines", { lines: texts.join(", ") });
}
