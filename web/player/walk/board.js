// What the texts in a program's cells stand for. A text is a letter or a wall,
// a sign for empty, or a mark of the program's own, such as "to be removed".

/** @import { Step, Walk } from "../../wasm/generated.js" */

import { cellKey } from "../../puzzles/cells.js";

/**
 * A cell whose text is not the letter that it stands for.
 * @typedef {{ row: number, col: number, text: string }} Label
 */

/** Every walk's legend has these, whatever the program. */
const USUAL_BLANKS = ["", "."];
/** No puzzle removes fewer tiles at once. */
const MIN_REMOVED_TILES = 2;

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
	#meanings;

	/**
	 * @param {string[]} rows the starting board
	 * @param {Walk} walk
	 */
	constructor(rows, walk) {
		this.#rows = rows;
		this.#meanings = new Map(walk.legend);
		const blank = guessBlank(rows, walk, this.#meanings);
		if (blank !== undefined) this.#meanings.set(blank, ".");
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

	/** A tile that is still marked when its round ends has been removed. */
	endRound() {
		for (const { row, col, text } of this.#labels.values()) {
			if (!this.#meanings.has(text)) this.#characters[row][col] = ".";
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
		const meaning = isAsAtStart ? text : this.#meanings.get(text);
		// A mark leaves the tile that it is put on, unless that has moved away.
		const underMark = this.#vacated.has(key) ? "." : this.#characters[row][col];
		this.#characters[row][col] = meaning ?? underMark;
		this.#vacated.delete(key);

		const needsLabel = meaning !== text && meaning !== ".";
		if (needsLabel) this.#labels.set(key, { row, col, text });
		else this.#labels.delete(key);
	}
}

/**
 * The program's sign for empty, if the legend has none and the walk shows one.
 * @param {string[]} rows
 * @param {Walk} walk
 * @param {Map<string, string>} meanings
 */
function guessBlank(rows, walk, meanings) {
	for (const [text, meaning] of meanings) {
		if (meaning === "." && !USUAL_BLANKS.includes(text)) return undefined;
	}
	const writesDot = walk.steps.some(({ writes = [] }) =>
		writes.some(([, , text]) => text === "."),
	);
	if (writesDot) return undefined;

	const letters = new Set(rows.join(""));
	/**
	 * A letter in lower case tells which tile it was, so it stays a mark.
	 * @param {string} text
	 */
	function mayBeBlank(text) {
		const isLowerCase = /^[a-z]$/.test(text) && letters.has(text.toUpperCase());
		return !meanings.has(text) && !letters.has(text) && !isLowerCase;
	}

	const behindMove = textsBehindMoves(walk.steps).find(mayBeBlank);
	if (behindMove !== undefined) return behindMove;
	const leftOver = textsLeftOver(walk).filter(mayBeBlank);
	const isOneText = new Set(leftOver).size === 1;
	const isRemoval = leftOver.length >= MIN_REMOVED_TILES;
	return isOneText && isRemoval ? leftOver[0] : undefined;
}

/**
 * What is next written into each cell that a block has moved out of.
 * @param {Step[]} steps
 */
function textsBehindMoves(steps) {
	const vacated = new Set();
	const texts = [];
	for (const { moves = [], writes = [] } of steps) {
		for (const [from] of moves) vacated.add(cellKey(from));
		for (const [row, col, text] of writes) {
			if (vacated.delete(cellKey([row, col]))) texts.push(text);
		}
	}
	return texts;
}

/**
 * The text of each changed cell when the first round ends, or else when the
 * program returns. By then its marks should have given way to blanks.
 * @param {Walk} walk
 */
function textsLeftOver({ steps, round_ends: roundEnds, returned, is_cut }) {
	const hasReturned = typeof returned === "string" && !is_cut;
	const end = roundEnds[0] ?? (hasReturned ? steps.length : 0);
	/** @type {Map<string, string>} */
	const texts = new Map();
	for (const { writes = [] } of steps.slice(0, end)) {
		for (const [row, col, text] of writes) texts.set(cellKey([row, col]), text);
	}
	return [...texts.values()];
}
