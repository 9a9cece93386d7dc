// The captions and marks on show, and their Undo. They are the user's own,
// which are stored, or else those of a link, which stand in front of the user's
// own and never mix with them.

/** @import { Notes } from "./extras.js" */
/** @import { Figures } from "./figures.js" */
/** @import { Entries } from "./notes.js" */
/** @import { Store } from "./storage.js" */

import { batch, signal } from "@preact/signals-core";
import { MAX_NOTE_LENGTH, MAX_NOTES_LENGTH } from "../player/limits.js";
import { kindOf } from "./edit.js";
import { patched } from "./figures.js";
import { DEPTH } from "./history.js";
import {
	areSame,
	entriesOf,
	lengthOf,
	notesOf,
	stepOf,
	textsOf,
} from "./notes.js";
import { asSignals, on } from "./signals.js";

/**
 * One page of the notebook: a board's notes, and what was typed for them but is
 * not shown.
 * @typedef {{ notes: Entries, unshown: Entries }} NotePage
 */
/**
 * What to do to the user's own notes, and which of a link's to show afterwards.
 * @typedef {{ own?: NotePage, linked?: NotePage, step?: number }} Change
 */
/**
 * `place` says at which board and step of the text's Undo a change was made,
 * and `wrote` what it stored.
 * @typedef {Change & { place: string, wrote?: NotePage }} UndoStep
 */

/** @type {NotePage} */
const BLANK = { notes: {}, unshown: {} };

/**
 * The values that `page` has for the entries of `like`.
 * @param {NotePage} page
 * @param {NotePage} like
 * @returns {NotePage}
 */
function valuesIn(page, like) {
	const pick = (/** @type {keyof NotePage} */ part) =>
		Object.fromEntries(
			Object.keys(like[part] ?? {}).map((key) => [
				key,
				page[part][key] ?? null,
			]),
		);
	return { notes: pick("notes"), unshown: pick("unshown") };
}

/**
 * Without the entries that were removed.
 * @param {Partial<NotePage>} page
 * @returns {NotePage}
 */
const tidied = ({ notes, unshown }) => ({
	notes: textsOf(notes),
	unshown: textsOf(unshown),
});

export class Notebook {
	/**
	 * The last change that Undo or Redo made, so that a view can go to its step.
	 * @type {Change | undefined}
	 */
	lastUndoneOrRedone;
	#figures;
	#tab;
	#depthOf;
	/** Once the user has gone on to another board, only Undo leads back to it. */
	#link = signal(
		/** @type {{ key: string, page: NotePage, place: string, isLeft?: boolean } | undefined} */ (
			undefined
		),
	);
	/**
	 * The figure whose own notes have been asked for. Until then a board is shown
	 * bare.
	 */
	#ownKey = signal("");
	/** Each step holds the change that takes it back. The nearest is the last. */
	#steps = signal(
		/** @type {Record<"past" | "future", UndoStep[]>} */ ({
			past: [],
			future: [],
		}),
	);
	/**
	 * Typing that follows on under this name adds to the last step.
	 * @type {string | undefined}
	 */
	#run;
	/** @type {{ entries?: Entries, notes?: Notes }} */
	#spelt = {};

	/**
	 * @param {Figures} figures
	 * @param {Store} tab
	 * @param {() => number} depthOf how many steps the text's Undo has
	 * @param {() => boolean} wantsOwn whether the user's own notes are asked for
	 */
	constructor(figures, tab, depthOf, wantsOwn) {
		asSignals(this, "lastUndoneOrRedone");
		this.#figures = figures;
		this.#tab = tab;
		this.#depthOf = depthOf;
		const { past, future } = tab.read("notes");
		this.#steps.value = {
			past: [past ?? []].flat().map(Object),
			future: [future ?? []].flat().map(Object),
		};
		on(
			() => `${this.#place} ${wantsOwn()}`,
			() => {
				const link = this.#link.value;
				this.#run = undefined;
				if (link && link.key !== figures.key)
					this.#link.value = { ...link, isLeft: true };
				if (wantsOwn()) this.#ownKey.value = figures.key;
			},
		);
	}

	get #place() {
		return `${this.#figures.key} ${this.#depthOf()}`;
	}

	/** A link's notes, if they are the ones on show. */
	get linked() {
		const link = this.#link.value;
		return link?.key === this.#figures.key &&
			(!link.isLeft || link.place === this.#place)
			? link.page
			: undefined;
	}

	/** @returns {NotePage} */
	get page() {
		return (
			this.linked ??
			(this.#ownKey.value === this.#figures.key ? this.#figures.present : BLANK)
		);
	}

	/**
	 * As the player's attributes have them. It is the same object for as long as
	 * they are the same.
	 */
	get notes() {
		const entries = this.page.notes;
		const { entries: before = {}, notes } = this.#spelt;
		if (entries !== before) {
			const isBlank = areSame(entries, {});
			this.#spelt = {
				entries,
				notes: areSame(entries, before)
					? notes
					: isBlank
						? undefined
						: notesOf(entries),
			};
		}
		return this.#spelt.notes;
	}

	/** Whether a link's notes hide different ones of the user's own. */
	get hidesOwn() {
		const { notes } = this.#figures.present;
		return (
			!!this.linked && !areSame(notes, {}) && !areSame(notes, this.linked.notes)
		);
	}

	/**
	 * Shows the notes that an address holds, and stores nothing.
	 * @param {Notes | undefined} notes
	 * @param {boolean} wereOwn whether the page wrote that address for the user's
	 *   own notes, which may have changed since
	 */
	visit(notes, wereOwn) {
		const { key, present } = this.#figures;
		const entries = entriesOf(notes);
		if (this.linked) this.#link.value = undefined;
		if (!areSame(entries, {})) {
			if (
				areSame(entries, present.notes) ||
				(wereOwn && !areSame(present.notes, {}))
			)
				this.#ownKey.value = key;
			else
				this.#link.value = {
					key,
					page: { notes: entries, unshown: {} },
					place: this.#place,
				};
		}
		this.#run = undefined;
	}

	/**
	 * Changes one note. A link's notes become the user's own by that, unless the
	 * user has others for this board.
	 * @param {"typing" | "drawing" | "setting"} how
	 * @param {string} key
	 * @param {string | undefined} text none removes the note
	 * @param {string} [unshown] what its field holds, if the note does not
	 * @returns {boolean} false if that would be past a limit, and then nothing
	 *   has changed
	 */
	write(how, key, text, unshown) {
		const own = this.#figures.load();
		const { linked, page } = this;
		const patch = {
			notes: { [key]: text ?? null },
			unshown: { [key]: unshown ?? null },
		};
		const next = tidied(patched(page, patch));
		const [before, after] = [page, next].map(
			(each) => (each.notes[key] ?? "") + (each.unshown[key] ?? ""),
		);
		const isPastLimit =
			after.length > MAX_NOTE_LENGTH ||
			lengthOf(notesOf(next.notes)) > MAX_NOTES_LENGTH;
		// A note that was stored before there was a limit can still be shortened.
		if (isPastLimit && after.length > before.length) return false;
		if (before === after && page.notes[key] === next.notes[key]) return true;

		// What the user adds under a link is their own too, as long as it takes the
		// place of nothing that they have.
		const isOwn = how !== "setting" && own.notes[key] === page.notes[key];
		const change = this.hidesOwn
			? { linked: next, own: isOwn ? patch : undefined }
			: { own: linked ? patched(linked, patch) : patch };
		const kind =
			how === "typing"
				? kindOf(before, { text: after, isComposing: true })
				: "paste";
		this.#commit(
			{ ...change, step: stepOf(key) },
			kind === "type" || kind === "delete" ? kind + key : undefined,
		);
		return true;
	}

	showOwn() {
		this.#commit({});
	}

	/** Stores the link's notes in place of the user's own. */
	keepLinked() {
		this.#commit({
			own: patched(valuesIn(BLANK, this.#figures.load()), this.linked ?? BLANK),
		});
	}

	/** @param {"past" | "future"} from "past" asks about Undo, and "future" about Redo */
	canUndoOrRedo(from) {
		return this.#steps.value[from].some(({ place }) => place === this.#place);
	}

	/** @param {"past" | "future"} from "past" undoes, and "future" redoes */
	undoOrRedo(from) {
		const steps = this.#steps.value;
		const at = steps[from].findLastIndex(({ place }) => place === this.#place);
		const { own, wrote, ...rest } = steps[from][at];
		// A note that another tab has changed since is that tab's work, and stays.
		const isIntact =
			JSON.stringify(wrote) ===
			JSON.stringify(wrote && valuesIn(this.#figures.load(), wrote));
		const step = { ...rest, own: isIntact ? own : undefined };
		batch(() => {
			this.#steps.value = { ...steps, [from]: steps[from].toSpliced(at, 1) };
			this.#commit(step, undefined, from === "past" ? "future" : "past");
			this.lastUndoneOrRedone = step;
		});
	}

	/**
	 * Makes a change, and keeps what would take it back.
	 * @param {Change} change
	 * @param {string} [run] changes that follow each other under one name make
	 *   one step
	 * @param {"past" | "future"} [to]
	 */
	#commit({ own, linked, step }, run, to = "past") {
		const back = {
			place: this.#place,
			own: own && valuesIn(this.#figures.load(), own),
			linked: this.linked,
			step,
		};
		const steps = [...this.#steps.value[to]];
		const last = run && run === this.#run ? steps.pop() : undefined;
		steps.push({ ...(last ?? back), wrote: own && valuesIn(own, own) });
		const { key } = this.#figures;
		this.#run = run;
		batch(() => {
			this.#steps.value = { ...this.#steps.value, [to]: steps.slice(-DEPTH) };
			this.#tab.write("notes", this.#steps.value);
			if (linked || this.linked)
				this.#link.value = linked && {
					key,
					page: tidied(linked),
					place: this.#place,
				};
			this.#ownKey.value = key;
			if (own) this.#figures.change(own);
		});
	}
}
