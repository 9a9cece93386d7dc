// Words what the lines of a walk's focus did to the board.

/** @import { Language } from "../../locales/format.js" */
/** @import { Walk } from "../../wasm/generated.js" */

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
	const reads = steps.flatMap((step) => step.reads ?? []);
	const writes = steps.flatMap(writtenCells);
	const read = new Set(reads.map(cellKey)).size;
	const changed = new Set(writes.map(cellKey)).size;

	if (read === 0 && changed === 0) return undefined;
	if (changed === 0) return say(language, "walk_focus_read", { read });
	if (read === 0) return say(language, "walk_focus_changed", { changed });
	return say(language, "walk_focus_read_and_changed", { read, changed });
}
