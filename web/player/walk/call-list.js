// The state of the list of calls: which entries of the tree are open, which one
// the position is in, and which one the keyboard is on. Nothing here touches the
// DOM.

/** @import { Entry } from "./call-tree.js" */
/** @import { Span } from "./nesting.js" */

import { holds, pathTo } from "./call-tree.js";

/**
 * An entry whose ancestors are all open.
 * @typedef {object} Row
 * @property {Entry} entry
 * @property {Entry | undefined} parent
 * @property {number} level from 1
 * @property {number} place among its siblings, from 1
 * @property {number} siblingCount including itself
 */

export class CallList {
	/**
	 * The entry that the user picked, while the position is within it.
	 * @type {Entry | undefined}
	 */
	picked;
	/**
	 * The entry that the keyboard is on. The list keeps it in sight.
	 * @type {Entry | undefined}
	 */
	cursor;

	#tree;
	/** @type {Set<Entry>} */
	#open = new Set();
	/**
	 * The entries that hold the position, the outermost first.
	 * @type {Entry[]}
	 */
	#currentPath = [];
	/** The entries that hold the steps of the walk's focus, the outermost first. */
	#focusPath;
	#focusSpan;
	/**
	 * The step that the list has followed the position to.
	 * @type {number | undefined}
	 */
	#step;

	/**
	 * @param {Entry[]} tree
	 * @param {Span} [focusSpan]
	 */
	constructor(tree, focusSpan) {
		this.#tree = tree;
		this.#focusSpan = focusSpan;
		this.#focusPath = focusSpan ? pathTo(tree, focusSpan) : [];
	}

	get isEmpty() {
		return this.#tree.length === 0;
	}

	/** The entry to flag as holding the position. */
	get current() {
		return this.#innermostShown(this.#currentPath);
	}

	/** The entry to flag as holding the steps of the job that failed. */
	get entryOfFailedJob() {
		return this.#innermostShown(this.#focusPath);
	}

	/** @param {Entry[]} path */
	#innermostShown(path) {
		return path.find((entry) => !this.isOpen(entry)) ?? path.at(-1);
	}

	/** @param {Entry} entry */
	isOpen(entry) {
		return this.#open.has(entry);
	}

	/** What is in view, from top to bottom. */
	rows() {
		return this.#rowsUnder(undefined, 1);
	}

	/**
	 * @param {Entry | undefined} parent
	 * @param {number} level
	 * @returns {Row[]}
	 */
	#rowsUnder(parent, level) {
		const siblings = parent?.children ?? this.#tree;
		const siblingCount = siblings.length;
		return siblings.flatMap((entry, index) => {
			const row = { entry, parent, level, place: index + 1, siblingCount };
			if (!this.isOpen(entry)) return [row];
			return [row, ...this.#rowsUnder(entry, level + 1)];
		});
	}

	/**
	 * Opens the entries that hold a step, and closes all others.
	 * @param {number} step
	 */
	follow(step) {
		if (step === this.#step) return;
		this.#step = step;
		const span = { first: step, last: step };
		if (this.picked && !holds(this.picked, span)) this.picked = undefined;

		// On the focus's last step the board shows all of the focus, so the list
		// stops at that entry.
		const showsFocus = step === this.#focusSpan?.last;
		this.#currentPath = showsFocus ? this.#focusPath : pathTo(this.#tree, span);
		// Before the first line, the first entry is open as a sample of the rest.
		const toOpen = step === 0 ? this.#tree.slice(0, 1) : this.#currentPath;
		this.#open = new Set(toOpen);
		this.cursor = this.current ?? this.#tree[0];
	}

	/**
	 * Picks an entry that is in view, and opens it. Its owner then moves the
	 * position to the entry's last step. Nothing is closed, since the row would
	 * move from under the pointer.
	 * @param {Entry} entry
	 */
	pick(entry) {
		this.picked = entry;
		this.cursor = entry;
		this.#step = entry.last;
		this.#currentPath = this.#pathToShown(entry);
		this.#open.add(entry);
	}

	/** @param {Entry} entry one that is in view */
	#pathToShown(entry) {
		const parents = new Map(this.rows().map((row) => [row.entry, row.parent]));
		const path = [entry];
		for (let up = parents.get(entry); up; up = parents.get(up)) path.push(up);
		return path.reverse();
	}

	/** @param {Entry} entry */
	toggle(entry) {
		if (this.isOpen(entry)) this.#open.delete(entry);
		else this.#open.add(entry);
		this.cursor = entry;
	}

	/**
	 * Does what an arrow, Home or End does in a tree.
	 * @see https://www.w3.org/WAI/ARIA/apg/patterns/treeview/
	 * @param {string} key
	 * @returns {boolean} whether it is one of those keys
	 */
	pressKey(key) {
		const rows = this.rows();
		const index = rows.findIndex((row) => row.entry === this.cursor);
		if (index === -1) return false;
		const { entry, parent } = rows[index];
		const hasChildren = entry.children.length > 0;
		switch (key) {
			case "ArrowUp":
				this.cursor = rows[index - 1]?.entry ?? entry;
				return true;
			case "ArrowDown":
				this.cursor = rows[index + 1]?.entry ?? entry;
				return true;
			case "ArrowRight":
				if (hasChildren && !this.isOpen(entry)) this.toggle(entry);
				else this.cursor = entry.children[0] ?? entry;
				return true;
			case "ArrowLeft":
				if (hasChildren && this.isOpen(entry)) this.toggle(entry);
				else this.cursor = parent ?? entry;
				return true;
			case "Home":
				this.cursor = rows[0].entry;
				return true;
			case "End":
				this.cursor = rows[rows.length - 1].entry;
				return true;
			default:
				return false;
		}
	}
}
