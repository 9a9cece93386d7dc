// Arithmetic that JavaScript lacks.

/**
 * `value`, moved into the range. If the range is empty, `min` wins.
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function clamp(value, min, max) {
	return Math.max(min, Math.min(max, value));
}

/**
 * The number that lies a share of the way from one number to another.
 * @param {number} from
 * @param {number} to
 * @param {number} share from 0 to 1
 */
export function interpolate(from, to, share) {
	return from + (to - from) * share;
}

/**
 * Sorted, with no number twice.
 * @param {number[]} numbers
 */
export function sortedUnique(numbers) {
	return [...new Set(numbers)].sort((a, b) => a - b);
}
