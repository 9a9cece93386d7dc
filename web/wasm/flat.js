// Builds a result's objects from the flat list of numbers that `crates/wasm/src/flat.rs`
// writes. The two files must agree on the order, so each has one function for each type.
//
// Each kind of list has a loop of its own. One loop that took a function for its items
// would be shorter, but an engine could not inline that call.

/** @import * as Rust from "./generated.js" */
/** @import { Cell, Puzzle, Reading, Result } from "./types.js" */

/** @typedef {Pick<Reading, "expected" | "got" | "warnings">} Remarks */
/** @typedef {[numbers: Uint32Array, text: string, remarks?: Remarks]} Parts */

/**
 * @param {Puzzle} puzzle
 * @param {Parts} parts
 */
export function buildResult(puzzle, [numbers, text, remarks]) {
	const reader = new Reader(numbers, text);
	const trace =
		puzzle === "friends4" ? reader.friends4Trace() : reader.sacheonTrace();
	const result = Object.assign(trace, reader.reading(puzzle), remarks);
	return /** @type {Result} */ (result);
}

/** An object's fields are read in the order in which they are written. */
class Reader {
	/**
	 * @param {Uint32Array} numbers
	 * @param {string} text
	 */
	constructor(numbers, text) {
		this.numbers = numbers;
		this.text = text;
		this.numberIndex = 0;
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

	/** @returns {any} as many cells as the type that holds them says */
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
				removed: this.cells(),
				path: this.cells(),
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
				cells: this.cells(),
				routes: this.routes(),
			};
		}
		return pairs;
	}

	/** @returns {Rust.Route[]} */
	routes() {
		const routes = new Array(this.number());
		for (let index = 0; index < routes.length; index++) {
			routes[index] = this.route();
		}
		return routes;
	}

	/** @returns {Rust.Route} */
	route() {
		const path = this.cells();
		const isBlocked = this.number() === 1;
		if (!isBlocked) return { path };
		return { path, blocker: { tile: this.letter(), cell: this.cell() } };
	}
}
