// Builds a result's objects from the flat list of numbers that `crates/wasm/src/flat.rs`
// writes. The two files must agree on the order, so each has one function for each type.
//
// Each kind of list has a loop of its own. One loop that took a function for its items
// would be shorter, but an engine could not inline that call.

/** @import * as Rust from "./generated.js" */
/** @import { Cell, Puzzle, Reading, Result } from "./types.js" */

import * as glue from "../../dist/bindings/solver/glue.js";

/** @typedef {Pick<Reading, "expected" | "got" | "warnings">} Remarks */

/** A view of all of wasm's memory. When that grows, the view's length drops to 0. */
let numbers = new Uint32Array(0);

/**
 * The result that the solver has just written.
 * @param {Puzzle} puzzle
 * @param {Remarks | undefined} remarks what the solver returned
 * @param {WebAssembly.Memory} memory the solver's
 */
export function readResult(puzzle, remarks, memory) {
	const start = glue.numbers_address() / Uint32Array.BYTES_PER_ELEMENT;
	const text = glue.result_text();
	// Any call into wasm may grow its memory, so the view is checked after the last.
	if (numbers.length === 0) numbers = new Uint32Array(memory.buffer);
	const reader = new Reader(numbers, start, text);
	const result = Object.assign(
		reader.reading(puzzle),
		puzzle === "friends4" ? reader.friends4Trace() : reader.sacheonTrace(),
		remarks,
	);
	return /** @type {Result} */ (result);
}

/** An object's fields are read in the order in which they are written. */
class Reader {
	/**
	 * @param {Uint32Array} numbers
	 * @param {number} start the index of the result's first number
	 * @param {string} text
	 */
	constructor(numbers, start, text) {
		this.numbers = numbers;
		this.text = text;
		this.numberIndex = start;
		this.textIndex = 0;
	}

	number() {
		return this.numbers[this.numberIndex++];
	}

	letter() {
		return String.fromCharCode(this.number());
	}

	string() {
		const start = this.textIndex;
		this.textIndex += this.number();
		return this.text.slice(start, this.textIndex);
	}

	/** @returns {Cell} */
	cell() {
		return [this.number(), this.number()];
	}

	/** @returns {Cell[]} */
	cells() {
		const cells = new Array(this.number());
		for (let index = 0; index < cells.length; index++) {
			cells[index] = this.cell();
		}
		return cells;
	}

	/** @returns {string[]} */
	board() {
		const rows = new Array(this.number());
		for (let index = 0; index < rows.length; index++) {
			rows[index] = this.string();
		}
		return rows;
	}

	/** @param {Puzzle} puzzle */
	reading(puzzle) {
		return {
			rows: this.board(),
			puzzle,
			warnings: [],
			line: this.number(),
			column: this.number(),
			places: this.places(),
		};
	}

	/** @returns {Rust.Place[]} */
	places() {
		const places = new Array(this.number());
		for (let index = 0; index < places.length; index++) {
			places[index] = {
				line: this.number(),
				column: this.number(),
				length: this.number(),
			};
		}
		return places;
	}

	/** @returns {Rust.Friends4Trace} */
	friends4Trace() {
		return {
			answer: this.number(),
			settle: this.falls(),
			rounds: this.friends4Rounds(),
			finalRows: this.board(),
		};
	}

	/** @returns {Rust.Friends4Round[]} */
	friends4Rounds() {
		const rounds = new Array(this.number());
		for (let index = 0; index < rounds.length; index++) {
			rounds[index] = {
				squares: this.cells(),
				removed: this.cells(),
				falls: this.falls(),
			};
		}
		return rounds;
	}

	/** @returns {Rust.Fall[]} */
	falls() {
		const falls = new Array(this.number());
		for (let index = 0; index < falls.length; index++) {
			falls[index] = {
				col: this.number(),
				row: this.number(),
				length: this.number(),
				distance: this.number(),
			};
		}
		return falls;
	}

	/** @returns {Rust.SacheonTrace} */
	sacheonTrace() {
		return {
			answer: this.string(),
			rounds: this.sacheonRounds(),
			stuck: this.pairs(),
			finalRows: this.board(),
		};
	}

	/** @returns {Rust.SacheonRound[]} */
	sacheonRounds() {
		const rounds = new Array(this.number());
		for (let index = 0; index < rounds.length; index++) {
			rounds[index] = {
				tile: this.letter(),
				removed: this.ends(),
				path: this.path(),
				routes: this.routes(),
				skipped: this.pairs(),
				later: this.pairs(),
			};
		}
		return rounds;
	}

	/** @returns {Rust.Pair[]} */
	pairs() {
		const pairs = new Array(this.number());
		for (let index = 0; index < pairs.length; index++) {
			pairs[index] = {
				tile: this.letter(),
				cells: this.ends(),
				routes: this.routes(),
			};
		}
		return pairs;
	}

	/** @returns {[Cell, Cell]} */
	ends() {
		return [this.cell(), this.cell()];
	}

	/** Sacheon has thousands of these short lists, and a literal is the quickest to make. */
	path() {
		const hasBend = this.number() === 3;
		return hasBend ? [this.cell(), this.cell(), this.cell()] : this.ends();
	}

	routes() {
		const hasTwo = this.number() === 2;
		return hasTwo ? [this.route(), this.route()] : [this.route()];
	}

	/** @returns {Rust.Route} */
	route() {
		const path = this.path();
		const isBlocked = this.number() === 1;
		if (!isBlocked) return { path };
		return { path, blocker: { tile: this.letter(), cell: this.cell() } };
	}
}
