// The counterexamples that were found before. All tabs share them.

/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Stores } from "./storage.js" */

import { knownPuzzle } from "./input.js";
import { asSignals } from "./signals.js";

/**
 * @typedef {object} Case
 * @property {Puzzle} puzzle
 * @property {string[]} rows
 * @property {string} got what the code returned when the board was found, or
 *   `threw` or `hung`
 */

/**
 * How many cases are kept for each puzzle. All of them run before each search.
 */
const MAX_CASES_PER_PUZZLE = 6;

/** @param {Pick<Case, "puzzle" | "rows">} each */
export const keyOf = ({ puzzle, rows }) => `${puzzle} ${rows.join("/")}`;

/**
 * @param {unknown} stored
 * @returns {stored is Case}
 */
function isCase(stored) {
	const { puzzle, rows, got } = Object(stored);
	return (
		!!knownPuzzle(puzzle) &&
		typeof got === "string" &&
		Array.isArray(rows) &&
		rows.every((row) => typeof row === "string")
	);
}

export class Cases {
	/**
	 * Oldest first.
	 * @type {Case[]}
	 */
	list = [];
	/**
	 * What the code in the box did on each, by its key.
	 * @type {ReadonlyMap<string, { got: string, isRight: boolean, isNew?: boolean }>}
	 */
	latest = new Map();
	#store;
	#isSound;
	/** Where storage is off, the list lasts as long as the page. */
	#isStored = true;

	/**
	 * @param {Stores} stores
	 * @param {(each: Case) => boolean} isSound whether it is a board of its
	 *   puzzle
	 */
	constructor({ shared }, isSound) {
		asSignals(this, "list", "latest");
		this.#store = shared;
		this.#isSound = isSound;
		this.refresh();
	}

	/** Takes in what other tabs have done. */
	refresh() {
		if (this.#isStored)
			this.list = [this.#store.read("cases").list]
				.flat()
				.filter(isCase)
				.filter(this.#isSound);
	}

	/**
	 * A board that is known already keeps what it first gave.
	 * @param {Case} found
	 */
	keep(found) {
		this.refresh();
		if (this.list.some((each) => keyOf(each) === keyOf(found))) return;
		const stale = this.list
			.filter(({ puzzle }) => puzzle === found.puzzle)
			.slice(0, 1 - MAX_CASES_PER_PUZZLE);
		this.noteLatest(found, { got: found.got, isRight: false, isNew: true });
		this.#save([...this.list.filter((each) => !stale.includes(each)), found]);
	}

	/** @param {Case} unwanted */
	forget(unwanted) {
		this.refresh();
		this.#save(this.list.filter((each) => keyOf(each) !== keyOf(unwanted)));
	}

	/**
	 * @param {Pick<Case, "puzzle" | "rows">} each
	 * @param {{ got: string, isRight: boolean, isNew?: boolean }} result
	 */
	noteLatest(each, result) {
		this.latest = new Map([...this.latest, [keyOf(each), result]]);
	}

	/** @param {Case[]} list */
	#save(list) {
		this.list = list;
		this.#isStored = this.#store.write("cases", { list });
	}
}
