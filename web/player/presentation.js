// All that a player is told to show, as one value. Our page hands one to the
// element's `show`. In a post, source.js makes one from the attributes.

/** @import { Language } from "../locales/format.js" */
/** @import { Result } from "../wasm/types.js" */
/** @import { Bounds, Framing } from "./framing.js" */
/** @import { ListedWalk } from "./walk/attribute.js" */

/**
 * @typedef {object} Presentation
 * @property {Result} [result] without one, the player is empty
 * @property {Language} language
 * @property {string} [theme] `light` or `dark`. Any other follows the system.
 * @property {"strip" | "none"} [controls]
 * @property {boolean} [isGame] whether the reader makes the moves. A game shows
 *   neither `versus` nor `walk`.
 * @property {Versus} [versus]
 * @property {ListedWalk} [walk]
 * @property {NoteTexts} [notes]
 * @property {Framing} [framing] the player keeps to it
 * @property {RangeBand} [rangeBand] for an author's player, which reaches every
 *   step. Of `framing`, it obeys only `hide` and `crop`.
 * @property {boolean} [hidesStage] whether only the row of controls is shown
 * @property {boolean} [isQuiet] for a reader's player, which has all but the
 *   main controls behind one button
 */

/**
 * A figure's range and scenes, to be shown on the slider.
 * @typedef {object} RangeBand
 * @property {Bounds | undefined} range none puts the handles at the slider's ends
 * @property {number[]} scenes
 * @property {(range: Bounds, cause: { isDragged: boolean }) => void} onChange
 *   asks for another range. The band moves once that is presented.
 * @property {() => void} onEnd called after a drag, and after each key
 */

/**
 * Another play of the board, to show beside the right one.
 * @typedef {object} Versus
 * @property {string[][]} rounds the board's rows after each round
 * @property {string} [answer] as in the `versus-answer` attribute
 * @property {string} [routes] as in the `versus-routes` attribute
 * @property {string} [label] its title
 */

/**
 * An author's notes, as in the attributes of the same names.
 * @typedef {object} NoteTexts
 * @property {string} [marks]
 * @property {string} [captions]
 * @property {string} [coordinates]
 */

/**
 * Whether two presentations have the same steps, so that going from one to the
 * other can keep the position and the game. Objects are compared by identity,
 * since a result or a walk can be very large.
 * @param {Presentation} one
 * @param {Presentation} other
 */
export function haveSameSubject(one, other) {
	return (
		one.result === other.result &&
		one.walk === other.walk &&
		Boolean(one.isGame) === Boolean(other.isGame) &&
		one.versus?.rounds === other.versus?.rounds &&
		one.versus?.answer === other.versus?.answer &&
		one.versus?.routes === other.versus?.routes
	);
}
