// Reads the element's `board` and `speed` attributes. Those of notes,
// comparisons and walks are read in their own folders.

/** @import { Language } from "../locales/format.js" */

import { clamp } from "../puzzles/numbers.js";

/**
 * What may stand between two rows. The first of these that a board has is used.
 */
const ROW_SEPARATORS = ["/", "\n", ","];

const MIN_SPEED = 0.1;
const MAX_SPEED = 20;

/**
 * The error for a bad attribute. Its `message` is in English, and the player
 * calls its `describe` to show it in the reader's language.
 * @param {string} code
 * @param {(language: Language) => string} describe
 */
export function attributeError(code, describe) {
	return Object.assign(new Error(describe("en")), { code, describe });
}

/**
 * Splits a board such as `AB/BA` into rows. Line ends, commas or spaces do as
 * well as slashes, and so does an array such as `["AB", "BA"]`.
 * @param {string} board
 */
export function parseRows(board) {
	const withoutBrackets = board.trim().replace(/^\[(.*)\]$/s, "$1");
	const text = withoutBrackets.trim().replace(/[/,]$/, "");
	const separator = ROW_SEPARATORS.find((known) => text.includes(known));
	return text.split(separator ?? /\s+/).map(unquote);
}

/**
 * An array with a row on each line leaves a comma after the closing quote,
 * which goes too.
 * @param {string} row
 */
function unquote(row) {
	return row.trim().replace(/^(["'])(.*)\1,?$/, "$2");
}

/**
 * Anything but a positive number means normal speed.
 * @param {string | null} text
 */
export function parseSpeed(text) {
	const speed = Number(text);
	return speed > 0 ? clamp(speed, MIN_SPEED, MAX_SPEED) : 1;
}
