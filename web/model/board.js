// The text in the box: every way that it changes, and the board that follows from it.

/** @import { Entry, Puzzle, Result } from "../wasm/types.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Input } from "./input.js" */
/** @import { Shelves } from "./storage.js" */

import { PUZZLES } from "../puzzles/index.js";
import { lastSolveMs, solveEither } from "../wasm/solver.js";
import { Draft } from "./draft.js";
import { kindOf, record } from "./edit.js";
import {
  cellsOf,
  EXAMPLES,
  entriesOf,
  failureOf,
  follow,
  gridOf,
  otherPuzzleFor,
  reviveInput,
  textOf,
} from "./input.js";
import { Watched } from "./watched.js";

export class BoardModel extends Watched {
  /** @type {Entry[]} */
  entries = [];
  selected = 0;
  /** @type {Result | undefined} */
  result;
  solveMs = 0;
  /** One that the board might be meant for instead. @type {Puzzle | undefined} */
  otherPuzzle;
  #draft;
  /** The last text that was read, since an edit and what follows from it both need that. */
  #read = { text: "", choice: "", entries: this.entries };

  /** @param {Shelves} shelves */
  constructor(shelves) {
    super();
    this.#draft = new Draft("draft", shelves, reviveInput, {
      text: EXAMPLES[0].text,
      choice: "auto",
      origin: "example",
      lineage: 0,
    });
    this.#derive();
  }

  get input() {
    return this.#draft.present;
  }

  /** @returns {Entry | undefined} */
  get entry() {
    return this.entries[this.selected];
  }

  /** The puzzle that the user is working on, as far as anything shows it. @returns {Puzzle} */
  get puzzle() {
    const { choice, pinned } = this.input;
    return gridOf(this.entry)?.puzzle ?? pinned ?? (choice === "auto" ? PUZZLES[0].name : choice);
  }

  get saving() {
    return this.#draft.saving;
  }

  get canUndo() {
    return this.#draft.past.length > 0;
  }

  get canRedo() {
    return this.#draft.future.length > 0;
  }

  /** Whether a link is shown in front of work of the user's own. */
  get hidesDraft() {
    const behind = this.#draft.past.findLast(({ origin }) => origin !== "link");
    return this.input.origin === "link" && !!behind?.text && behind.origin !== "example";
  }

  /** A change made in the box. @param {Edit} edit */
  edit(edit) {
    const { text } = edit;
    const { choice, pinned, text: before } = this.input;
    if (text === before && !edit.isPaste) return;
    const kind = kindOf(before, edit);
    const selected = follow(this.entries, this.selected, this.#entriesOf(text, choice), kind === "paste");
    const isSameBoard = kind !== "paste" && text.length > 1;
    record(this.#draft, this.#own({ text, choice, selected, pinned: isSameBoard ? pinned : undefined }), kind);
    this.#changed();
  }

  /** Other text altogether, such as a file's. @param {string} text */
  replace(text) {
    this.#step({ text, choice: this.input.choice });
  }

  /** @param {number} selected */
  pick(selected) {
    if (selected !== this.selected) this.#amend({ selected, pinned: undefined });
  }

  /** Beside an untouched example, choosing another puzzle shows one of its own. @param {Input["choice"]} choice */
  choose(choice) {
    const example = EXAMPLES.find(({ puzzle }) => puzzle === choice && puzzle !== this.puzzle);
    if (example && this.input.origin === "example") this.#step({ text: example.text, choice, origin: "example" });
    else this.#amend({ choice, pinned: undefined });
  }

  /** Takes this board, and no later one, for another puzzle's. @param {Puzzle} puzzle */
  solveAs(puzzle) {
    const { text } = this.input;
    this.#amend(this.#readAs(puzzle, text, this.selected));
  }

  /** @param {number} index in `EXAMPLES` */
  showExample(index) {
    const { puzzle, text } = EXAMPLES[index];
    this.#step({ ...this.#readAs(puzzle, text), origin: "example" });
  }

  /** A board that the page has made or found. @param {string[]} rows @param {Puzzle} puzzle */
  showBoard(rows, puzzle) {
    if (!this.#shows(rows, puzzle)) this.#step({ ...this.#readAs(puzzle, textOf(rows, puzzle)), origin: "page" });
  }

  /**
   * What the editor has written. The board keeps its puzzle, however it looks half-way.
   * @param {Pick<Input, "text" | "selected" | "origin">} painted
   * @param {boolean} continuesStroke whether it is undone with the change before
   */
  paint({ text, selected, origin }, continuesStroke) {
    if (!continuesStroke) this.#draft.endRun();
    this.#draft.push(this.#own({ ...this.#readAs(this.puzzle, text, selected), origin }), "paint");
    this.#changed();
  }

  /** Shows a link's board in front of the draft, and stores nothing. @param {{ rows: string[], puzzle: Puzzle }} [link] none if it is damaged */
  visit(link) {
    this.#leaveLink();
    if (!link) this.#draft.push({ text: "", choice: "auto", origin: "link" });
    else if (!this.#shows(link.rows, link.puzzle))
      this.#draft.push({ ...this.#readAs(link.puzzle, textOf(link.rows, link.puzzle)), origin: "link" });
    this.#changed(false);
  }

  /** Back from a link. @param {unknown} [lineage] of the text that was shown at that address, which an edited link may have replaced */
  comeBack(lineage) {
    this.#leaveLink();
    const earlier = [...this.#draft.future, ...this.#draft.past, this.input].findLast(
      (input) => input.origin !== "link" && input.lineage === lineage,
    );
    if (earlier && earlier !== this.input) this.#draft.push({ ...earlier, origin: "link" });
    this.#changed(false);
  }

  /**
   * Takes out what was pasted over or beside the last text of another kind, and puts that text back.
   * @param {(text: string) => boolean} isOfKind
   * @protected
   */
  takeOut(isOfKind) {
    const { text } = this.input;
    const before = this.#draft.past.findLast((step) => !isOfKind(step.text));
    const touches = !!before && (text.startsWith(before.text) || text.endsWith(before.text));
    // An earlier text that is no board is just how far the typing had come.
    const isBeside = touches && entriesOf(before.text, "auto").length > 0;
    // Code that brings a board of its own goes on showing it.
    if (before && (isBeside || !this.result)) this.#step(before);
    if (!isBeside) return text;
    return text.startsWith(before.text) ? text.slice(before.text.length) : text.slice(0, -before.text.length);
  }

  undo() {
    this.#draft.travel("past");
    this.#changed();
  }

  redo() {
    this.#draft.travel("future");
    this.#changed();
  }

  #leaveLink() {
    while (this.input.origin === "link" && this.canUndo) {
      this.#draft.travel("past");
      this.#draft.future.pop();
    }
    this.#derive();
  }

  /** @param {string[]} rows @param {Puzzle} puzzle */
  #shows(rows, puzzle) {
    return cellsOf(this.entry) === rows.join("/") && this.puzzle === puzzle;
  }

  /**
   * The text, read as that puzzle. The user's choice stays, unless it is another puzzle.
   * @param {Puzzle} puzzle
   * @param {string} text
   * @param {number} [selected]
   * @returns {Input}
   */
  #readAs(puzzle, text, selected = 0) {
    const choice = this.input.choice === puzzle ? puzzle : "auto";
    const isGuessed = gridOf(this.#entriesOf(text, choice)[selected])?.puzzle === puzzle;
    return { text, choice, selected, pinned: isGuessed ? undefined : puzzle };
  }

  /** @param {Input} input @returns {Input} */
  #own(input) {
    const { past, future } = this.#draft;
    return {
      ...input,
      lineage: this.input.lineage ?? Math.max(0, ...[...past, ...future].map((each) => each.lineage ?? 0)) + 1,
    };
  }

  /** @param {Input} input */
  #step(input) {
    if (input.text === this.input.text && this.input.origin !== "link") return this.#amend(input);
    this.#draft.push(this.#own(input));
    this.#changed();
  }

  /** @param {Partial<Input>} change */
  #amend(change) {
    this.#draft.present = { ...this.input, ...change };
    this.#changed();
  }

  #changed(saves = true) {
    this.#derive();
    if (saves && this.input.origin !== "link") this.#draft.save();
    this.tell();
  }

  /** @param {string} text @param {Input["choice"]} choice */
  #entriesOf(text, choice) {
    if (text !== this.#read.text || choice !== this.#read.choice)
      this.#read = { text, choice, entries: entriesOf(text, choice) };
    return this.#read.entries;
  }

  #derive() {
    const { text, choice, selected = -1, pinned } = this.input;
    const before = this.entry;
    const entries = this.#entriesOf(text, choice);
    const choices = [selected, entries.findIndex(failureOf), entries.findIndex((entry) => !entry.error)];
    this.selected = choices.find((index) => index in entries) ?? 0;
    const asPinned = pinned && entries.length > 0 && entriesOf(text, pinned)[this.selected];
    this.entries = asPinned ? entries.with(this.selected, asPinned) : entries;

    const { entry, result } = this;
    if (entry === before) return;
    this.otherPuzzle = otherPuzzleFor(entry);
    if (!entry || entry.error) {
      this.result = undefined;
    } else if (entry.puzzle !== result?.puzzle || cellsOf(entry) !== cellsOf(result)) {
      // The same board keeps its result, and with that its place in the player.
      this.result = solveEither(entry.rows, entry.puzzle);
      this.solveMs = lastSolveMs();
    }
  }
}
