// Drawing lines on a canvas.

/** @import { Scene } from "./types.js" */

/** The angle of a whole circle, in radians. */
export const FULL_TURN = 2 * Math.PI;

/**
 * A halo is a wider line in the background's colour, drawn under a line to keep
 * it clear on a tile of any colour. It is this many CSS pixels wider.
 */
const HALO_WIDTH = 2.5;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} colour
 * @param {number} width
 */
export function setStroke(context, colour, width) {
	context.strokeStyle = colour;
	context.lineWidth = width;
}

/**
 * Sets the stroke to the halo of a line.
 * @param {Scene} scene
 * @param {number} lineWidth in device pixels
 * @param {number} [haloWidth] how much wider the halo is, in CSS pixels
 */
export function setHaloStroke(scene, lineWidth, haloWidth = HALO_WIDTH) {
	const { context, theme, view } = scene;
	setStroke(context, theme.background, lineWidth + haloWidth * view.unit);
}

/**
 * Strokes the current path twice: its halo, and then the line.
 * @param {Scene} scene
 * @param {string} colour
 * @param {number} lineWidth in device pixels
 * @param {number} [haloWidth] how much wider the halo is, in CSS pixels
 */
export function strokeWithHalo(scene, colour, lineWidth, haloWidth) {
	const { context } = scene;
	setHaloStroke(scene, lineWidth, haloWidth);
	context.stroke();
	setStroke(context, colour, lineWidth);
	context.stroke();
}
