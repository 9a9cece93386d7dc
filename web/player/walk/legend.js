// Names the signs that a frame of a walk shows.

/** @import { Language } from "../../locales/format.js" */

/**
 * @typedef {object} LegendEntry
 * @property {string} sign what `drawSwatch` draws
 * @property {(language: Language) => string} text
 */

export {};
