// PNG pictures: one step, or sheets of several.

/** @import { Pause, Subject } from "./picture.js" */

import { newContext } from "../player/sprites.js";
import { COLUMN, Picture } from "./picture.js";
import { labelOf, remarkOn } from "./steps.js";

const SCALE = 4;
/** Between panels, for an arrow. */
const GAP = 14;
/** In pixels. iOS draws nothing on a canvas with a longer side. */
const TALLEST_SHEET = 4096;
/**
 * Enough for one step of each of the 225 rounds that the judge's largest board
 * can have.
 */
export const MAX_PANELS = 240;

/**
 * @param {CanvasRenderingContext2D} context
 * @returns {Promise<Blob>}
 */
function toPng({ canvas }) {
	return new Promise((resolve, reject) =>
		canvas.toBlob((blob) =>
			blob ? resolve(blob) : reject(new Error("toBlob gave nothing")),
		),
	);
}

/**
 * The step that the player shows.
 * @param {Subject} subject
 */
export function stepPng(subject) {
	const { snapshot, language } = subject;
	const above =
		snapshot.authorsCaption(snapshot.step) === undefined
			? snapshot.sentenceAt(language, snapshot.step)
			: undefined;
	const words = () => ({
		above,
		below: snapshot.caption(language, snapshot.step),
	});
	return toPng(
		new Picture(subject, { scale: SCALE, steps: [snapshot.step], words }).draw(
			snapshot.step,
		),
	);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {boolean} pointsDown
 */
function drawArrow(context, x, y, pointsDown) {
	context.setTransform(SCALE, 0, 0, SCALE, x, y);
	context.rotate(pointsDown ? Math.PI / 2 : 0);
	context.stroke(new Path2D("M-4.5 0h9m-4-4 4 4-4 4"));
	context.resetTransform();
}

/** @typedef {{ steps: number[], height: number }} Row */

/** @param {Row[]} rows */
const heightOf = (rows) => rows.reduce((sum, { height }) => sum + height, 0);

/**
 * As few sheets as hold the rows, and of about one height, so that the last is
 * not left with one.
 * @param {Row[]} rows
 */
function shareOut(rows) {
	/** @param {number} tallest */
	function fill(tallest) {
		const sheets = [[rows[0]]];
		for (const row of rows.slice(1)) {
			const last = sheets[sheets.length - 1];
			if (heightOf(last) + row.height > tallest) sheets.push([row]);
			else last.push(row);
		}
		return sheets;
	}
	const { length } = fill(TALLEST_SHEET);
	for (let tallest = heightOf(rows) / length; ; tallest *= 1.02) {
		const sheets = fill(Math.min(tallest, TALLEST_SHEET));
		if (sheets.length === length) return sheets;
	}
}

/**
 * @param {Subject} subject
 * @param {number[]} steps
 * @param {number} columns 0 to let the board decide. Two plays side by side
 *   fill a row by themselves
 * @param {Pause} pause
 * @returns {Promise<{ blob: Blob, steps: number[] }[]>}
 */
export async function sheetPngs(subject, steps, columns, pause) {
	const { snapshot, language, theme } = subject;
	const { comparison, timeline } = snapshot;
	const fitsThree = timeline.width <= 6 && ![2, 4].includes(steps.length);
	const across =
		comparison || snapshot.walk
			? 1
			: Math.min(steps.length, columns || (fitsThree ? 3 : 2));
	// Each panel has room for an arrow before it, so that one can lead into a new
	// row too.
	const gap = across > 1 ? GAP : 0;
	const width = (COLUMN - gap / 2) / across - gap;
	/** @param {number} step */
	function words(step) {
		const label =
			snapshot.walk || snapshot.pointedAt(step)
				? snapshot.caption(language, step)
				: labelOf(snapshot, language, step);
		return { below: remarkOn(snapshot, language, step) ?? label };
	}
	const picture = new Picture(subject, { scale: SCALE, steps, words, width });
	const between = across > 1 ? 0 : GAP * SCALE;
	const rows = Array.from(
		{ length: Math.ceil(steps.length / across) },
		(_, row) => {
			const own = steps.slice(row * across, (row + 1) * across);
			return { steps: own, height: picture.heightOf(own) + between };
		},
	);

	const sheets = [];
	for (const own of shareOut(rows)) {
		const sheet = newContext(COLUMN * SCALE, heightOf(own) - between);
		Object.assign(sheet, {
			fillStyle: theme.background,
			strokeStyle: theme.muted,
			lineWidth: 1.6,
			lineCap: "round",
			lineJoin: "round",
		});
		sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
		let y = 0;
		for (const row of own) {
			for (const [column, step] of row.steps.entries()) {
				await pause(steps.indexOf(step) / steps.length);
				const x = Math.round((column * (width + gap) + gap) * SCALE);
				sheet.drawImage(picture.draw(step).canvas, x, y);
				if (across > 1 && step !== steps[0])
					drawArrow(sheet, x - (gap * SCALE) / 2, y + picture.middle, false);
				if (across === 1 && y > 0)
					drawArrow(sheet, sheet.canvas.width / 2, y - between / 2, true);
			}
			y += row.height;
		}
		sheets.push({
			blob: await toPng(sheet),
			steps: own.flatMap((row) => row.steps),
		});
	}
	return sheets;
}
