// Which part of a subject a figure shows: a range of steps, some scenes within it, and
// which things to leave out. A picture, a GIF and a live player all keep to it.

/** The things that a figure can hide. `right` is the right board of a comparison. */
export const PARTS = /** @type {const} */ ([
	"code",
	"variables",
	"coordinates",
	"right",
]);

/** @typedef {typeof PARTS[number]} Part */

/** @typedef {[first: number, last: number]} Bounds both ends are included */

/**
 * @typedef {object} Framing
 * @property {Bounds} [range] of steps. None is all of them.
 * @property {number[]} [scenes] the steps that matter, in ascending order
 * @property {Part[]} [hide]
 * @property {{ rows: Bounds, cols: Bounds }} [crop] counted from 0. None is the whole
 *   board.
 */

/**
 * The steps that a figure may show.
 * @param {Framing} framing
 * @param {number} lastStep that of the subject, which may be shorter than the range
 * @returns {Bounds}
 */
export function rangeOf({ range }, lastStep) {
	if (!range) return [0, lastStep];
	return [Math.min(range[0], lastStep), Math.min(range[1], lastStep)];
}

/**
 * @param {Framing} framing
 * @param {number} step
 */
export function isInRange({ range }, step) {
	return !range || isBetween(range, step);
}

/**
 * @param {Bounds} bounds
 * @param {number} value
 */
export function isBetween([first, last], value) {
	return first <= value && value <= last;
}

/**
 * The scenes that lie in the range.
 * @param {Framing} framing
 * @param {number} lastStep
 */
export function scenesOf(framing, lastStep) {
	const range = rangeOf(framing, lastStep);
	const scenes = framing.scenes ?? [];
	return scenes.filter((step) => isBetween(range, step));
}

/**
 * Whether playing goes from scene to scene. A lone scene would leave it nowhere to
 * go, so then it stops on every step.
 * @param {number[]} scenes
 */
export function stopsOnScenes(scenes) {
	return scenes.length > 1;
}

/**
 * @param {Framing} framing
 * @param {Part} part
 */
export function isHidden({ hide }, part) {
	return hide?.includes(part) ?? false;
}

/**
 * The part of the crop that is on the board, or nothing if there is no such part.
 * @param {Framing} framing
 * @param {{ height: number, width: number }} board
 * @returns {Framing["crop"]}
 */
export function cropOf({ crop }, { height, width }) {
	if (!crop) return undefined;
	const { rows, cols } = crop;
	if (rows[0] >= height || cols[0] >= width) return undefined;
	return {
		rows: [rows[0], Math.min(rows[1], height - 1)],
		cols: [cols[0], Math.min(cols[1], width - 1)],
	};
}
