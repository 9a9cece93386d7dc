// What an edit in a text box did, going by the text before and after. Keyboards
// and browsers name edits in too many ways to go by the name.

/** @import { Grouping } from "./history.js" */

/**
 * @typedef {object} Edit
 * @property {string} text all of it, after the edit
 * @property {boolean} [isPaste]
 * @property {boolean} [isComposing] whether an input method is building a syllable
 */

/** @typedef {"paste" | "delete" | "overtype" | "type"} EditKind */

/** In UTF-16 units, of which one character may take two. */
export const MAX_KEYSTROKE_LENGTH = 2;

/**
 * The one stretch in which two texts, or two lists, differ: where it starts, and
 * how long it is in each.
 * @template {string | string[]} T
 * @param {T} before
 * @param {T} after
 */
export function difference(before, after) {
	const shorterLength = Math.min(before.length, after.length);
	let head = 0;
	while (head < shorterLength && before[head] === after[head]) head++;

	let tail = 0;
	const maxTail = shorterLength - head;
	while (tail < maxTail && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

	return {
		start: head,
		removed: before.length - head - tail,
		added: after.length - head - tail,
	};
}

/**
 * @param {string} before
 * @param {Edit} edit
 * @returns {EditKind}
 */
export function kindOf(before, { text, isPaste, isComposing }) {
	const { removed, added } = difference(before, text);
	if (isPaste) return "paste";
	if (added > MAX_KEYSTROKE_LENGTH && !isComposing) return "paste";
	if (added === 0) return "delete";
	// An input method builds a syllable by replacing it.
	const maxRemovedByTyping = isComposing ? 1 : 0;
	return removed > maxRemovedByTyping ? "overtype" : "type";
}

/**
 * How an edit joins the steps of Undo. Typing is one group, and deleting another.
 * Any edit that takes text away after typing starts a step, so Undo finds that text.
 * @param {EditKind} kind
 * @returns {Grouping}
 */
export function groupingOf(kind) {
	switch (kind) {
		case "paste":
			return {};
		case "overtype":
			return { group: "type", startsStep: true };
		default:
			return { group: kind };
	}
}
