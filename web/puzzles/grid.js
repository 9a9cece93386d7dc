// A board as bytes, column by column, so that a fall is one copy.

/** @import { Cell, Fall } from "../wasm/types.js" */

export const EMPTY = 46;
export const WALL = 42;

export class Grid {
	/**
	 * @param {number} height
	 * @param {number} width
	 * @param {Uint8Array} cells
	 */
	constructor(height, width, cells) {
		this.height = height;
		this.width = width;
		this.cells = cells;
	}

	/** @param {string[]} rows */
	static fromRows(rows) {
		const [height, width] = [rows.length, rows[0].length];
		const cells = new Uint8Array(height * width);
		rows.forEach((text, row) => {
			for (let col = 0; col < width; col++)
				cells[col * height + row] = text.charCodeAt(col);
		});
		return new Grid(height, width, cells);
	}

	copy() {
		return new Grid(this.height, this.width, this.cells.slice());
	}

	/** @param {Cell} cell */
	index([row, col]) {
		return col * this.height + row;
	}

	/** @param {Cell} cell */
	at(cell) {
		return String.fromCharCode(this.cells[this.index(cell)]);
	}

	/** The letters that stand on it, as character codes, in order. */
	letters() {
		const seen = new Uint8Array(128);
		for (let at = 0; at < this.cells.length; at++) seen[this.cells[at]] = 1;
		return [...seen.keys()].filter((code) => code > EMPTY && seen[code]);
	}

	rows() {
		const codes = new Array(this.width);
		return Array.from({ length: this.height }, (_, row) => {
			for (let col = 0; col < this.width; col++)
				codes[col] = this.cells[col * this.height + row];
			return String.fromCharCode(...codes);
		});
	}

	/** @param {Cell[]} cells */
	clear(cells) {
		for (const cell of cells)
			this.cells[cell[1] * this.height + cell[0]] = EMPTY;
	}

	/** @param {Fall[]} falls */
	drop(falls) {
		const { cells } = this;
		for (const { col, row, length, distance } of falls) {
			const top = col * this.height + row;
			cells.copyWithin(top + distance, top, top + length);
			cells.fill(EMPTY, top, top + Math.min(distance, length));
		}
	}
}

/**
 * The cells from one to another, since a quick drag skips some.
 * @param {Cell} from
 * @param {Cell} to
 */
export function cellsBetween(from, to) {
	const count = Math.max(
		Math.abs(to[0] - from[0]),
		Math.abs(to[1] - from[1]),
		1,
	);
	return Array.from(
		{ length: count + 1 },
		(_, index) =>
			/** @type {Cell} */ (
				from.map((at, axis) =>
					Math.round(at + ((to[axis] - at) * index) / count),
				)
			),
	);
}
