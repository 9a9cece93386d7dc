// Words what some steps of a walk did to the board in all: those of the focus, or
// of a loop that is picked.

/** @import { Language } from "../../locales/format.js" */
/** @import { Step, Walk } from "../../wasm/generated.js" */
/** @import { Span } from "./nesting.js" */

import { say } from "../../locales/player.js";
import { cellKey } from "../../puzzles/cells.js";
import { isFocusLine, spanOfFocus } from "./focus.js";
import { writtenCells } from "./touched.js";

/**
 * Says how many cells the focus's lines read and changed, if they touched any.
 * @param {Language} language
 * @param {Walk} walk
 */
export function summaryOfFocus(language, walk) {
	const span = spanOfFocus(walk);
	if (!span) return undefined;
	const steps = walk.steps
		.slice(span.first - 1, span.last)
		.filter(({ line }) => isFocusLine(walk.focus, line));
	return summaryOf(language, say(language, "walk_focus_lines"), steps);
}

/**
 * The same for one run of a loop.
 * @param {Language} language
 * @param {Walk} walk
 * @param {Span} loop
 */
export function summaryOfLoop(language, walk, loop) {
	const steps = walk.steps.slice(loop.first - 1, loop.last);
	return summaryOf(language, say(language, "walk_this_loop"), steps);
}

/**
 * @param {Language} language
 * @param {string} code what the sentence calls the code that made the steps
 * @param {Step[]} steps
 */
function summaryOf(language, code, steps) {
	const reads = steps.flatMap((step) => step.reads ?? []);
	const writes = steps.flatMap(writtenCells);
	const read = new Set(reads.map(cellKey)).size;
	const changed = new Set(writes.map(cellKey)).size;

	if (read === 0 && changed === 0) return undefined;
	if (changed === 0) return say(language, "walk_sum_read", { code, read });
	if (read === 0) return say(language, "walk_sum_changed", { code, changed });
	return say(language, "walk_sum_read_and_changed", { code, read, changed });
}
