// The counterexamples that were found before. All tabs share them.

/** @import { Stores } from "./records.js" */
/** @import { Board } from "./visits.js" */

import { computed, signal } from "@preact/signals-core";
import { CASES } from "./formats.js";
import { SharedRecord } from "./records.js";

/**
 * `got` is what the code returned when the board was found, or `threw` or `hung`.
 * @typedef {Board & { got: string }} Case
 */

/**
 * What the code in the editor did on a case.
 * @typedef {{ got: string, isRight: boolean, isNew?: boolean }} LatestResult
 */

/** How many cases are kept for each puzzle. All of them run before each search. */
const MAX_CASES_PER_PUZZLE = 6;

/** @param {Board} board */
export function keyOf({ puzzle, rows }) {
	return `${puzzle} ${rows.join("/")}`;
}

export class Cases {
	/** By the key of each case that the present code has been run on. */
	latest = signal(/** @type {ReadonlyMap<string, LatestResult>} */ (new Map()));

	/**
	 * @param {Stores} stores
	 * @param {(stored: Case) => boolean} isSound whether it is a board of its puzzle
	 */
	constructor(stores, isSound) {
		const record = new SharedRecord(stores, CASES, { list: [] });
		this.record = record;
		/** Oldest first. */
		this.list = computed(() => record.current.value.list.filter(isSound));
	}

	/**
	 * Adds a case. A board that is known already keeps what it first gave.
	 * @param {Case} found
	 */
	keep(found) {
		this.record.refresh();
		if (this.has(found)) return;
		this.noteLatest(found, { got: found.got, isRight: false, isNew: true });
		this.record.update(({ list }) => {
			const ofPuzzle = list.filter(({ puzzle }) => puzzle === found.puzzle);
			const countToKeep = MAX_CASES_PER_PUZZLE - 1;
			const oldest = ofPuzzle.slice(0, -countToKeep);
			const kept = list.filter((earlier) => !oldest.includes(earlier));
			return { list: [...kept, found] };
		});
	}

	/** @param {Board} board */
	has(board) {
		return this.list.value.some((earlier) => keyOf(earlier) === keyOf(board));
	}

	/** @param {Board} board */
	forget(board) {
		this.record.update(({ list }) => ({
			list: list.filter((earlier) => keyOf(earlier) !== keyOf(board)),
		}));
	}

	/**
	 * @param {Board} board
	 * @param {LatestResult} result
	 */
	noteLatest(board, result) {
		this.latest.value = new Map(this.latest.value).set(keyOf(board), result);
	}

	/** Once the code is edited, its results on the cases may no longer be true. */
	forgetLatest() {
		this.latest.value = new Map();
	}
}
