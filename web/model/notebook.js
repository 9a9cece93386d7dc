// The captions and marks on show, and their Undo. They are the user's own, which are stored, or else those of a link,
// which stand in front of the user's own and never mix with them.

/** @import { Notes } from "./extras.js" */
/** @import { Figures } from "./figures.js" */
/** @import { Entries } from "./notes.js" */
/** @import { Shelf } from "./storage.js" */

import { LONGEST_NOTE, LONGEST_NOTES } from "../player/limits.js";
import { kindOf } from "./edit.js";
import { patched } from "./figures.js";
import { DEPTH } from "./history.js";
import { areSame, entriesOf, lengthOf, notesOf, stepOf, textsOf } from "./notes.js";

/** A board's notes, and what was typed for them but is not shown. @typedef {{ notes: Entries, unshown: Entries }} Page */
/**
 * What to do to the user's own notes, and which of a link's to show afterwards.
 * @typedef {{ own?: Page, linked?: Page, step?: number }} Change
 */
/**
 * `place` says at which board and step of the text's Undo a change was made, and `wrote` what it stored.
 * @typedef {Change & { place: string, wrote?: Page }} UndoStep
 */

/** @type {Page} */
const BLANK = { notes: {}, unshown: {} };

/** The values that `page` has for the entries of `like`. @param {Page} page @param {Page} like @returns {Page} */
function valuesIn(page, like) {
  const pick = (/** @type {keyof Page} */ part) =>
    Object.fromEntries(Object.keys(like[part] ?? {}).map((key) => [key, page[part][key] ?? null]));
  return { notes: pick("notes"), unshown: pick("unshown") };
}

/** Without the entries that were removed. @param {Partial<Page>} page @returns {Page} */
const tidied = ({ notes, unshown }) => ({ notes: textsOf(notes), unshown: textsOf(unshown) });

export class Notebook {
  /** The last change that Undo or Redo made, so that a view can go to its step. @type {Change | undefined} */
  travelled;
  #figures;
  #tab;
  #tell;
  #place = "";
  /** Once the user has gone on to another board, only Undo leads back to it. @type {{ key: string, page: Page, place: string, isLeft?: boolean } | undefined} */
  #link;
  /** The figure whose own notes have been asked for. Until then a board is shown bare. */
  #ownKey = "";
  /** Each step holds the change that takes it back. The nearest is the last. @type {Record<"past" | "future", UndoStep[]>} */
  #steps;
  /** Typing that follows on under this name adds to the last step. @type {string | undefined} */
  #run;
  /** @type {{ entries?: Entries, notes?: Notes }} */
  #spelt = {};

  /** @param {Figures} figures @param {Shelf} tab @param {() => void} tell is called after each change */
  constructor(figures, tab, tell) {
    this.#figures = figures;
    this.#tab = tab;
    this.#tell = tell;
    const { past, future } = tab.read("notes");
    this.#steps = { past: [past ?? []].flat().map(Object), future: [future ?? []].flat().map(Object) };
  }

  /** A link's notes, if they are the ones on show. */
  get linked() {
    const link = this.#link;
    return link?.key === this.#figures.key && (!link.isLeft || link.place === this.#place) ? link.page : undefined;
  }

  /** @returns {Page} */
  get page() {
    return this.linked ?? (this.#ownKey === this.#figures.key ? this.#figures.present : BLANK);
  }

  /** As the player's attributes have them. It is the same object for as long as they are the same. */
  get notes() {
    const entries = this.page.notes;
    const { entries: before = {}, notes } = this.#spelt;
    if (entries !== before) {
      const isBlank = areSame(entries, {});
      this.#spelt = { entries, notes: areSame(entries, before) ? notes : isBlank ? undefined : notesOf(entries) };
    }
    return this.#spelt.notes;
  }

  /** Whether a link's notes hide different ones of the user's own. */
  get hidesOwn() {
    const { notes } = this.#figures.present;
    return !!this.linked && !areSame(notes, {}) && !areSame(notes, this.linked.notes);
  }

  /** Follows the model. @param {number} depth how many steps the text's Undo has @param {boolean} showsOwn */
  turnTo(depth, showsOwn) {
    const place = `${this.#figures.key} ${depth}`;
    if (place !== this.#place) [this.#place, this.#run] = [place, undefined];
    if (this.#link && this.#link.key !== this.#figures.key) this.#link.isLeft = true;
    if (showsOwn) this.#ownKey = this.#figures.key;
  }

  /**
   * Shows the notes that an address holds, and stores nothing.
   * @param {Notes | undefined} notes
   * @param {boolean} wereOwn whether the page wrote that address for the user's own notes, which may have changed since
   */
  visit(notes, wereOwn) {
    const { key, present } = this.#figures;
    const entries = entriesOf(notes);
    if (this.linked) this.#link = undefined;
    if (!areSame(entries, {})) {
      if (areSame(entries, present.notes) || (wereOwn && !areSame(present.notes, {}))) this.#ownKey = key;
      else this.#link = { key, page: { notes: entries, unshown: {} }, place: this.#place };
    }
    this.#run = undefined;
    this.#tell();
  }

  /**
   * Changes one note. A link's notes become the user's own by that, unless the user has others for this board.
   * @param {"typing" | "drawing" | "setting"} how
   * @param {string} key
   * @param {string | undefined} text none removes the note
   * @param {string} [unshown] what its field holds, if the note does not
   * @returns {boolean} false if that would be past a limit, and then nothing has changed
   */
  write(how, key, text, unshown) {
    const own = this.#figures.load();
    const { linked, page } = this;
    const patch = { notes: { [key]: text ?? null }, unshown: { [key]: unshown ?? null } };
    const next = tidied(patched(page, patch));
    const [before, after] = [page, next].map((each) => (each.notes[key] ?? "") + (each.unshown[key] ?? ""));
    const isPastLimit = after.length > LONGEST_NOTE || lengthOf(notesOf(next.notes)) > LONGEST_NOTES;
    // A note that was stored before there was a limit can still be shortened.
    if (isPastLimit && after.length > before.length) return false;
    if (before === after && page.notes[key] === next.notes[key]) return true;

    // What the user adds under a link is their own too, as long as it takes the place of nothing that they have.
    const isOwn = how !== "setting" && own.notes[key] === page.notes[key];
    const change = this.hidesOwn
      ? { linked: next, own: isOwn ? patch : undefined }
      : { own: linked ? patched(linked, patch) : patch };
    const kind = how === "typing" ? kindOf(before, { text: after, isComposing: true }) : "paste";
    this.#commit({ ...change, step: stepOf(key) }, kind === "type" || kind === "delete" ? kind + key : undefined);
    return true;
  }

  showOwn() {
    this.#commit({});
  }

  /** Stores the link's notes in place of the user's own. */
  keepLinked() {
    this.#commit({ own: patched(valuesIn(BLANK, this.#figures.load()), this.linked ?? BLANK) });
  }

  /** @param {"past" | "future"} from */
  canTravel(from) {
    return this.#steps[from].some(({ place }) => place === this.#place);
  }

  /** @param {"past" | "future"} from */
  travel(from) {
    const at = this.#steps[from].findLastIndex(({ place }) => place === this.#place);
    const [{ own, wrote, ...rest }] = this.#steps[from].splice(at, 1);
    // A note that another tab has changed since is that tab's work, and stays.
    const isIntact = JSON.stringify(wrote) === JSON.stringify(wrote && valuesIn(this.#figures.load(), wrote));
    const step = { ...rest, own: isIntact ? own : undefined };
    this.#run = undefined;
    this.#remember(from === "past" ? "future" : "past", step);
    this.#apply(step);
    this.travelled = step;
    this.#tell();
  }

  /** @param {Change} change @param {string} [run] */
  #commit(change, run) {
    this.#remember("past", change, !!run && run === this.#run);
    this.#run = run;
    this.#apply(change);
    this.#tell();
  }

  /**
   * Keeps what would take `change` back.
   * @param {"past" | "future"} to
   * @param {Change} change
   * @param {boolean} [goesOn] whether it belongs to the last step
   */
  #remember(to, { own, step }, goesOn) {
    const back = { place: this.#place, own: own && valuesIn(this.#figures.load(), own), linked: this.linked, step };
    const last = goesOn ? this.#steps[to].pop() : undefined;
    this.#steps[to] = [...this.#steps[to], { ...(last ?? back), wrote: own && valuesIn(own, own) }].slice(-DEPTH);
    this.#tab.write("notes", this.#steps);
  }

  /** @param {Change} change */
  #apply({ own, linked }) {
    const { key } = this.#figures;
    if (linked || this.linked) this.#link = linked && { key, page: tidied(linked), place: this.#place };
    this.#ownKey = key;
    if (own) this.#figures.change(own);
  }
}
