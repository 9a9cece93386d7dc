// The versions of something that the user works on, and which of them is the
// present one.

import { batch } from "@preact/signals-core";
import { asSignals } from "./signals.js";

/** How far Undo reaches, and how far Redo does. */
export const DEPTH = 100;

/** @template T */
export class History {
	/**
	 * In both, the nearest step is the last.
	 * @type {T[]}
	 */
	past = [];
	/** @type {T[]} */
	future = [];
	/** @type {string | undefined} */
	#run;

	/** @param {T} present */
	constructor(present) {
		this.present = present;
		asSignals(this, "past", "present", "future");
	}

	/**
	 * Makes a step. What was undone stays in the future, or a keystroke after
	 * Undo would destroy it.
	 * @param {T} next
	 * @param {string} [run] changes that follow each other under one name make
	 *   one step
	 */
	push(next, run) {
		if (!run || run !== this.#run)
			this.past = [...this.past, this.present].slice(-DEPTH);
		this.present = next;
		this.#run = run;
	}

	endRun() {
		this.#run = undefined;
	}

	undo() {
		this.undoOrRedo("past");
	}

	redo() {
		this.undoOrRedo("future");
	}

	/**
	 * Makes the nearest step of that list the present one.
	 * @param {"past" | "future"} from "past" undoes, and "future" redoes
	 */
	undoOrRedo(from) {
		const to = from === "past" ? "future" : "past";
		const next = this[from].at(-1);
		if (!next) return;
		this.endRun();
		batch(() => {
			this[from] = this[from].slice(0, -1);
			this[to] = [...this[to], this.present].slice(-DEPTH);
			this.present = next;
		});
	}
}
