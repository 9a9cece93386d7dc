// Which frames a GIF has, and how long each stays.

/** @import { Bounds, Framing } from "../../player/framing.js" */
/** @import { Snapshot } from "../../player/snapshot.js" */
/** @import { WalkReplay } from "../../player/walk/replay.js" */
/** @import { PictureSpec } from "./index.js" */

import { rangeOf, scenesOf, stopsOnScenes } from "../../player/framing.js";
import {
	endMs,
	MAX_PASSAGE_MS,
	MIN_SCENE_REST_MS,
	MOVE_MS,
	PASSING_STEP_MS,
	restMs,
} from "../../player/pace.js";
import { sortedUnique } from "../../puzzles/numbers.js";
import { fullCaption, hasRemark } from "./captions.js";
import { keyStepOf, roundSteps, stepOfEachRound } from "./scenes.js";
import { integersIn, spreadEvenly } from "./steps.js";

/**
 * @typedef {object} GifFrame
 * @property {number} position a step, with a fraction while tiles move
 * @property {boolean} hasCaption that of the step that it shows or leads to
 * @property {number} ms how long it stays
 */

/**
 * @typedef {object} GifPlan
 * @property {GifFrame[]} frames
 * @property {{ shown: number, rounds: number }} [thinned] if it has only a frame
 *   for each round, or fewer
 * @property {number} [cutAt] its last step, if that is short of the range's
 */

/** dev.to takes 500 frames. */
const MAX_FRAMES = 499;
/** Each plan keeps this share of the frames of one that was too large. */
const SHRINKING = 0.6;

const MOTION_FRAME_MS = 50;
/** Browsers do not keep to a shorter delay, and a GIF cannot hold a longer one. */
const MIN_FRAME_MS = 20;
const MAX_FRAME_MS = 600_000;

/** Between two scenes, a GIF has a frame for only this many steps. */
const MAX_PASSING_STEPS = Math.floor(MAX_PASSAGE_MS / PASSING_STEP_MS);

/** With no range, a walk is shown whole if playing stops no more often than this. */
const MAX_STOPS_OF_WHOLE = 60;
/** A longer walk is shown for this many stops. */
const STOPS_OF_PART = 24;
/** Of those, this many come before the board first changes. */
const STOPS_BEFORE_WRITE = 18;

/** On a larger full board, each frame of motion would repaint most of the picture. */
const MAX_CELLS_IN_MOTION = 200;

/**
 * The steps that a GIF covers: the figure's range, or a sensible part of a long walk.
 * @param {Snapshot} snapshot
 * @param {Framing} framing
 * @returns {Bounds}
 */
export function gifRange(snapshot, framing) {
	const { walk, timeline } = snapshot;
	const range = rangeOf(framing, timeline.last);
	if (framing.range || !walk) return range;
	const scenes = scenesOf(framing, timeline.last);
	if (stopsOnScenes(scenes)) return [scenes[0], scenes[scenes.length - 1]];

	const stops = stopsIn(snapshot, range);
	if (stops.length <= MAX_STOPS_OF_WHOLE) return range;

	const keyStep = scenes[0] ?? keyStepOf(snapshot);
	if (keyStep !== undefined) return partEndingOn(keyStep, stops);

	const endOfFirstRound = timeline.stepAfter(1);
	const inFirstRound = stops.filter((step) => step < endOfFirstRound);
	if (inFirstRound.length <= MAX_STOPS_OF_WHOLE) return [0, endOfFirstRound];
	return partAroundFirstWrite(walk, stops);
}

/**
 * The stops that lead up to a step.
 * @param {number} lastStep
 * @param {number[]} stops
 * @returns {Bounds}
 */
function partEndingOn(lastStep, stops) {
	const before = stops.filter((step) => step < lastStep);
	return [before.at(-STOPS_OF_PART) ?? 0, lastStep];
}

/**
 * The stops that show how a walk first changes its board.
 * @param {WalkReplay} walk
 * @param {number[]} stops
 * @returns {Bounds}
 */
function partAroundFirstWrite(walk, stops) {
	const write = stops.findIndex((step) => walk.data.steps[step - 1]?.writes);
	const start = Math.max(0, write - STOPS_BEFORE_WRITE);
	const part = stops.slice(start, start + STOPS_OF_PART);
	return [part[0], part[part.length - 1]];
}

/**
 * Plans in order of detail, from smooth motion down to a handful of frames.
 * @param {PictureSpec} spec
 * @returns {Generator<GifPlan>}
 */
export function* gifPlans(spec) {
	const { snapshot, framing, speed } = spec;
	const range = gifRange(snapshot, framing);
	const scenes = scenesOf(framing, snapshot.timeline.last);
	let plans = plansOfRounds(spec, range);
	if (stopsOnScenes(scenes)) plans = plansOfScenes(spec, range, scenes);
	else if (snapshot.walk) plans = plansOfWalk(spec, range);

	for (const plan of plans) {
		if (plan.frames.length > MAX_FRAMES) continue;
		yield { ...plan, frames: paced(plan.frames, speed) };
	}
}

/** @param {GifFrame[]} frames */
export function totalMs(frames) {
	return frames.reduce((sum, { ms }) => sum + ms, 0);
}

/**
 * @param {PictureSpec} spec
 * @param {Bounds} range
 * @returns {Generator<GifPlan>}
 */
function* plansOfRounds(spec, range) {
	const { snapshot } = spec;
	if (range[1] - range[0] < MAX_FRAMES) {
		const frames = restingFrames(spec, integersIn(range));
		yield { frames: withMotion(spec, frames) };
		yield { frames };
	}
	const rounds = stepOfEachRound(snapshot, range).length;
	// The range's two ends and a comparison's opening take frames too.
	for (const shown of shrinkingCounts(Math.min(rounds, MAX_FRAMES - 3))) {
		const steps = sortedUnique([
			range[0],
			...roundSteps(snapshot, range, shown),
		]);
		yield { frames: restingFrames(spec, steps), thinned: { shown, rounds } };
	}
}

/**
 * @param {PictureSpec} spec
 * @param {Bounds} range
 * @returns {Generator<GifPlan>}
 */
function* plansOfWalk(spec, range) {
	const stops = stopsIn(spec.snapshot, range);
	const frames = restingFrames(spec, stops.slice(0, MAX_FRAMES));
	if (stops.length <= MAX_FRAMES) yield { frames: withMotion(spec, frames) };
	yield* cutShorter(frames, range[1]);
}

/**
 * The steps between scenes have no caption. Their own would pass too quickly to be
 * read, and a scene's would not be true of them.
 * @param {PictureSpec} spec
 * @param {Bounds} range
 * @param {number[]} scenes
 * @returns {Generator<GifPlan>}
 */
function* plansOfScenes(spec, range, scenes) {
	const { snapshot, language } = spec;
	const stops = stopsIn(snapshot, range);
	const rests = sortedUnique([...scenes, range[1]]).map((step) => {
		const readingMs = restMs(fullCaption(snapshot, language, step), false);
		const ms = Math.max(MIN_SCENE_REST_MS, readingMs);
		return { position: step, hasCaption: true, ms };
	});

	/** @param {number} maxPassing */
	function withPassingSteps(maxPassing) {
		return rests.flatMap((rest, index) => {
			const previous = rests[index - 1]?.position ?? -1;
			const between = stops.filter(
				(step) => previous < step && step < rest.position,
			);
			const passing = spreadEvenly(between, maxPassing).map((position) => ({
				position,
				hasCaption: false,
				ms: PASSING_STEP_MS,
			}));
			return [...passing, rest];
		});
	}

	yield { frames: withMotion(spec, withPassingSteps(MAX_PASSING_STEPS)) };
	for (const count of shrinkingCounts(MAX_PASSING_STEPS)) {
		yield { frames: withPassingSteps(count) };
	}
	yield* cutShorter(rests.slice(0, MAX_FRAMES), range[1]);
}

/**
 * The frames, and then ever fewer of the first ones.
 * @param {GifFrame[]} frames
 * @param {number} lastStep that of the range
 * @returns {Generator<GifPlan>}
 */
function* cutShorter(frames, lastStep) {
	for (const count of shrinkingCounts(frames.length)) {
		const { position } = frames[count - 1];
		const cutAt = position < lastStep ? position : undefined;
		yield { frames: frames.slice(0, count), cutAt };
	}
}

/** @param {number} most */
function* shrinkingCounts(most) {
	for (let count = most; count >= 1; count = Math.floor(count * SHRINKING)) {
		yield count;
	}
}

/**
 * The steps at which playing stops, and the range's two ends.
 * @param {Snapshot} snapshot
 * @param {Bounds} range
 */
function stopsIn({ walk }, range) {
	const steps = integersIn(range);
	if (!walk) return steps;
	const [first, last] = range;
	return steps.filter(
		(step) => step === first || step === last || walk.timeline.isStop(step),
	);
}

/**
 * A frame for each step, which takes as long as the step does in the player.
 * @param {PictureSpec} spec
 * @param {number[]} steps
 * @returns {GifFrame[]}
 */
function restingFrames({ snapshot, language }, steps) {
	return steps.map((step, index) => {
		const frame = { position: step, hasCaption: true };
		const { walk } = snapshot;
		if (walk) return { ...frame, ms: walk.timeline.restAt(language, step) };
		const caption = fullCaption(snapshot, language, step);
		const moveMs = index > 0 ? MOVE_MS : 0;
		const isRoutine = !hasRemark(snapshot, step);
		return { ...frame, ms: moveMs + restMs(caption, isRoutine) };
	});
}

/**
 * Adds the frames in which tiles move. They take their time from the step that they
 * lead to, but never more than half of it.
 * @param {PictureSpec} spec
 * @param {GifFrame[]} frames
 */
function withMotion({ snapshot, speed }, frames) {
	const { puzzle, height, width } = snapshot.timeline;
	if (!puzzle.isSparse && height * width > MAX_CELLS_IN_MOTION) return frames;

	return frames.flatMap((frame, index) => {
		if (index === 0 || !hasMotion(snapshot, frame.position)) return [frame];
		const motionMs = Math.min(MOVE_MS, frame.ms / 2);
		const count = Math.ceil(motionMs / MOTION_FRAME_MS / Math.max(1, speed));
		const ms = motionMs / count;
		const moving = Array.from({ length: count - 1 }, (_, done) => {
			const position = frame.position - 1 + (done + 1) / count;
			return { ...frame, position, ms };
		});
		return [...moving, { ...frame, ms: frame.ms - totalMs(moving) }];
	});
}

/**
 * @param {Snapshot} snapshot
 * @param {number} step
 */
function hasMotion({ walk, timeline }, step) {
	if (walk) return walk.hasMotion(step);
	return timeline.puzzle.movingPhases.includes(timeline.stepAt(step).phase);
}

/**
 * Applies the speed, and adds the pause before the GIF repeats. A GIF counts in
 * hundredths of a second.
 * @param {GifFrame[]} frames
 * @param {number} speed
 */
function paced(frames, speed) {
	const pauseMs = endMs(totalMs(frames));
	return frames.map((frame, index) => {
		const isLast = index === frames.length - 1;
		const exactMs = (frame.ms + (isLast ? pauseMs : 0)) / speed;
		const ms = Math.max(MIN_FRAME_MS, 10 * Math.round(exactMs / 10));
		return { ...frame, ms: Math.min(MAX_FRAME_MS, ms) };
	});
}
