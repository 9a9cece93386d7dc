// The user's own program, and what they say that it did.

/** @import { Entry, Puzzle } from "../wasm/types.js" */

/**
 * @typedef {{ text: string, language: string, puzzle: Puzzle | "auto" }} Program
 */
/**
 * @typedef {{ outcome: "returned" | "threw" | "hung", value: string }} Report
 */

/** In characters. Published solutions have a few thousand. */
export const MAX_CODE_LENGTH = 200_000;

/** @type {Program} */
export const NO_PROGRAM = { text: "", language: "auto", puzzle: "auto" };

/** A definition in any of the judge's usual languages: `def solution(`, `int solution(`. */
const DECLARES_SOLUTION =
	/\b(def|function|fun|func|int|string) {1,9}solution ?\(/i;
/** `solution = (`, `solution = function` or `solution = lambda`. */
const ASSIGNS_SOLUTION = /\bsolution ?= ?(\(|function|lambda)/i;

// The judge's words, in Korean and English, for a call that gave no answer.
const TIMEOUT_WORDS = /시간|timed? ?(out|limit)/i;
const CRASH_WORDS = /error|exception|traceback|signal|에러|오류|중단/i;

/**
 * Whether the text defines `solution`, and does not just call it.
 * @param {string} text
 */
export function holdsSolution(text) {
	return DECLARES_SOLUTION.test(text) || ASSIGNS_SOLUTION.test(text);
}

/**
 * What a pasted log says that the code did.
 * @param {Entry} [entry]
 * @returns {Report}
 */
export function reportOf(entry) {
	const value = entry?.error ? "" : String(entry?.got ?? "");
	// An order of tiles may happen to spell one of those words.
	const isOrder = /^[A-Z]*$/.test(value);
	if (isOrder) return { outcome: "returned", value };
	if (TIMEOUT_WORDS.test(value)) return { outcome: "hung", value: "" };
	if (CRASH_WORDS.test(value)) return { outcome: "threw", value: "" };
	return { outcome: "returned", value };
}
