// The text in the box: every way that it changes, and the board that follows
// from it.

/** @import { Language } from "../locales/format.js" */
/** @import { Entry, Puzzle } from "../wasm/types.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Input } from "./input.js" */
/** @import { Stores } from "./storage.js" */

import { batch, untracked } from "@preact/signals-core";
import { PUZZLES } from "../puzzles/index.js";
import { describe } from "../wasm/problems.js";
import { solve } from "../wasm/solver.js";
import { Draft } from "./draft.js";
import { difference, kindOf, record } from "./edit.js";
import {
	cellsOf,
	EXAMPLES,
	entriesOf,
	gridOf,
	holdsBoard,
	holdsHarnessOutput,
	isFailedTest,
	otherPuzzleFor,
	reviveInput,
	textOf,
} from "./input.js";
import { holdsSolution } from "./program.js";
import { boardAfterEdit, boardAt } from "./selection.js";
import { asSignals, derived } from "./signals.js";

/**
 * @typedef {(language: Language) => unknown} Notice gives text, or a template
 */

export class BoardModel {
	/**
	 * An error that is not about the text, such as a damaged link. It lasts until
	 * the input changes.
	 * @type {Notice | undefined}
	 */
	notice;
	#draft;
	/**
	 * The last text that was read, since an edit and what follows from it both
	 * need that.
	 */
	#read = { text: "", choice: "", entries: /** @type {Entry[]} */ ([]) };

	#text = derived(() => this.input.text);
	#choice = derived(() => this.input.choice);
	#pinned = derived(() => this.input.pinned);
	#unpinned = derived(() => this.#entriesOf(this.#text(), this.#choice()));
	#selected = derived(() => {
		const [{ selected = -1 }, entries] = [this.input, this.#unpinned()];
		return selected in entries
			? selected
			: Math.max(0, entries.findIndex(isFailedTest));
	});
	#entries = derived(() => {
		const [pinned, entries] = [this.#pinned(), this.#unpinned()];
		const asPinned =
			pinned &&
			entries.length > 0 &&
			entriesOf(this.#text(), pinned)[this.selected];
		return asPinned ? entries.with(this.selected, asPinned) : entries;
	});
	#entry = derived(() => this.entries.at(this.selected));
	#boardKey = derived(() =>
		this.entry && !this.entry.error
			? this.entry.puzzle + cellsOf(this.entry)
			: undefined,
	);
	/** The same board keeps its result, and with that its place in the player. */
	#result = derived(() => {
		const entry = this.boardKey ? untracked(() => this.entry) : undefined;
		return entry && !entry.error ? solve(entry.rows, entry.puzzle) : undefined;
	});
	#otherPuzzle = derived(() => otherPuzzleFor(this.entry));

	/** @param {Stores} stores */
	constructor(stores) {
		asSignals(this, "notice");
		this.#draft = new Draft("draft", stores, reviveInput, {
			text: EXAMPLES[0].text,
			choice: "auto",
			origin: "example",
			lineage: 0,
		});
	}

	get input() {
		return this.#draft.present;
	}

	/** Each board in the text. */
	get entries() {
		return this.#entries();
	}

	/** The place in `entries` of the board on show. */
	get selected() {
		return this.#selected();
	}

	get entry() {
		return this.#entry();
	}

	/**
	 * Equal for the same board of the same puzzle. There is none for a board with
	 * an error.
	 */
	get boardKey() {
		return this.#boardKey();
	}

	get result() {
		return this.#result();
	}

	/** Another puzzle that the board might be meant for. */
	get otherPuzzle() {
		return this.#otherPuzzle();
	}

	/**
	 * The puzzle that the user is working on, as far as anything shows it.
	 * @returns {Puzzle}
	 */
	get puzzle() {
		const { choice, pinned } = this.input;
		return (
			gridOf(this.entry)?.puzzle ??
			pinned ??
			(choice === "auto" ? PUZZLES[0].name : choice)
		);
	}

	get saving() {
		return this.#draft.saving;
	}

	/** How many steps Undo has. */
	get depth() {
		return this.#draft.past.length;
	}

	get canUndo() {
		return this.depth > 0;
	}

	get canRedo() {
		return this.#draft.future.length > 0;
	}

	/** Whether a link is shown in front of work of the user's own. */
	get hidesDraft() {
		const behind = this.#draft.past.findLast(({ origin }) => origin !== "link");
		return (
			this.input.origin === "link" &&
			!!behind?.text &&
			behind.origin !== "example"
		);
	}

	/**
	 * An ordinary edit in the box.
	 * @param {Edit} edit
	 */
	edit(edit) {
		const { text } = edit;
		const { choice, pinned, text: before } = this.input;
		if (text === before) return;
		const kind = kindOf(before, edit);
		const after = { text, entries: this.#entriesOf(text, choice) };
		const selected = boardAfterEdit(
			{ text: before, entries: this.entries },
			this.selected,
			after,
		);
		const isPastedOver =
			kind === "paste" && difference(before, text).removed > 0;
		const isSameBoard =
			selected === this.selected && !isPastedOver && text.length > 1;
		const next = this.#own({
			text,
			choice,
			selected,
			pinned: isSameBoard ? pinned : undefined,
		});
		this.#change(() => record(this.#draft, next, kind));
	}

	/**
	 * A paste that holds a whole board, a program or a harness's output takes the
	 * place of the text.
	 * @param {string} text
	 * @returns {boolean} false for a smaller one, which is left to be an ordinary
	 *   edit
	 */
	pasteBoard(text) {
		const entries = this.#entriesOf(text, this.input.choice);
		const isWhole =
			holdsBoard(text, entries) ||
			holdsSolution(text) ||
			holdsHarnessOutput(text);
		if (isWhole) this.replace(text);
		return isWhole;
	}

	/**
	 * Other text altogether. Too long a text is refused, since it would push the
	 * earlier ones out of storage.
	 * @param {string} text
	 */
	replace(text) {
		const { choice } = this.input;
		const error = this.#entriesOf(text, choice)[0]?.error;
		if (error?.code !== "text_too_long" && error?.code !== "too_many_boards")
			return this.#step({ text, choice });
		this.notice = (language) => describe(error, language);
	}

	/** @param {number} selected */
	pick(selected) {
		if (selected !== this.selected)
			this.#amend({ selected, pinned: undefined });
	}

	/**
	 * Shows the board that was clicked into.
	 * @param {number} offset in the text
	 */
	pickAt(offset) {
		const { input, entries, selected } = this;
		if (entries.length > 1)
			this.pick(boardAt({ text: input.text, entries }, offset) ?? selected);
	}

	/**
	 * Beside an untouched example, choosing another puzzle shows one of its own.
	 * @param {Input["choice"]} choice
	 */
	choose(choice) {
		const example = EXAMPLES.find(
			({ puzzle }) => puzzle === choice && puzzle !== this.puzzle,
		);
		if (example && this.input.origin === "example")
			this.#step({ text: example.text, choice, origin: "example" });
		else this.#amend({ choice, pinned: undefined });
	}

	/**
	 * Takes this board, and no later one, for another puzzle's.
	 * @param {Puzzle} puzzle
	 */
	solveAs(puzzle) {
		const { text } = this.input;
		this.#amend(this.#readAs(puzzle, text, this.selected));
	}

	/** @param {number} index in `EXAMPLES` */
	showExample(index) {
		const { puzzle, text } = EXAMPLES[index];
		this.#step({ ...this.#readAs(puzzle, text), origin: "example" });
	}

	/**
	 * A board that the page has made or found.
	 * @param {string[]} rows
	 * @param {Puzzle} puzzle
	 */
	showBoard(rows, puzzle) {
		if (!this.shows(rows, puzzle))
			this.#step({
				...this.#readAs(puzzle, textOf(rows, puzzle)),
				origin: "page",
			});
	}

	/**
	 * What the editor has written. The board keeps its puzzle, however it looks
	 * half-way.
	 * @param {Pick<Input, "text" | "selected" | "origin">} painted
	 * @param {boolean} continuesStroke whether it is undone with the change
	 *   before
	 */
	paint({ text, selected, origin }, continuesStroke) {
		if (!continuesStroke) this.#draft.endRun();
		const next = this.#own({
			...this.#readAs(this.puzzle, text, selected),
			origin,
		});
		this.#change(() => this.#draft.push(next, "paint"));
	}

	/**
	 * Shows a link's board in front of the draft, and stores nothing.
	 * @param {{ rows: string[], puzzle: Puzzle }} [link] none if it is damaged
	 */
	visit(link) {
		this.#change(() => {
			this.#leaveLink();
			if (!link) this.#draft.push({ text: "", choice: "auto", origin: "link" });
			else if (!this.shows(link.rows, link.puzzle))
				this.#draft.push({
					...this.#readAs(link.puzzle, textOf(link.rows, link.puzzle)),
					origin: "link",
				});
		}, false);
	}

	/**
	 * Back from a link.
	 * @param {unknown} [lineage] of the text that was shown at that address,
	 *   which an edited link may have replaced
	 */
	comeBack(lineage) {
		this.#change(() => {
			this.#leaveLink();
			const earlier = [
				...this.#draft.future,
				...this.#draft.past,
				this.input,
			].findLast(
				(input) => input.origin !== "link" && input.lineage === lineage,
			);
			if (earlier && earlier !== this.input)
				this.#draft.push({ ...earlier, origin: "link" });
		}, false);
	}

	/**
	 * Takes out what was pasted over or beside the last text of another kind, and
	 * puts that text back.
	 * @param {(text: string) => boolean} isOfKind
	 * @protected
	 */
	takeOut(isOfKind) {
		const { text } = this.input;
		const before = this.#draft.past.findLast((step) => !isOfKind(step.text));
		const touches =
			!!before && (text.startsWith(before.text) || text.endsWith(before.text));
		// An earlier text that is no board is just how far the typing had come.
		const isBeside = touches && entriesOf(before.text, "auto").length > 0;
		// Code that brings a board of its own goes on showing it.
		if (before && (isBeside || !this.result)) this.#step(before);
		if (!isBeside) return text;
		return text.startsWith(before.text)
			? text.slice(before.text.length)
			: text.slice(0, -before.text.length);
	}

	/** Goes back to the user's own text. Redo shows the link again. */
	showDraft() {
		this.#change(() => {
			while (this.input.origin === "link" && this.depth > 0) this.#draft.undo();
		});
	}

	undo() {
		this.#change(() => this.#draft.undo());
	}

	redo() {
		this.#change(() => this.#draft.redo());
	}

	#leaveLink() {
		while (this.input.origin === "link" && this.depth > 0) {
			this.#draft.undo();
			this.#draft.future = this.#draft.future.slice(0, -1);
		}
	}

	/**
	 * Whether that board is the one on show.
	 * @param {string[]} rows
	 * @param {Puzzle} puzzle
	 */
	shows(rows, puzzle) {
		return cellsOf(this.entry) === rows.join("/") && this.puzzle === puzzle;
	}

	/**
	 * The text, read as that puzzle. The user's choice stays, unless it is
	 * another puzzle.
	 * @param {Puzzle} puzzle
	 * @param {string} text
	 * @param {number} [selected]
	 * @returns {Input}
	 */
	#readAs(puzzle, text, selected = 0) {
		const choice = this.input.choice === puzzle ? puzzle : "auto";
		const isGuessed =
			gridOf(this.#entriesOf(text, choice)[selected])?.puzzle === puzzle;
		return { text, choice, selected, pinned: isGuessed ? undefined : puzzle };
	}

	/**
	 * @param {Input} input
	 * @returns {Input}
	 */
	#own(input) {
		const { past, future } = this.#draft;
		return {
			...input,
			lineage:
				this.input.lineage ??
				Math.max(0, ...[...past, ...future].map((each) => each.lineage ?? 0)) +
					1,
		};
	}

	/** @param {Input} input */
	#step(input) {
		if (input.text === this.input.text && this.input.origin !== "link")
			return this.#amend({
				selected: undefined,
				pinned: undefined,
				origin: undefined,
				...input,
			});
		this.#change(() => this.#draft.push(this.#own(input)));
	}

	/** @param {Partial<Input>} change */
	#amend(change) {
		this.#change(() => {
			this.#draft.present = { ...this.input, ...change };
		});
	}

	/**
	 * Views see the draft only as it is after all of the change.
	 * @param {() => void} change
	 */
	#change(change, saves = true) {
		batch(() => {
			change();
			this.notice = undefined;
			if (saves && this.input.origin !== "link") this.#draft.save();
		});
	}

	/**
	 * @param {string} text
	 * @param {Input["choice"]} choice
	 */
	#entriesOf(text, choice) {
		if (text !== this.#read.text || choice !== this.#read.choice)
			this.#read = { text, choice, entries: entriesOf(text, choice) };
		return this.#read.entries;
	}
}
