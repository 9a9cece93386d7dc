// How long steps take at normal speed, in milliseconds. The player and the GIF
// both go by this.

export const MOVE_MS = 400;
/**
 * A game that repeats lasts at least this long, so that a short one does not
 * flicker.
 */
const SHORTEST_LOOP_MS = 8000;
const LOOK_MS = 400;
const END_MS = 1500;
/**
 * For each letter: of our own captions, which repeat and are taken in at a
 * glance, and of any other sentence.
 */
const [GLANCE_MS, READ_MS] = [20, 60];

/**
 * A syllable of Hangul counts as two.
 * @param {string} text
 */
export const lettersIn = (text) => text.replace(/[가-힣]/g, "__").length;

/**
 * How long a step rests with its caption.
 * @param {string} caption
 * @param {boolean} isRoutine whether it is the step's usual one
 */
export const restMs = (caption, isRoutine) =>
	LOOK_MS + lettersIn(caption) * (isRoutine ? GLANCE_MS : READ_MS);

/**
 * How much longer the last step rests before the game starts again.
 * @param {number} gameMs all the moves and rests
 */
export const endMs = (gameMs) => Math.max(END_MS, SHORTEST_LOOP_MS - gameMs);
