// What can be shown with a board: another play of it, and an author's notes.

/** @import { Language } from "../locales/format.js" */

import { say } from "./link.js";

/**
 * @typedef {object} Versus
 * @property {string[][]} rounds the board after each
 * @property {string} [answer] as `versus-answer` has it
 * @property {boolean} [isMistake] whether it is a known mistake's play, and not the user's own
 * @property {(language: Language) => string} [note] where it comes from. A link does not hold this
 */

/** As the element's attributes have them. @typedef {{ marks?: string, captions?: string, coordinates?: string }} Notes */
/** @typedef {{ versus?: Versus, notes?: Notes }} Extras */

/** The element's attributes that show them. `versus` comes after its label and answer, since setting it reads those. @param {Extras} extras @param {Language} language */
export const attributesOf = ({ versus, notes }, language) => ({
  "versus-label": versus?.isMistake ? say(language, "mistake") : undefined,
  "versus-answer": versus?.answer,
  versus: versus?.rounds.map((rows) => rows.join("/")).join(";"),
  marks: notes?.marks,
  captions: notes?.captions,
  coordinates: notes?.coordinates,
});

/** @param {Element} player @param {Extras} extras @param {Language} language */
export function showExtras(player, extras, language) {
  for (const [name, value] of Object.entries(attributesOf(extras, language))) {
    if (value === undefined) player.removeAttribute(name);
    else if (value !== player.getAttribute(name)) player.setAttribute(name, value);
  }
}
