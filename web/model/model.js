// The user's work on the page: the board, the user's code, and what is on show.

/** @import { Language } from "../locales/format.js" */
/** @import { Finding } from "../wasm/checker-types.js" */
/** @import { Code, Report } from "./code.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Shelves } from "./storage.js" */
/** @import { Versus } from "./extras.js" */

import { languageOf } from "../locales/format.js";
import { BoardModel } from "./board.js";
import { holdsSolution, LONGEST_CODE, NO_CODE, reportOf, reviveCode } from "./code.js";
import { Draft } from "./draft.js";
import { kindOf, record } from "./edit.js";
import { checksumOf, Figures } from "./figures.js";
import { boardOf, isSameCode, ownPlayOf, reviveFinding } from "./finding.js";
import { cellsOf } from "./input.js";
import { Notebook } from "./notebook.js";

/** Painting has no button among the three views: it counts as part of watching. */
const VIEWS = /** @type {const} */ (["watch", "paint", "check", "share"]);

/** @typedef {typeof VIEWS[number]} View */
/** @typedef {import("./board.js").Notice} Notice */

/** @param {Shelves} shelves @param {string} fallback the browser's */
export function storedLanguage({ tab, shared }, fallback) {
  const stored = [tab, shared].map((shelf) => shelf.read("settings").language);
  return languageOf(stored.find((each) => typeof each === "string") ?? fallback);
}

/** The stored fields that have the type of the default's. @template {object} T @param {T} defaults @param {unknown} stored @returns {T} */
function shapedLike(defaults, stored) {
  const fields = Object.entries(Object(stored)).filter(
    ([key, value]) => typeof value === typeof Reflect.get(defaults, key),
  );
  return { ...defaults, ...Object.fromEntries(fields) };
}

export class Model extends BoardModel {
  /** What the user's code did on this board. */
  report = reportOf();
  /** What a harness printed, as it stands in its own box. */
  output = "";
  /** The last text in the board's box that gave a harness's verdict. It gives that only once. */
  outputInBox = "";
  /** How the board is to be put in a post. */
  post = { place: "velog", theme: "light", autoplay: false };
  /** How many edits in a row were refused for being past the limit. A count, so that views hear of each one. */
  refusedCodeEdits = 0;
  #code;
  #finding;
  /** The last comparison, and its board. @type {{ board?: string, versus?: Versus }} */
  #compared = {};

  /** @param {Shelves} shelves @param {Language} language */
  constructor(shelves, language) {
    super(shelves);
    this.shelves = shelves;
    this.#code = new Draft("solution", shelves, reviveCode, NO_CODE);
    this.#finding = reviveFinding(shelves.tab.read("verdict"));
    this.figures = new Figures(shelves, () => this.tell());
    this.notebook = new Notebook(this.figures, shelves.tab, () => this.tell());
    this.language = language;
    const { view, post, report, output, outputInBox } = shelves.tab.read("view");
    /** @type {View} */
    this.view = VIEWS.find((each) => each === view) ?? "watch";
    // These come before any view's watcher, so no view sees the stale values.
    this.watch(["result", "versus"], () => {
      const { result, versus } = this;
      // What is said of a comparison is not true of the board alone, so each has its own figure.
      this.figures.load(result ? checksumOf({ puzzle: result.puzzle, rows: result.rows, step: 0, versus }) : "");
    });
    this.watch(["result", "versus", "depth", "view"], () => this.notebook.turnTo(this.depth, this.view === "share"));
    this.watch(["result", "got"], () => {
      this.report = reportOf(this.entry);
    });
    this.post = shapedLike(this.post, post);
    this.report = shapedLike(this.report, report);
    this.output = typeof output === "string" ? output : "";
    this.outputInBox = typeof outputInBox === "string" ? outputInBox : "";
    const kept = /** @type {const} */ (["view", "post", "report", "output", "outputInBox"]);
    this.watch([...kept], () => shelves.tab.write("view", Object.fromEntries(kept.map((name) => [name, this[name]]))));
  }

  /** What the text says that the user's code returned. */
  get got() {
    return this.entry?.error ? undefined : this.entry?.got;
  }

  /** A comparison belongs to one board, so it returns when Undo brings that board back. */
  get versus() {
    return this.#compared.board === this.#boardKey ? this.#compared.versus : undefined;
  }

  /** The checker's latest verdict, whether it came from a run or from a harness. */
  get finding() {
    return this.#finding;
  }

  /** Why the finding says nothing of what is on the page now, if it does not. @returns {"code" | "board" | undefined} */
  get outdated() {
    const finding = this.#finding;
    if (!finding) return undefined;
    if (!isSameCode(finding.code, this.code)) return "code";
    return finding.single && !this.shows(finding.single.rows, finding.puzzle) ? "board" : undefined;
  }

  /** Whether the comparison on show is the program's own play on the finding's board. */
  get showsOwnPlay() {
    const { finding, versus } = this;
    const [board, own] = finding ? [boardOf(finding), ownPlayOf(finding)] : [];
    if (!finding || !board || !own || !versus || versus.isMistake || !this.shows(board, finding.puzzle)) return false;
    return own.answer === versus.answer && JSON.stringify(own.rounds) === JSON.stringify(versus.rounds);
  }

  /** A new verdict, or none while one is awaited. It ends whatever was shown of an earlier run. @param {Finding} [finding] */
  conclude(finding) {
    this.#finding = finding;
    // If the new verdict cannot be stored, the old one must not come back after a reload.
    if (!this.shelves.tab.write("verdict", { finding })) this.shelves.tab.write("verdict");
    this.#compared = {};
    this.showFinding();
  }

  /** Shows the finding's board, with the program's own play if that is known. */
  showFinding() {
    const finding = this.#finding;
    const board = finding && boardOf(finding);
    if (!finding || !board) return this.tell();
    this.showBoard(board, finding.puzzle);
    this.compare(ownPlayOf(finding));
  }

  get notes() {
    return this.notebook.notes;
  }

  get notesPage() {
    return this.notebook.page;
  }

  get notesSaving() {
    return this.figures.saving;
  }

  get figure() {
    return this.figures.present;
  }

  /** The change of a note that Undo or Redo made last. */
  get travelledNote() {
    return this.notebook.travelled;
  }

  get canUndo() {
    return this.notebook.canTravel("past") || super.canUndo;
  }

  get canRedo() {
    return this.notebook.canTravel("future") || super.canRedo;
  }

  get #boardKey() {
    return this.result && this.result.puzzle + cellsOf(this.result);
  }

  /** Shows another play of the present board, or none. @param {Versus} [versus] */
  compare(versus) {
    this.#compared = versus ? { board: this.#boardKey, versus } : {};
    this.tell();
  }

  /** The notes that were written since the text last changed go first. */
  undo() {
    if (this.notebook.canTravel("past")) this.notebook.travel("past");
    else super.undo();
  }

  redo() {
    if (this.notebook.canTravel("future")) this.notebook.travel("future");
    else super.redo();
  }

  /** Takes in what other tabs have stored. */
  refresh() {
    this.figures.load();
    this.tell();
  }

  get code() {
    return this.#code.present;
  }

  get codeSaving() {
    return this.#code.saving;
  }

  get canUndoCode() {
    return this.#code.past.length > 0;
  }

  get canRedoCode() {
    return this.#code.future.length > 0;
  }

  /** @param {Partial<Pick<Model, "notice" | "output" | "outputInBox" | "report" | "post">>} fields */
  set(fields) {
    Object.assign(this, fields);
    this.tell();
  }

  /** @param {View} view */
  show(view) {
    this.view = view;
    this.tell();
  }

  /** @param {Language} language */
  setLanguage(language) {
    this.language = language;
    for (const shelf of Object.values(this.shelves)) shelf.write("settings", { language });
    this.tell();
  }

  /** @param {Edit} edit */
  editCode(edit) {
    const { code } = this;
    if (edit.text.length > Math.max(LONGEST_CODE, code.text.length)) {
      this.refusedCodeEdits++;
      return this.tell();
    }
    if (edit.text !== code.text) record(this.#code, { ...code, text: edit.text }, kindOf(code.text, edit));
    this.#codeChanged();
  }

  /** @param {Partial<Omit<Code, "text">>} settings */
  describeCode(settings) {
    this.#code.present = { ...this.code, ...settings };
    this.#codeChanged();
  }

  /** @param {"past" | "future"} from */
  travelCode(from) {
    this.#code.travel(from);
    this.#codeChanged();
  }

  /** Hands code in the board's box to the checker.  */
  checkPastedCode() {
    if (this.input.text.length > LONGEST_CODE) {
      this.refusedCodeEdits++;
      return this.show("check");
    }
    const text = this.takeOut(holdsSolution);
    if (text !== this.code.text) this.#code.push({ ...NO_CODE, text });
    this.#codeChanged();
    this.show("check");
  }

  #codeChanged() {
    this.refusedCodeEdits = 0;
    this.#code.save();
    this.tell();
  }
}
