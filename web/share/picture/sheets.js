// Shares a figure's scenes out among sheets.

/** @import { PictureSpec } from "./index.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Measure } from "./text.js" */

import { contentOfSheet } from "./content.js";
import { chooseGrid } from "./grid.js";
import { layOutPicture } from "./layout.js";
import { scenesToShow } from "./scenes.js";

/** In CSS pixels. A canvas has twice as many, and iOS draws nothing on one over 4096. */
const MAX_HEIGHT = 2048;
/** Enough for the 225 rounds that the judge's largest board can have. */
export const MAX_SCENES = 240;
/** The search for the most even height of sheets goes in strides of this length. */
const HEIGHT_STRIDE = 16;

/**
 * @param {PictureSpec} spec
 * @param {Measure} measure
 * @returns {Layout[]}
 */
export function layOutSheets(spec, measure) {
	const steps = scenesToShow(spec.snapshot, spec.framing).slice(0, MAX_SCENES);
	const content = contentOfSheet(spec, steps);
	const grid = chooseGrid(content, spec.perRow, measure);
	const whole = layOutPicture(content, grid, measure);
	if (whole.height <= MAX_HEIGHT) return [whole];

	const footerHeight = whole.height - heightOf(whole.rows);
	const room = Math.max(MAX_HEIGHT / 2, MAX_HEIGHT - footerHeight);
	return splitEvenly(whole.rows, room).map((rows) => {
		const panels = rows.flatMap((row) => row.panels);
		const ownSteps = panels.map(({ panel }) => panel.step);
		return layOutPicture(contentOfSheet(spec, ownSteps, steps), grid, measure);
	});
}

/**
 * As few sheets as hold the rows, and of about one height, so that the last is not
 * left with a single row.
 * @param {Layout["rows"]} rows
 * @param {number} room the height of a sheet
 */
function splitEvenly(rows, room) {
	const fewest = splitGreedily(rows, room);
	const meanHeight = heightOf(rows) / fewest.length;
	for (let height = meanHeight; height < room; height += HEIGHT_STRIDE) {
		const sheets = splitGreedily(rows, height);
		if (sheets.length === fewest.length) return sheets;
	}
	return fewest;
}

/**
 * Fills each sheet with as many rows as fit, before it starts the next.
 * @param {Layout["rows"]} rows
 * @param {number} room the height of a sheet
 */
function splitGreedily(rows, room) {
	/** @type {Layout["rows"][]} */
	const sheets = [];
	for (const row of rows) {
		const sheet = sheets.at(-1);
		if (sheet && heightOf(sheet) + row.height <= room) sheet.push(row);
		else sheets.push([row]);
	}
	return sheets;
}

/** @param {Layout["rows"]} rows */
function heightOf(rows) {
	return rows.reduce((sum, { height }) => sum + height, 0);
}
