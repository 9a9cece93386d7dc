// Draws a frame. The player, the editor and the exported pictures all come
// through here.

/** @import { Frame, Scene, Theme } from "../puzzles/types.js" */
/** @import { View } from "../puzzles/view.js" */

import { EMPTY } from "../puzzles/grid.js";
import { isRaising } from "../puzzles/tiles.js";
import { cellAt, centreOf, MARGIN } from "../puzzles/view.js";
import { drawRaised } from "./draw-raised.js";
import { drawTiles } from "./draw-tiles.js";
import { sprite } from "./sprites.js";
import { FONT } from "./theme.js";

/**
 * In CSS pixels. Smaller empty cells are one ground, with a line at each
 * number.
 */
const MIN_SLOT_SIZE = 10;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 * @param {Theme} theme
 * @param {View} view
 * @param {number[]} [cursor] a cell to point out
 */
export function draw(context, frame, theme, view, cursor) {
	const scene = { context, frame, theme, view };
	const { left, top, right, bottom, unit, cell } = view;
	context.fillStyle = theme.background;
	context.fillRect(0, 0, context.canvas.width, context.canvas.height);
	drawGround(scene, cursor);

	context.save();
	const spill =
		(frame.puzzle.isSparse && cell < 2 * MARGIN * unit
			? MARGIN
			: cell < 24 * unit
				? 1
				: 6) * unit;
	context.beginPath();
	context.rect(
		left - spill,
		top - spill,
		right - left + 2 * spill,
		bottom - top + 2 * spill,
	);
	context.clip();
	context.lineCap = context.lineJoin = "round";
	drawTiles(scene);
	frame.puzzle.drawOverTiles(scene);
	frame.overlay?.(scene);
	if (cursor) {
		context.globalAlpha = 1;
		context.strokeStyle = theme.text;
		context.lineWidth = 2 * unit;
		context.beginPath();
		context.roundRect(
			view.x + cursor[1] * cell,
			view.y + cursor[0] * cell,
			cell,
			cell,
			cell * 0.2,
		);
		context.stroke();
	}
	context.restore();
	if (isRaising(scene)) drawRaised(scene);
}

/**
 * The board, its lines and its coordinates.
 * @param {Scene} scene
 * @param {number[]} [cursor]
 */
function drawGround({ context, frame, theme, view }, cursor) {
	const { left, top, right, bottom, unit, cell } = view;
	const slots =
		cell >= MIN_SLOT_SIZE * unit &&
		context.createPattern(sprite(EMPTY, theme.board, cell), "repeat");
	if (slots) slots.setTransform({ e: view.x, f: view.y });
	context.fillStyle = slots || theme.board;
	context.fillRect(left, top, right - left, bottom - top);

	const every =
		[1, 2, 5, 10, 20, 50, 100].find(
			(step) => step * cell >= (step > 2 ? 28 : 17) * unit,
		) ?? 250;
	const [first, last] = [
		cellAt(view, left, top),
		cellAt(view, right - 1, bottom - 1),
	];
	const thickness = Math.max(1, Math.round(unit));
	context.textBaseline = "middle";
	for (const axis of [0, 1]) {
		context.textAlign = axis ? "center" : "right";
		for (let index = first[axis]; index <= last[axis]; index++) {
			const [x, y] = centreOf(view, [index, index]);
			const isNumbered = index % every === 0;
			if (index > first[axis] && isNumbered && !slots) {
				context.fillStyle = theme.line;
				if (axis)
					context.fillRect(
						Math.round(x - cell / 2),
						top,
						thickness,
						bottom - top,
					);
				else
					context.fillRect(
						left,
						Math.round(y - cell / 2),
						right - left,
						thickness,
					);
			}
			if (
				isNumbered &&
				!frame.hidesCoordinates &&
				(axis ? x >= left && x <= right : y >= top && y <= bottom)
			) {
				const isPointed = cursor?.[axis] === index;
				context.font = `${isPointed ? 700 : 400} ${11 * unit}px ${FONT}`;
				context.fillStyle = isPointed ? theme.text : theme.muted;
				context.fillText(
					String(index),
					axis ? x : left - 5 * unit,
					axis ? top - 12 * unit : y,
				);
			}
		}
	}
}
