// Tells from the cells that calls and loops read what kind of work each does:
// whether it scans the board, searches it, or only looks up one cell.
//
//     reader      the call that a read is credited to. If `row()` calls the
//                 getter `at(r, c)`, the reader is `row()`
//     narrow      reads one row, one column or one 2x2 square, as
//                 `for c in range(c1, c2): g[r][c]` does
//     hops        goes to a new cell that is not beside the last, as from the cell
//                 above [1, 1] to the cell below it
//     delegates   leaves reads to another reader, as
//                 `for a, b in pairs: canJoin(a, b)` does

/** @import { Step } from "../../wasm/generated.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Activation, Nesting, Span } from "./nesting.js" */

import { areNeighbours, cellKey, isSameCell } from "../../puzzles/cells.js";
import { isLoop, turnsOf } from "./nesting.js";

/** A pair is joined along the row first, or along the column first. */
const ROUTES_PER_PAIR = 2;

export class ReadPatterns {
	#steps;
	/** The runs of each loop by its line, and each function's calls by its name. */
	#activationsByCode;
	/**
	 * By step, the first step from there on that reads a cell.
	 * @type {number[]}
	 */
	#nextReadingStep = [];
	/** @type {Map<Activation | undefined, Activation | undefined>} */
	#readers = new Map();
	/**
	 * The answers of `#remember`, by question and subject.
	 * @type {Map<string, Map<unknown, boolean>>}
	 */
	#answers = new Map();

	/**
	 * @param {Step[]} steps
	 * @param {Nesting} nesting
	 * @param {boolean} hasRoutes whether the puzzle is one of joining pairs
	 */
	constructor(steps, nesting, hasRoutes) {
		this.#steps = steps;
		this.nesting = nesting;
		this.hasRoutes = hasRoutes;
		this.#activationsByCode = groupByCode(nesting.activations);

		let next = Number.POSITIVE_INFINITY;
		for (let step = steps.length + 1; step >= 1; step--) {
			if (this.readsAt(step).length > 0) next = step;
			this.#nextReadingStep[step] = next;
		}
		for (const activation of nesting.activations) {
			this.#readers.set(activation, this.#findReader(activation));
		}
	}

	/**
	 * @param {number} step
	 * @returns {Cell[]}
	 */
	readsAt(step) {
		return this.#steps[step - 1]?.reads ?? [];
	}

	/**
	 * The steps of a span that read a cell.
	 * @param {Span} span
	 */
	*readingSteps({ first, last }) {
		let step = this.#nextReadingStep[first];
		while (step <= last) {
			yield step;
			step = this.#nextReadingStep[step + 1];
		}
	}

	/**
	 * @param {Span} span
	 * @returns {number | undefined}
	 */
	firstReadingStep({ first, last }) {
		const step = this.#nextReadingStep[first];
		return step <= last ? step : undefined;
	}

	/**
	 * @param {Span} span
	 * @returns {number | undefined}
	 */
	lastReadingStep({ first, last }) {
		for (let step = last; step >= first; step--) {
			if (this.readsAt(step).length > 0) return step;
		}
		return undefined;
	}

	/** @param {Span} span */
	hasReads(span) {
		return this.firstReadingStep(span) !== undefined;
	}

	/**
	 * @param {Span} span
	 * @returns {Generator<Cell>}
	 */
	*#cellsOf(span) {
		for (const step of this.readingSteps(span)) yield* this.readsAt(step);
	}

	/**
	 * The call whose trail an activation's reads belong to.
	 * @param {Activation | undefined} activation
	 */
	readerOf(activation) {
		return this.#readers.get(activation);
	}

	/**
	 * A getter reads for its caller, and a recursion has one trail for all of its
	 * calls.
	 * @param {Activation} activation
	 */
	#findReader(activation) {
		const outer = this.readerOf(activation.parent);
		if (!activation.call || !this.hasReads(activation)) return outer;
		if (!outer) return activation;
		const isRecursive = outer.call?.function === activation.call.function;
		return isRecursive || this.#isGetter(activation) ? outer : activation;
	}

	/**
	 * Whether a call's function has no loop, and never reads more than one cell.
	 * @param {Activation} call
	 */
	#isGetter(call) {
		const doesMore = this.#holdsForAny(
			"does more than get",
			call,
			(each) => each.children.some(isLoop) || this.#readsSeveral(each),
		);
		return !doesMore;
	}

	/** @param {Span} span */
	#readsSeveral(span) {
		let firstCell;
		for (const cell of this.#cellsOf(span)) {
			firstCell ??= cell;
			if (!isSameCell(cell, firstCell)) return true;
		}
		return false;
	}

	/**
	 * Whether a loop ever reads more than one cell in a turn.
	 * @param {Activation} loop
	 */
	readsSeveralPerTurn(loop) {
		return this.#holdsForAny("several per turn", loop, (run) =>
			turnsOf(run).some((turn) => this.#readsSeveral(turn)),
		);
	}

	/**
	 * Whether a loop goes over the board by rows or by columns: each run of the
	 * loop within it starts one cell further on, as at [0, 0], [1, 0] and [2, 0].
	 * @param {Activation} loop
	 */
	isScan(loop) {
		return this.#remember("scan", loop, () => {
			const innerRuns = this.#innerLoops(loop);
			if (innerRuns.length < 2 || this.#isNarrow(loop)) return false;
			const starts = innerRuns.map((run) => this.#firstCellOf(run));
			return advancesByOneCell(starts);
		});
	}

	/**
	 * @param {Span} span one that reads a cell
	 * @returns {Cell}
	 */
	#firstCellOf(span) {
		const [first] = this.#cellsOf(span);
		return first;
	}

	/**
	 * Whether a loop spreads out from a tile, as a BFS does: the loop within it
	 * hops from one neighbour of a cell to another.
	 * @param {Activation} loop
	 */
	isSearch(loop) {
		if (!this.hasRoutes || this.isScan(loop)) return false;
		return this.#holdsForAny("search", loop, (run) =>
			this.#innerLoops(run).some((inner) => this.#triesNeighbours(inner)),
		);
	}

	/**
	 * Whether a loop is like `for dr, dc in DIRECTIONS`, with one cell in a turn.
	 * @param {Activation} loop
	 */
	#triesNeighbours(loop) {
		return !this.readsSeveralPerTurn(loop) && this.#hops(loop);
	}

	/**
	 * Whether a call has a search that goes on from several cells, and so does not
	 * just try a pair's routes in turn.
	 * @param {Activation} call
	 */
	spreadsOut(call) {
		return this.#innerLoops(call).some(
			(loop) =>
				this.#innerLoops(loop).length > ROUTES_PER_PAIR && this.isSearch(loop),
		);
	}

	/**
	 * Whether a call does so little that all its reads make one picture. That is
	 * so of `isSquare(r, c)` or `canJoin(a, b)`, but not of `findAllPairs()`.
	 * @param {Activation} call
	 */
	fitsOnePicture(call) {
		if (call.depth === 0) return false;
		return this.#remember("one picture", call, () => {
			const loops = this.#innerLoops(call);
			if (!this.hasRoutes) return loops.length === 0 || this.#isNarrow(call);
			const scans = loops.some((loop) => this.isScan(loop));
			return !scans && !loops.some((loop) => this.#delegates(loop));
		});
	}

	/**
	 * Whether a loop calls functions that have trails of their own.
	 * @param {Activation} loop
	 */
	#delegates(loop) {
		const reader = this.readerOf(loop);
		for (const step of this.readingSteps(loop)) {
			if (this.readerOf(this.nesting.activationAt(step)) !== reader)
				return true;
		}
		return false;
	}

	/**
	 * The loops that lie directly within an activation, and read something.
	 * @param {Activation} activation
	 */
	#innerLoops({ children }) {
		return children.filter((child) => isLoop(child) && this.hasReads(child));
	}

	/**
	 * Whether a span reads only one row, one column, or one 2x2 square.
	 * @param {Span} span
	 */
	#isNarrow(span) {
		const rows = new Set();
		const cols = new Set();
		for (const [row, col] of this.#cellsOf(span)) {
			rows.add(row);
			cols.add(col);
			const isStraight = rows.size === 1 || cols.size === 1;
			const isSquare = rows.size <= 2 && cols.size <= 2;
			if (!isStraight && !isSquare) return false;
		}
		return true;
	}

	/**
	 * Whether a span ever reads a cell that is not beside the one before.
	 * @param {Span} span
	 */
	#hops(span) {
		return countJumps([...this.#cellsOf(span)]) > 0;
	}

	/**
	 * Asks about all runs of a loop, or all calls of a function, so that the same
	 * code is always drawn in the same way.
	 * @param {string} question
	 * @param {Activation} activation
	 * @param {(activation: Activation) => boolean} test
	 */
	#holdsForAny(question, activation, test) {
		const activations = this.#activationsByCode.get(codeOf(activation)) ?? [];
		return this.#remember(question, activations, () => activations.some(test));
	}

	/**
	 * Works out each answer once, since it may take a pass over many steps.
	 * @param {string} question
	 * @param {unknown} subject
	 * @param {() => boolean} workOut
	 */
	#remember(question, subject, workOut) {
		const answers = this.#answers.get(question) ?? new Map();
		this.#answers.set(question, answers);
		const answer = answers.get(subject) ?? workOut();
		answers.set(subject, answer);
		return answer;
	}
}

/**
 * Whether each cell is beside the one before, and always on the same side.
 * @param {Cell[]} cells at least two
 */
function advancesByOneCell(cells) {
	const offsets = cells.slice(1).map(([row, col], index) => {
		const [previousRow, previousCol] = cells[index];
		return [row - previousRow, col - previousCol];
	});
	const isSteady = offsets.every((offset) => isSameCell(offset, offsets[0]));
	return isSteady && areNeighbours(cells[0], cells[1]);
}

/**
 * How often a sequence goes to a new cell that is not beside the one before.
 * @param {Cell[]} cells
 */
export function countJumps(cells) {
	const seen = new Set();
	let count = 0;
	for (const [index, cell] of cells.entries()) {
		const isNew = !seen.has(cellKey(cell));
		if (isNew && index > 0 && !areNeighbours(cells[index - 1], cell)) count++;
		seen.add(cellKey(cell));
	}
	return count;
}

/** @param {Activation} activation */
function codeOf({ call, line }) {
	return call?.function ?? line;
}

/** @param {Activation[]} activations */
function groupByCode(activations) {
	/** @type {Map<string | number | undefined, Activation[]>} */
	const groups = new Map();
	for (const activation of activations) {
		const group = groups.get(codeOf(activation)) ?? [];
		group.push(activation);
		groups.set(codeOf(activation), group);
	}
	return groups;
}
