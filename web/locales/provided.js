// The wording that each entry point brings along itself. The package needs only English problems, and the
// page fetches only the visitor's language.

/** @import { Language, Values } from "./format.js" */

import { format } from "./format.js";

/** @typedef {typeof import("./en/first.js")} Tables */

/** @type {Partial<Record<Language, Partial<Tables>>>} */
const provided = {};

/** @param {Language} language @param {Partial<Tables>} tables */
export function provide(language, tables) {
  provided[language] = tables;
}

/**
 * Where a language has not been provided, one that has stands in.
 * @template {keyof Tables} Name
 * @param {Name} name
 * @returns {(language: Language, key: keyof Tables[Name], values?: Values) => string}
 */
export function providedWords(name) {
  return (language, key, values) => {
    const table = /** @type {Tables[Name]} */ ((provided[language] ?? Object.values(provided)[0])?.[name]);
    return format(String(table?.[key] ?? key), values);
  };
}
