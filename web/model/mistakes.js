// The short names of the known mistakes.

/** @import { Language } from "../locales/format.js" */
/** @import { Versus } from "./extras.js" */

import en from "../locales/en/mistakes.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/mistakes.json" with { type: "json" };

const say = translator(en, ko);

/** @param {Language} language @param {string} [mistake] which a link may not have, or may have from a later release */
export const nameOfMistake = (language, mistake = "") =>
  say(language, Object.hasOwn(en, mistake) ? /** @type {keyof typeof en} */ (mistake) : "unknown");

/** The title of the other play, unless it is the user's own. @param {Language} language @param {Versus} [versus] */
export const labelOfVersus = (language, versus) =>
  versus?.isMistake ? nameOfMistake(language, versus.mistake) : undefined;
