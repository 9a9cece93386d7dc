// The pictures of a figure: sheets of its scenes, and an animated GIF.
//
// scenes.js chooses the steps of a sheet, and gif-plan.js the frames of a GIF.
// content.js gathers the words and the code for those steps, grid.js decides on sizes,
// and layout.js gives everything its place. None of these needs a browser. painter.js
// then paints the layout on a canvas, for the preview and for the file alike.

/** @import { Language } from "../../locales/format.js" */
/** @import { Framing } from "../../player/framing.js" */
/** @import { Snapshot } from "../../player/snapshot.js" */

import { say } from "../../locales/share.js";
import { contextOf } from "../../player/sprites.js";
import { decodeBase64 } from "../../wasm/base64.js";
import { boardsOf } from "./content.js";
import { describeGif, describeSheets } from "./describe.js";
import { encodeGif } from "./gif.js";
import { lengthOf } from "./grid.js";
import { paintBoard } from "./paint-board.js";
import { newMeasure, Painter } from "./painter.js";
import { scenesToShow } from "./scenes.js";
import { layOutSheets, MAX_SCENES } from "./sheets.js";
import { boldFont, plainFont } from "./text.js";

export { MAX_PER_ROW } from "./grid.js";
export { scenesToShow };

/**
 * @typedef {object} PictureSpec
 * @property {Snapshot} snapshot
 * @property {Framing} framing
 * @property {number} perRow how many scenes stand in a row. 0 is automatic.
 * @property {Language} language
 * @property {"light" | "dark"} theme
 * @property {number} speed that of a GIF
 */

/**
 * @typedef {object} Picture
 * @property {Blob} blob
 * @property {string} name
 * @property {string} alt
 * @property {number} width in CSS pixels
 * @property {string} [warning] tells its author of a long run, or of what was left out
 */

/** A sheet has this many pixels for each CSS pixel. */
const SHEET_SCALE = 2;
/** In device pixels. */
const THUMBNAIL_MARGIN = 2;
/** Showing a GIF's progress costs the page about as much as making a frame. */
const PROGRESS_INTERVAL_MS = 200;

/** A canvas does not wait for a font. If it does not come, the system's is used. */
export async function loadFonts() {
	const fonts = [plainFont(16), boldFont(16)];
	await Promise.allSettled(fonts.map((font) => document.fonts.load(font)));
}

/**
 * Exactly what `makePngs` saves, with its alt text. Each canvas has its CSS width in
 * `dataset.width`.
 * @param {PictureSpec} spec
 */
export function drawSheets(spec) {
	const sheets = layOutSheets(spec, newMeasure());
	const descriptions = describeSheets(spec, sheets);
	return sheets.map((layout, index) => ({
		canvas: new Painter(spec, layout, SHEET_SCALE).paintSheet(),
		alt: descriptions[index].alt,
	}));
}

/**
 * Fits a step's board in a canvas. Of a comparison, it is the compared play's.
 * @param {PictureSpec} spec
 * @param {number} step
 * @param {HTMLCanvasElement} canvas
 */
export function drawSceneThumbnail(spec, step, canvas) {
	const boards = { ...boardsOf(spec), hasCoordinates: false, hasLabels: false };
	const rowCount = lengthOf(boards.rows);
	const colCount = lengthOf(boards.cols);
	const cell = Math.min(
		(canvas.width - 2 * THUMBNAIL_MARGIN) / colCount,
		(canvas.height - 2 * THUMBNAIL_MARGIN) / rowCount,
	);
	const left = (canvas.width - colCount * cell) / 2;
	const top = (canvas.height - rowCount * cell) / 2;
	const [frame] = spec.snapshot.frames(step);
	const theme = spec.snapshot.coloursIn(spec.theme);
	const place = { boards, cell, left, top, scale: 1 };
	paintBoard(contextOf(canvas), frame, theme, place);
}

/**
 * The names and the alt texts that the pictures will have, without painting them.
 * @param {PictureSpec} spec
 * @param {"png" | "gif"} fileType
 */
export function describePictures(spec, fileType) {
	if (fileType === "gif") return [describeGif(spec)];
	return describeSheets(spec, layOutSheets(spec, newMeasure()));
}

/**
 * @param {PictureSpec} spec
 * @returns {Promise<Picture[]>}
 */
export async function makePngs(spec) {
	await loadFonts();
	const sheets = layOutSheets(spec, newMeasure());
	const descriptions = describeSheets(spec, sheets);
	const count = scenesToShow(spec.snapshot, spec.framing).length;
	const warning =
		count > MAX_SCENES
			? say(spec.language, "scenes_dropped", { shown: MAX_SCENES, count })
			: undefined;

	const pictures = [];
	for (const [index, layout] of sheets.entries()) {
		await nextTask();
		const canvas = new Painter(spec, layout, SHEET_SCALE).paintSheet();
		const blob = toPng(canvas);
		pictures.push({
			...descriptions[index],
			blob,
			width: layout.width,
			warning,
		});
	}
	return pictures;
}

/**
 * @param {PictureSpec} spec
 * @param {{ signal?: AbortSignal, onProgress?: (share: number) => void }} [options]
 */
export async function makeGif(spec, { signal, onProgress } = {}) {
	await loadFonts();
	let nextReportTime = 0;
	return encodeGif(spec, async (share) => {
		if (!signal?.aborted && performance.now() >= nextReportTime) {
			onProgress?.(share);
			nextReportTime = performance.now() + PROGRESS_INTERVAL_MS;
		}
		await nextTask();
		signal?.throwIfAborted();
	});
}

/**
 * Not with `toBlob`, which Chromium runs only when it finds the page idle. That can
 * hold each sheet up for a second.
 * @param {HTMLCanvasElement} canvas
 */
function toPng(canvas) {
	const [, base64] = canvas.toDataURL().split(",");
	if (!base64) throw new Error("the canvas gave no picture");
	return new Blob([decodeBase64(base64)], { type: "image/png" });
}

/** Not a timer, which a tab in the background slows to one a second. */
function nextTask() {
	return new Promise((resolve) => {
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = resolve;
		port2.postMessage(null);
	});
}
