// What an edit in a text box did, going by the text before and after. Keyboards
// and browsers name edits in too many ways to go by the name.

/** @import { History } from "./history.js" */

/**
 * @typedef {{ text: string, isPaste?: boolean, isComposing?: boolean }} Edit
 */

/**
 * The one stretch that differs.
 * @template {string | string[]} T
 * @param {T} before
 * @param {T} after
 */
export function difference(before, after) {
	const shorterLength = Math.min(before.length, after.length);
	let [head, tail] = [0, 0];
	while (head < shorterLength && before[head] === after[head]) head++;
	while (
		head + tail < shorterLength &&
		before.at(-1 - tail) === after.at(-1 - tail)
	)
		tail++;
	return {
		start: head,
		removed: before.length - head - tail,
		added: after.length - head - tail,
	};
}

/**
 * @param {string} before
 * @param {Edit} edit
 * @returns {"paste" | "delete" | "overtype" | "type"}
 */
export function kindOf(before, { text, isPaste, isComposing }) {
	const { removed, added } = difference(before, text);
	// Two, since one character may take two units.
	if (isPaste || (added > 2 && !isComposing)) return "paste";
	if (added === 0) return "delete";
	// An input method builds a syllable by replacing it.
	return removed > (isComposing ? 1 : 0) ? "overtype" : "type";
}

/**
 * Typing makes one step, and so does deleting. Whatever takes text away starts
 * a step, so Undo finds that text.
 * @template T
 * @param {History<T>} history
 * @param {T} next
 * @param {ReturnType<typeof kindOf>} kind
 */
export function record(history, next, kind) {
	if (kind === "paste" || kind === "overtype") history.endRun();
	history.push(
		next,
		{ paste: undefined, delete: "delete", overtype: "type", type: "type" }[
			kind
		],
	);
}
