// What the judge's log says of a test, beyond its board.

/** @import { Entry } from "../wasm/types.js" */

import { plainValue } from "../model/check-result.js";
import { reportOf } from "../model/program.js";

/**
 * Whether a board is the input of a test that was run. Any other board in a log
 * is one that the code printed.
 * @param {Entry} entry
 */
export function isLoggedTest(entry) {
	if (entry.error) return false;
	return (entry.got ?? entry.expected) !== undefined;
}

/**
 * What the log says that the code did: the value that it returned, or `threw`
 * or `hung`.
 * @param {Entry} [entry]
 * @returns {string | undefined}
 */
export function loggedAnswer(entry) {
	const { outcome, value } = reportOf(entry);
	if (outcome !== "returned") return outcome;
	return plainValue(value) || undefined;
}
