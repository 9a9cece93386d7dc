// A walk's focus is the code that did the job that failed. This file finds its
// steps and its lines.

/** @import { Focus, Walk } from "../../wasm/generated.js" */

/** @param {Walk} walk */
export function spanOfFocus({ focus }) {
	if (!focus?.steps) return undefined;
	const [first, last] = focus.steps;
	return { first, last };
}

/**
 * The focus's last step, on which the board shows what came out wrong. There is
 * none if the walk has no focus, or its focus has only lines.
 * @param {Walk} walk
 */
export function focusEndOf(walk) {
	return spanOfFocus(walk)?.last;
}

/**
 * @param {Focus | null | undefined} focus
 * @param {number} line
 */
export function isFocusLine(focus, line) {
	const ranges = focus?.lines ?? [];
	return ranges.some(([first, last]) => first <= line && line <= last);
}
