// Words the errors and warnings for which Rust gives codes and facts.

/** @import { Problem } from "./types.js" */
/** @import { Language } from "../locales/format.js" */

import { providedWords } from "../locales/provided.js";

const say = providedWords("problems");

/** How many cells of one letter a message lists. */
const MOST_CELLS = 4;

/** @param {string} text */
function visible(text) {
  const codePoint = (/** @type {string} */ c) => `U+${c.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  // A Greek or Cyrillic capital looks just like the tile that it is not.
  return /^[\u0370-\u052f]$/.test(text)
    ? `${text} ${codePoint(text)}`
    : text.replace(/[\p{Cc}\u2028-\u202e\u2060-\u206f\ue000-\uf8ff]/gu, codePoint);
}

/**
 * @param {Omit<Problem, "message">} problem
 * @param {Language} language
 */
export function describe(problem, language) {
  const { code, reason, line, column, row, found, wanted, text, letters, size, stated } = problem;
  const counts = letters?.map(({ text, found, cells }) => {
    const shown = cells.slice(0, MOST_CELLS).map((cell) => `[${cell.join(", ")}]`);
    return say(language, "letter_count", { text, found, cells: shown.join(" ") + (found > MOST_CELLS ? " …" : "") });
  });
  const cause = say(language, /** @type {Exclude<typeof code, "bad_versus">} */ (reason ?? code), {
    row,
    found,
    wanted,
    text: text ? visible(text) : " ",
    sign: text?.trim() ? say(language, "sign", { text: visible(text) }) : say(language, "blank_sign"),
    letters: counts?.join("; "),
    height: size?.[0],
    width: size?.[1],
    first: stated?.[0],
    second: stated?.[1],
  });
  // These two name rows as the board's labels do, from 0. A line's number beside that would be a second count.
  const namesRows = code === "ragged_row" || code === "unpaired_letter";
  return line && !namesRows ? say(language, "at_place", { cause, line, column }) : cause;
}

/** Gives a problem its English message. @param {Problem} problem */
export function word(problem) {
  problem.message = describe(problem, "en");
}

/** @param {Omit<Problem, "message">} problem */
export function problemError(problem) {
  return Object.assign(new Error(describe(problem, "en")), problem);
}
