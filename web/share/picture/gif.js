// Encodes the animated GIF, in as much detail as fits the places that host it.

/** @import { GifFrame, GifPlan } from "./gif-plan.js" */
/** @import { Picture, PictureSpec } from "./index.js" */

import { say } from "../../locales/share.js";
import { sortedUnique } from "../../puzzles/numbers.js";
import { loadGif } from "../../wasm/gif.js";
import { contentOfGif } from "./content.js";
import { describeGif } from "./describe.js";
import { gifPlans, totalMs } from "./gif-plan.js";
import { chooseGrid, lengthOf } from "./grid.js";
import { layOutPicture } from "./layout.js";
import { newMeasure, Painter } from "./painter.js";
import { spreadEvenly } from "./steps.js";

/**
 * Reports progress from 0 to 1, lets the page breathe, and throws if the work was
 * cancelled.
 * @typedef {(progress: number) => Promise<void>} Pause
 */

/** Notion takes 5 MB. */
const MAX_BYTES = 4_800_000;
/** Few readers wait for the end of a longer GIF, so its author is told. */
const LONG_SECONDS = 60;
/** A board with more cells changes so many pixels that its GIF is made less sharp. */
const MAX_CELLS_OF_SHARP_GIF = 200;
const SHARP_SCALE = 2;
const LARGE_BOARD_SCALE = 1.2;
/** The palette comes from this many frames of each kind. */
const SAMPLE_COUNT = 4;

/**
 * @param {PictureSpec} spec
 * @param {Pause} pause
 * @returns {Promise<Picture>}
 */
export async function encodeGif(spec, pause) {
	for (const plan of gifPlans(spec)) {
		const painter = painterOfGif(spec, plan.frames);
		const blob = await encodeFrames(spec, painter, plan.frames, pause);
		if (!blob) continue;
		const width = Number(painter.context.canvas.dataset.width);
		return {
			...describeGif(spec),
			blob,
			width,
			warning: warningOf(spec, plan),
		};
	}
	throw new Error("the smallest plan of a GIF is still too large");
}

/**
 * @param {PictureSpec} spec
 * @param {GifFrame[]} frames
 */
function painterOfGif(spec, frames) {
	const content = contentOfGif(spec, frames);
	const measure = newMeasure();
	const grid = chooseGrid(content, 1, measure);
	const { rows, cols } = content.boards;
	const isLarge = lengthOf(rows) * lengthOf(cols) > MAX_CELLS_OF_SHARP_GIF;
	const scale = isLarge ? LARGE_BOARD_SCALE : SHARP_SCALE;
	return new Painter(spec, layOutPicture(content, grid, measure), scale);
}

/**
 * @param {PictureSpec} spec
 * @param {Painter} painter
 * @param {GifFrame[]} frames
 * @param {Pause} pause
 * @returns {Promise<Blob | undefined>} none if it would be too large
 */
async function encodeFrames(spec, painter, frames, pause) {
	const { GifWriter } = await loadGif();
	const { width, height } = painter.context.canvas;
	const samples = await samplePixels(spec, painter, frames, pause);
	const writer = new GifWriter(width, height, samples);
	let size = 0;
	try {
		for (const [index, { position, ms }] of frames.entries()) {
			await pause(index / frames.length);
			size = writer.add(pixelsAt(painter, position), ms / 10);
			if (size > MAX_BYTES) break;
		}
	} catch (error) {
		writer.free();
		throw error;
	}
	const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (writer.finish());
	if (size > MAX_BYTES) return undefined;
	return new Blob([bytes], { type: "image/gif" });
}

/**
 * Frames that between them show every colour: the first few, which have each phase of
 * a round, some later ones, and those with marks or a comparison's outlines.
 * @param {PictureSpec} spec
 * @param {Painter} painter
 * @param {GifFrame[]} frames
 * @param {Pause} pause
 */
async function samplePixels({ snapshot }, painter, frames, pause) {
	const steps = frames.map(({ position }) => position).filter(Number.isInteger);
	const marked = steps.filter((step) => snapshot.notes.marks.has(step));
	const outlined = steps.filter(
		(step) => step === snapshot.comparison?.opening || snapshot.pointedAt(step),
	);
	const sampled = sortedUnique([
		...steps.slice(0, SAMPLE_COUNT),
		...spreadEvenly(steps, SAMPLE_COUNT),
		...spreadEvenly(marked, SAMPLE_COUNT),
		...outlined,
	]);
	const { width, height } = painter.context.canvas;
	const frameLength = width * height * 4;
	const bytes = new Uint8Array(sampled.length * frameLength);
	for (const [index, step] of sampled.entries()) {
		await pause(0);
		bytes.set(pixelsAt(painter, step), index * frameLength);
	}
	return bytes;
}

/**
 * @param {Painter} painter
 * @param {number} position
 */
function pixelsAt(painter, position) {
	const { width, height } = painter.paintFrame(position);
	const { data } = painter.context.getImageData(0, 0, width, height);
	return new Uint8Array(data.buffer);
}

/**
 * Tells of a long run, and of what was left out.
 * @param {PictureSpec} spec
 * @param {GifPlan} plan
 */
function warningOf({ language }, { frames, thinned, cutAt }) {
	const sentences = [];
	const seconds = Math.floor(totalMs(frames) / 1000);
	if (seconds >= LONG_SECONDS) {
		const length = { minutes: Math.floor(seconds / 60), seconds: seconds % 60 };
		sentences.push(say(language, "gif_length", length));
	}
	if (thinned) {
		const lacksRounds = thinned.shown < thinned.rounds;
		const key = lacksRounds ? "rounds_dropped" : "steps_dropped";
		sentences.push(say(language, key, thinned));
	}
	if (cutAt !== undefined) {
		sentences.push(say(language, "gif_cut", { step: cutAt }));
	}
	return sentences.join(" ") || undefined;
}
