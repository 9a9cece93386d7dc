// The animated GIF, in as much detail as fits the limits of the places that
// host it.

/** @import { Snapshot } from "../player/snapshot.js" */
/** @import { Pause, Subject, Words } from "./picture.js" */

import { endMs, MOVE_MS, restMs } from "../player/pace.js";
import { loadGif } from "../wasm/gif.js";
import { Picture } from "./picture.js";
import {
	everyStep,
	playedSteps,
	remarkOn,
	roundCount,
	roundSteps,
} from "./steps.js";

/** Notion takes 5 MB, and dev.to 500 frames. */
const MAX_BYTES = 4_800_000;
const MAX_FRAMES = 499;
const SCALE = 1.75;
/**
 * In milliseconds: a frame in motion; the least delay that browsers keep to;
 * and the most that a GIF can hold.
 */
const [MOVING_MS, SHORTEST_MS, MAX_MS] = [50, 20, 600_000];

/**
 * Lists of positions, from smooth motion down to a handful of rounds.
 * @param {Subject} subject
 */
function* plans({ snapshot, speed, stretch }) {
	const { timeline } = snapshot;
	if (snapshot.walk) {
		const steps = playedSteps(snapshot, stretch);
		for (
			let count = Math.min(MAX_FRAMES, steps.length);
			count >= 1;
			count = Math.floor(count * 0.6)
		)
			yield { positions: steps.slice(0, count), isCut: count < steps.length };
		return;
	}
	const rounds = roundCount(snapshot);
	if (timeline.last < MAX_FRAMES) {
		const steps = everyStep(snapshot);
		const moves = steps.flatMap((step) => {
			const frames = timeline.puzzle.movingPhases.includes(
				timeline.stepAt(step).phase,
			)
				? Math.ceil(MOVE_MS / MOVING_MS / Math.max(1, speed))
				: 1;
			return Array.from(
				{ length: frames },
				(_, frame) => step - 1 + (frame + 1) / frames,
			);
		});
		// Motion is left out on a large full board, where each frame would repaint
		// most of it and swell the file.
		const isLight =
			timeline.puzzle.isSparse || timeline.height * timeline.width <= 200;
		if (isLight && moves.length <= MAX_FRAMES) yield { positions: moves };
		yield { positions: steps };
	}
	for (
		let count = Math.min(MAX_FRAMES - 3, rounds);
		count >= 1;
		count = Math.floor(count * 0.6)
	) {
		const positions = [...new Set([0, ...roundSteps(snapshot, count)])];
		if (positions.length <= MAX_FRAMES)
			yield { positions, thinned: { shown: count, rounds } };
	}
}

/**
 * How long each frame stays, in milliseconds. A step takes as long as in the
 * player, whether its motion is shown or not.
 * @param {Omit<Subject, "theme">} subject
 * @param {number[]} positions
 */
function delaysOf({ snapshot, language, speed }, positions) {
	const delays = positions.map((position, at) => {
		if (snapshot.walk) return snapshot.walk.timeline.restAt(language, position);
		const move = at && MOVE_MS * Math.min(1, position - positions[at - 1]);
		if (!Number.isInteger(position)) return move;
		const remark = remarkOn(snapshot, language, position);
		return (
			move +
			restMs(
				remark ?? snapshot.caption(language, position),
				remark === undefined,
			)
		);
	});
	delays[delays.length - 1] += endMs(
		delays.reduce((sum, delay) => sum + delay),
	);
	return delays.map((delay) =>
		Math.max(
			SHORTEST_MS,
			Math.min(MAX_MS, 10 * Math.round(delay / speed / 10)),
		),
	);
}

/**
 * How long the GIF will run, unless it has to be thinned.
 * @param {Omit<Subject, "theme">} subject
 */
export function gifSeconds(subject) {
	const steps = playedSteps(subject.snapshot, subject.stretch);
	if (steps.length > MAX_FRAMES) return undefined;
	return delaysOf(subject, steps).reduce((sum, delay) => sum + delay) / 1000;
}

/**
 * @param {Picture} picture
 * @param {number} position
 */
function pixelsAt(picture, position) {
	const context = picture.draw(position);
	return new Uint8Array(
		context.getImageData(0, 0, context.canvas.width, context.canvas.height).data
			.buffer,
	);
}

/**
 * Frames that between them show every colour: each phase of the first round,
 * those with marks, and the end.
 * @param {Picture} picture
 * @param {Snapshot} snapshot
 * @param {number[]} positions
 * @param {Pause} pause
 */
async function samples(
	picture,
	{ timeline: { last }, comparison, notes, step: shown, walk },
	positions,
	pause,
) {
	const marked = [
		shown,
		comparison?.opening ?? 0,
		...[...notes.marks.keys()].slice(0, 4),
	];
	const steps = [
		...new Set(
			[...(walk ? positions.slice(0, 4) : [0, 1, 2, 3]), last, ...marked].map(
				(step) => Math.min(step, last),
			),
		),
	];
	const { width, height } = picture.context.canvas;
	const bytes = new Uint8Array(steps.length * width * height * 4);
	for (const [index, step] of steps.entries()) {
		await pause(0);
		bytes.set(pixelsAt(picture, step), index * width * height * 4);
	}
	return bytes;
}

/**
 * @param {Subject} subject
 * @param {Pause} pause
 * @returns {Promise<{ blob: Blob, seconds: number, thinned?: { shown: number, rounds: number }, cutAt?: number }>}
 *   `thinned` if it has just a frame a round, or fewer; `cutAt` is the last
 *   step of a walk that had to end early
 */
export async function animatedGif(subject, pause) {
	const { GifWriter } = await loadGif();
	const { snapshot, language } = subject;
	/**
	 * In a comparison each board has its own count.
	 * @param {number} step
	 * @returns {Words}
	 */
	const words = (step) => ({
		above: snapshot.comparison ? "" : snapshot.timeline.score(language, step),
		below:
			remarkOn(snapshot, language, step) ?? snapshot.caption(language, step),
	});

	for (const { positions, thinned, isCut } of plans(subject)) {
		const delays = delaysOf(subject, positions);
		const picture = new Picture(subject, {
			scale: SCALE,
			steps: positions.filter(Number.isInteger),
			words,
		});
		const { width, height } = picture.context.canvas;
		const writer = new GifWriter(
			width,
			height,
			await samples(picture, snapshot, positions, pause),
		);
		let [size, length] = [0, 0];
		try {
			for (
				let index = 0;
				index < positions.length && size <= MAX_BYTES;
				index++
			) {
				await pause(index / positions.length);
				size = writer.add(
					pixelsAt(picture, positions[index]),
					delays[index] / 10,
				);
				length += delays[index];
			}
		} catch (error) {
			writer.free();
			throw error;
		}
		const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (writer.finish());
		const [blob, cutAt] = [
			new Blob([bytes], { type: "image/gif" }),
			isCut ? positions.at(-1) : undefined,
		];
		if (size <= MAX_BYTES)
			return { blob, seconds: length / 1000, thinned, cutAt };
	}
	throw new Error("even two frames are too large");
}
