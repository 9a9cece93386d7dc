// What the texts in a program's cells stand for. A text is a letter or a wall,
// the program's empty value, such as `0`, or a stored value: any other text
// that it keeps in a cell, such as `-1` for "to be removed".

/** @import { Step, Walk } from "../../wasm/generated.js" */

import { cellKey } from "../../puzzles/cells.js";
import { guessEmptyValue } from "./empty-value.js";

/**
 * A cell whose text is not the letter that it stands for.
 * @typedef {{ row: number, col: number, text: string }} Label
 */

export class ProgramBoard {
	/**
	 * The tile, the wall or the `.` that each cell is drawn as.
	 * @type {string[][]}
	 */
	#characters = [];
	/**
	 * By cell.
	 * @type {Map<string, Label>}
	 */
	#labels = new Map();
	/**
	 * The cells whose block was copied away, until they are next written.
	 * @type {Set<string>}
	 */
	#vacated = new Set();
	#rows;
	/** The character that each text stands for. A walk stores it as `legend`. */
	#cellMeanings;

	/**
	 * @param {string[]} rows the starting board
	 * @param {Walk} walk
	 */
	constructor(rows, walk) {
		this.#rows = rows;
		this.#cellMeanings = new Map(walk.legend);
		const emptyValue = guessEmptyValue(rows, walk, this.#cellMeanings);
		if (emptyValue !== undefined) this.#cellMeanings.set(emptyValue, ".");
		this.reset();
	}

	reset() {
		this.#characters = this.#rows.map((row) => [...row]);
		this.#labels.clear();
		this.#vacated.clear();
	}

	rows() {
		return this.#characters.map((characters) => characters.join(""));
	}

	labels() {
		return [...this.#labels.values()];
	}

	/** @param {Step} step */
	apply({ writes = [], moves = [] }) {
		for (const [from] of moves) this.#vacated.add(cellKey(from));
		for (const [row, col, text] of writes) this.#write(row, col, text);
	}

	/** A tile still under a stored value when its round ends has been removed. */
	endRound() {
		for (const { row, col, text } of this.#labels.values()) {
			if (!this.#cellMeanings.has(text)) this.#characters[row][col] = ".";
		}
	}

	/**
	 * @param {number} row
	 * @param {number} col
	 * @param {string} text
	 */
	#write(row, col, text) {
		const key = cellKey([row, col]);
		const isAsAtStart = text === this.#rows[row][col];
		const meaning = isAsAtStart ? text : this.#cellMeanings.get(text);
		// A stored value leaves the cell's tile in place, unless that has moved away.
		const underValue = this.#vacated.has(key)
			? "."
			: this.#characters[row][col];
		this.#characters[row][col] = meaning ?? underValue;
		this.#vacated.delete(key);

		const needsLabel = meaning !== text && meaning !== ".";
		if (needsLabel) this.#labels.set(key, { row, col, text });
		else this.#labels.delete(key);
	}
}
