// A walk's focus is the code that did the job that failed. This file finds the
// steps of that code, and words what they did to the board.

/** @import { Language } from "../../locales/format.js" */
/** @import { Focus, Walk } from "../../wasm/generated.js" */
/** @import { Span } from "./nesting.js" */

import { say } from "../../locales/player.js";
import { cellKey } from "../../puzzles/cells.js";
import { writtenCells } from "./touched.js";

/** @param {Walk} walk */
export function spanOfFocus({ focus }) {
	if (!focus?.steps) return undefined;
	const [first, last] = focus.steps;
	return { first, last };
}

/**
 * @param {Focus | null | undefined} focus
 * @param {number} line
 */
export function isFocusLine(focus, line) {
	const ranges = focus?.lines ?? [];
	return ranges.some(([first, last]) => first <= line && line <= last);
}

/**
 * Says how many cells the focus's lines read and changed, if they touched any.
 * @param {Language} language
 * @param {Walk} walk
 * @param {Span} span that of the focus
 */
export function summaryOfFocus(language, walk, span) {
	const steps = walk.steps
		.slice(span.first - 1, span.last)
		.filter(({ line }) => isFocusLine(walk.focus, line));
	const reads = steps.flatMap((step) => step.reads ?? []);
	const writes = steps.flatMap(writtenCells);
	const read = new Set(reads.map(cellKey)).size;
	const changed = new Set(writes.map(cellKey)).size;

	if (read === 0 && changed === 0) return undefined;
	if (changed === 0) return say(language, "walk_focus_read", { read });
	if (read === 0) return say(language, "walk_focus_changed", { changed });
	return say(language, "walk_focus_read_and_changed", { read, changed });
}
