// How long steps take at normal speed. Each step moves, and then rests while
// its caption is read. The player and the GIF both go by this.

import { clamp } from "../puzzles/numbers.js";

/** How long the motion of one step takes. */
export const MOVE_MS = 400;
/** The part of a rest that is for looking at the board. */
const LOOK_MS = 400;
/** For each letter of a step's usual caption, which is taken in at a glance. */
const GLANCE_MS_PER_LETTER = 20;
/** For each letter of any other sentence, which has to be read. */
const READ_MS_PER_LETTER = 60;
/**
 * A timeline that repeats lasts this long, so that a short one does not flicker.
 */
const MIN_LOOP_MS = 8000;
/** The pause before any timeline repeats. */
const MIN_END_MS = 1500;

/** On the way from one scene to the next, each step takes this long. */
export const PASSING_STEP_MS = 160;
/** The way to the next scene takes no longer, however many steps it has. */
export const MAX_PASSAGE_MS = 1600;
/** A scene rests for at least this long, however short its caption is. */
export const MIN_SCENE_REST_MS = 1200;

/**
 * How long it takes to play the steps from one scene to another.
 * @param {number} stepCount
 */
export function passageMs(stepCount) {
	return clamp(stepCount * PASSING_STEP_MS, MOVE_MS, MAX_PASSAGE_MS);
}

/**
 * The length of a text for a reader. A syllable of Hangul counts as two
 * letters.
 * @param {string} text
 */
export function lettersIn(text) {
	return text.replace(/[가-힣]/g, "__").length;
}

/**
 * How long a step rests with its caption.
 * @param {string} caption
 * @param {boolean} isRoutine whether it is the step's usual caption
 */
export function restMs(caption, isRoutine) {
	const msPerLetter = isRoutine ? GLANCE_MS_PER_LETTER : READ_MS_PER_LETTER;
	return LOOK_MS + lettersIn(caption) * msPerLetter;
}

/**
 * How much longer the last step rests before the timeline starts again.
 * @param {number} gameMs all the moves and rests together
 */
export function endMs(gameMs) {
	return Math.max(MIN_END_MS, MIN_LOOP_MS - gameMs);
}
