// Reads the element's attributes.

/** @import { Language } from "../locales/format.js" */

/**
 * An error that the player can word in either language.
 * @param {string} code
 * @param {(language: Language) => string} describe
 */
export const attributeFault = (code, describe) =>
	Object.assign(new Error(describe("en")), { code, describe });

/**
 * Rows joined by `/`. Line ends, commas or spaces do as well, and so does a
 * JSON array.
 * @param {string} board
 */
export function rowsOf(board) {
	const text = board
		.trim()
		.replace(/^\[(.*)\]$/s, "$1")
		.trim()
		.replace(/[/,]$/, "");
	const separator =
		["/", "\n", ","].find((mark) => text.includes(mark)) ?? /\s+/;
	return text
		.split(separator)
		.map((row) => row.trim().replace(/^(["'])(.*)\1,?$/, "$2"));
}

/** @param {string | null} speed */
export function speedOf(speed) {
	const number = Number(speed);
	return number > 0 ? Math.max(0.1, Math.min(20, number)) : 1;
}
