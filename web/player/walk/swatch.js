// Draws a small sample of a sign, for the legend of the player or of a picture.

/** @import { Theme } from "../../puzzles/types.js" */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} sign that of a legend's entry
 * @param {Theme} theme
 * @param {{ x: number, y: number, size: number }} box a square, in the canvas's
 *   pixels. It is meant to be 16 CSS pixels wide.
 */
export function drawSwatch(context, sign, theme, { x, y, size }) {
	const radius = sign === "read" ? size / 2 : 0;
	context.strokeStyle = sign === "read" ? theme.accent : theme.text;
	context.lineWidth = size / 8;
	context.beginPath();
	context.roundRect(
		x + size / 8,
		y + size / 8,
		size * 0.75,
		size * 0.75,
		radius,
	);
	context.stroke();
}
