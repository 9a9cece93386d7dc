// Helpers for lists of step numbers and line numbers.

/** @import { Bounds } from "../../player/framing.js" */

/**
 * At most `count` of the steps, at even distances. The last is among them, and so
 * is the first if there is room for two.
 * @param {number[]} steps
 * @param {number} count
 */
export function spreadEvenly(steps, count) {
	if (steps.length <= count) return steps;
	if (count === 1) return steps.slice(-1);
	const stride = (steps.length - 1) / (count - 1);
	return Array.from(
		{ length: count },
		(_, index) => steps[Math.round(index * stride)],
	);
}

/** @param {Bounds} range */
export function integersIn([first, last]) {
	return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
