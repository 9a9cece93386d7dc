// The user's own program, and what they say that it did.

/** @import { Entry, Puzzle } from "../wasm/types.js" */

import { knownPuzzle } from "./input.js";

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

/**
 * The first version called the text `source`.
 * @param {Record<string, unknown>} stored
 * @returns {Program | undefined}
 */
export function reviveProgram({ source, text = source, language, puzzle }) {
	if (typeof text !== "string") return undefined;
	return {
		text,
		language: typeof language === "string" ? language : "auto",
		puzzle: knownPuzzle(puzzle) ?? "auto",
	};
}

/**
 * Whether the text defines `solution`, and does not just call it.
 * @param {string} text
 */
export const holdsSolution = (text) =>
	/\b(def|function|fun|func|int|string) {1,9}solution ?\(|\bsolution ?= ?(\(|function|lambda)/i.test(
		text,
	);

/**
 * What a pasted log says that the code did.
 * @param {Entry} [entry]
 * @returns {Report}
 */
export function reportOf(entry) {
	const value = entry?.error ? "" : String(entry?.got ?? "");
	if (/^[A-Z]*$/.test(value)) return { outcome: "returned", value };
	if (/시간|timed? ?(out|limit)/i.test(value))
		return { outcome: "hung", value: "" };
	if (/error|exception|traceback|signal|에러|오류|중단/i.test(value))
		return { outcome: "threw", value: "" };
	return { outcome: "returned", value };
}
