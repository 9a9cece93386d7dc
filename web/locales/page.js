/** @import { Language } from "./format.js" */

import { provide, providedWords } from "./provided.js";

export const say = providedWords("page");

const LANGUAGES = { en: () => import("./en/first.js"), ko: () => import("./ko/first.js") };

/** @param {Language} language */
export async function loadLanguage(language) {
  provide(language, await LANGUAGES[language]());
}
