// What can be shown with a board: another play of it, and an author's notes.

/** @import { Language } from "../locales/format.js" */

/**
 * @typedef {object} Versus
 * @property {string[][]} rounds the board after each
 * @property {string} [answer] as `versus-answer` has it
 * @property {boolean} [isMistake] whether it is a known mistake's play, and not
 *   the user's own
 * @property {boolean} [isOfAnswer] whether it is known only from the answer
 *   that was returned
 * @property {string} [mistake] which one. A link of version 2 does not say
 * @property {string} [routes] as `versus-routes` has them
 * @property {(language: Language) => string} [note] where it comes from. A link
 *   does not hold this
 */

/**
 * As the element's attributes have them.
 * @typedef {{ marks?: string, captions?: string, coordinates?: string }} Notes
 */

/**
 * The element's attributes that show a comparison and notes.
 * @param {{ versus?: Versus, notes?: Notes }} extras
 * @param {string} [label] the title of the other play
 */
export function attributesOf({ versus, notes }, label) {
	return {
		"versus-label": label,
		"versus-routes": versus?.routes,
		"versus-answer": versus?.answer,
		versus: versus?.rounds.map((rows) => rows.join("/")).join(";"),
		marks: notes?.marks,
		captions: notes?.captions,
		coordinates: notes?.coordinates,
	};
}
