// A board as one byte for each cell. The bytes go column by column, so that a
// fall of several blocks is one copy.

/** @import { Cell, Fall } from "../wasm/types.js" */

export const EMPTY = ".".charCodeAt(0);
export const WALL = "*".charCodeAt(0);
/** Cells hold ASCII, so a table of this length has a place for every code. */
export const CODE_COUNT = 128;

export class Grid {
	/**
	 * @param {number} height
	 * @param {number} width
	 * @param {Uint8Array} codes each cell's character code, column by column
	 */
	constructor(height, width, codes) {
		this.height = height;
		this.width = width;
		this.codes = codes;
	}

	/** @param {string[]} rows */
	static fromRows(rows) {
		const height = rows.length;
		const width = rows[0].length;
		const codes = new Uint8Array(height * width);
		for (let row = 0; row < height; row++) {
			const text = rows[row];
			for (let col = 0; col < width; col++) {
				codes[col * height + row] = text.charCodeAt(col);
			}
		}
		return new Grid(height, width, codes);
	}

	copy() {
		return new Grid(this.height, this.width, this.codes.slice());
	}

	/**
	 * Where a cell is in `codes`.
	 * @param {number} row
	 * @param {number} col
	 */
	indexOf(row, col) {
		return col * this.height + row;
	}

	/**
	 * @param {number} row
	 * @param {number} col
	 */
	codeAt(row, col) {
		return this.codes[this.indexOf(row, col)];
	}

	/** @param {Cell} cell */
	characterAt([row, col]) {
		return String.fromCharCode(this.codeAt(row, col));
	}

	/**
	 * The codes of the letters on the board, once each and in ascending order.
	 */
	letters() {
		const { codes } = this;
		const isPresent = new Uint8Array(CODE_COUNT);
		for (let index = 0; index < codes.length; index++) {
			isPresent[codes[index]] = 1;
		}
		const letters = [];
		// A wall's code is lower still than an empty cell's.
		for (let code = EMPTY + 1; code < CODE_COUNT; code++) {
			if (isPresent[code]) letters.push(code);
		}
		return letters;
	}

	rows() {
		const { height, width, codes } = this;
		const rows = [];
		const rowCodes = new Array(width);
		for (let row = 0; row < height; row++) {
			for (let col = 0; col < width; col++) {
				rowCodes[col] = codes[col * height + row];
			}
			rows.push(String.fromCharCode(...rowCodes));
		}
		return rows;
	}

	/** @param {Cell[]} cells */
	clear(cells) {
		for (const cell of cells) {
			this.codes[this.indexOf(cell[0], cell[1])] = EMPTY;
		}
	}

	/** @param {Fall[]} falls within a column, the lowest first */
	drop(falls) {
		const { codes } = this;
		for (const { col, row, length, distance } of falls) {
			const top = this.indexOf(row, col);
			const vacatedCount = Math.min(distance, length);
			codes.copyWithin(top + distance, top, top + length);
			codes.fill(EMPTY, top, top + vacatedCount);
		}
	}
}

/**
 * The cells on a straight line, with both ends. A quick drag reports only some
 * of the cells that it crosses, and this fills the gaps.
 * @param {Cell} from
 * @param {Cell} to
 */
export function cellsBetween([fromRow, fromCol], [toRow, toCol]) {
	const down = toRow - fromRow;
	const across = toCol - fromCol;
	const moveCount = Math.max(Math.abs(down), Math.abs(across), 1);
	/** @type {Cell[]} */
	const cells = [];
	for (let move = 0; move <= moveCount; move++) {
		const row = Math.round(fromRow + (down * move) / moveCount);
		const col = Math.round(fromCol + (across * move) / moveCount);
		cells.push([row, col]);
	}
	return cells;
}
