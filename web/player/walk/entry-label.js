// The names of a walk's rounds, calls and loops, for the lists that offer them.

/** @import { Language } from "../../locales/format.js" */
/** @import { Entry } from "./call-tree.js" */

import { say } from "../../locales/player.js";
import { textOfCall } from "./calls.js";

/**
 * As in "Round 2", "col(0, 0, 2)" or "for r in range(m)".
 * @param {Language} language
 * @param {Entry} entry
 * @param {string[]} lines the listing
 */
export function labelOf(language, entry, lines) {
	switch (entry.kind) {
		case "round":
			return say(language, "calls_round", { round: entry.round });
		case "rest":
			return say(language, "calls_rest", { round: entry.round });
		case "page":
			return say(language, "calls_page", { from: entry.from, to: entry.to });
		case "call":
			return textOfCall(entry.call);
		case "loop":
			return headerOf(lines[entry.line - 1] ?? "");
	}
}

/**
 * A loop's line, without the colon or the brace that opens its body.
 * @param {string} line
 */
export function headerOf(line) {
	return line.trim().replace(/[:{]$/, "").trimEnd();
}
