// The short names of the known mistakes.

/** @import { Language } from "../locales/format.js" */
/** @import { Versus } from "./extras.js" */

import { catalog } from "../locales/page.js";

/**
 * @param {Language} language
 * @param {string} [mistake] a link may have none, or one from a later release
 */
export function nameOfMistake(language, mistake = "") {
	const id = `mistake_name_${mistake}`;
	return catalog.format(
		language,
		catalog.has(id) ? id : "mistake_name_unknown",
	);
}

/**
 * The title of the other play, unless it is the user's own.
 * @param {Language} language
 * @param {Versus} [versus]
 */
export const labelOfVersus = (language, versus) =>
	versus?.isMistake ? nameOfMistake(language, versus.mistake) : undefined;
