// What the user has given the page, and what follows from it.

/** @import { Language } from "../locales/format.js" */
/** @import { Entry, Puzzle, Result } from "../wasm/types.js" */

import { languageOf } from "../locales/format.js";
import { PUZZLES } from "../puzzles/index.js";
import { parse_boards } from "../wasm/api.js";
import { lastSolveMs, solveEither } from "../wasm/solver.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Input
 * @property {string} text
 * @property {Puzzle | "auto"} choice
 * @property {number} [selected] which of the text's boards; the first sound one, if none is picked
 */

const MOST_UNDO_STEPS = 200;
/** How many of those outlive a reload. */
const MOST_STORED_STEPS = 10;

/** @param {unknown} value @returns {value is Input} */
function isInput(value) {
  const { text, choice } = Object(value);
  return typeof text === "string" && (choice === "auto" || PUZZLES.some(({ name }) => name === choice));
}

/** The grid of an entry, even of one that breaks its puzzle's rules. @param {Entry} [entry] */
export function gridOf(entry) {
  return entry?.error ? entry.draft : entry;
}

/** @param {Input} input */
function entriesOf({ text, choice }) {
  return parse_boards(text, choice === "auto" ? {} : { puzzle: choice });
}

/** @param {Entry[]} entries @param {number} [selected] */
function pick(entries, selected) {
  return selected !== undefined && selected in entries
    ? selected
    : Math.max(
        0,
        entries.findIndex((entry) => !entry.error),
      );
}

/** Bare rows, unless they would read back as something else. @param {string[]} rows @param {Puzzle} puzzle */
export function textOf(rows, puzzle) {
  const text = rows.join("\n");
  const entries = parse_boards(text, { puzzle });
  const readsBack = entries.length === 1 && gridOf(entries[0])?.rows.join("\n") === text;
  return readsBack ? text : sizedList(rows);
}

/** A form that is read as one board wherever it stands. @param {string[]} rows */
export function sizedList(rows) {
  return `${rows.length}, ${rows[0].length}, [\n${rows.map((row) => `  "${row}"`).join(",\n")}\n]`;
}

export class Model {
  /** @type {Input} */
  input = { text: "", choice: "auto" };
  /** @type {Entry[]} */
  entries = [];
  selected = 0;
  /** @type {Result | undefined} */
  result;
  solveMs = 0;
  /** False if the browser would not store the text. */
  isSaved = true;
  /** @type {Input[]} */
  past = [];
  /** @type {Input[]} */
  future = [];
  /** @type {Language} */
  language = languageOf(String(recall("settings").language ?? navigator.language));
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @returns {Entry | undefined} */
  get entry() {
    return this.entries[this.selected];
  }

  /** The puzzle that the user is working on, as far as anything shows it. @returns {Puzzle} */
  get puzzle() {
    return this.input.choice === "auto" ? (gridOf(this.entry)?.puzzle ?? PUZZLES[0].name) : this.input.choice;
  }

  /** Calls `listener` now and after each change. @param {() => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {Language} language */
  setLanguage(language) {
    this.language = language;
    remember("settings", { language });
    this.#tell();
  }

  /** @returns {boolean} whether there was a draft */
  restore() {
    const { input, past } = recall("draft");
    if (!isInput(input)) return false;
    this.past = Array.isArray(past) ? past.filter(isInput) : [];
    this.#set(input);
    return true;
  }

  /** A change that the user made in place. @param {Partial<Input>} change */
  update(change) {
    this.future = [];
    this.#set({ ...this.input, ...change });
  }

  /** A change that overwrites the text, and so can be undone. @param {Input} input */
  replace(input) {
    if (this.input.text && this.input.text !== input.text)
      this.past = [...this.past, this.input].slice(-MOST_UNDO_STEPS);
    this.future = [];
    this.#set(input);
  }

  /** Empties the box for now. The stored draft stays until the user gives another. */
  setAside() {
    if (this.input.text) this.past.push(this.input);
    this.#set({ text: "", choice: "auto" }, false);
  }

  /** Goes back to the user's own text if that holds this board. @param {string[]} rows @param {Puzzle} puzzle */
  returnToBoard(rows, puzzle) {
    const holdsIt = (/** @type {Input} */ input) => {
      const entries = entriesOf(input);
      const grid = gridOf(entries[pick(entries, input.selected)]);
      return grid?.puzzle === puzzle && String(grid.rows) === String(rows);
    };
    const own = [this.input, ...this.past.slice(-MOST_STORED_STEPS).reverse()].find(holdsIt);
    if (own) this.replace(own);
    else this.showBoard(rows, puzzle);
  }

  /** @param {string[]} rows @param {Puzzle} puzzle */
  showBoard(rows, puzzle) {
    const text = textOf(rows, puzzle);
    const isGuessed = this.input.choice !== puzzle && gridOf(parse_boards(text)[0])?.puzzle === puzzle;
    this.replace({ text, choice: isGuessed ? "auto" : puzzle });
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Input[]} from @param {Input[]} to */
  #travel(from, to) {
    const input = from.pop();
    if (!input) return;
    to.push(this.input);
    this.#set(input);
  }

  /** @param {Input} input @param {boolean} [stores] */
  #set(input, stores = true) {
    const { text, choice, selected } = input;
    if (text !== this.input.text || choice !== this.input.choice) {
      this.entries = entriesOf(input);
    }
    this.input = input;
    this.selected = pick(this.entries, selected);

    const { entry, result } = this;
    if (!entry || entry.error) {
      this.result = undefined;
    } else if (entry.puzzle !== result?.puzzle || String(entry.rows) !== String(result.rows)) {
      // The same board keeps its result, and with that its place in the player.
      this.result = solveEither(entry.rows, entry.puzzle);
      this.solveMs = lastSolveMs();
    }
    if (stores)
      this.isSaved =
        remember("draft", { input, past: this.past.slice(-MOST_STORED_STEPS) }) || remember("draft", { input });
    this.#tell();
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }
}
