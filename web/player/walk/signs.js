// Chooses the signs that a step of a walk puts on the board. A frame should
// carry one idea, so some signs give way to others.

/** @import { Focus, Step, Walk } from "../../wasm/generated.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Nesting, Span } from "./nesting.js" */
/** @import { Trail } from "./trails.js" */
/** @import { CellList, Variable } from "./variables.js" */

import { isSameCell } from "../../puzzles/cells.js";
import { focusEndOf, isFocusLine, spanOfFocus } from "./focus.js";
import { isWithin } from "./nesting.js";
import { ReadPatterns } from "./reading.js";
import { recentSpanAt, scannedCellAt } from "./recent.js";
import { TouchedCells, writtenCells } from "./touched.js";
import { Trails } from "./trails.js";
import { hasCells } from "./variables.js";

/**
 * @typedef {object} Signs
 * @property {Cell[]} reads those of the step's own line
 * @property {Cell[]} writes likewise
 * @property {[from: Cell, to: Cell][]} moves likewise
 * @property {Trail[]} trails
 * @property {Cell} [scanned] the cell that a scan is at
 * @property {Cell[]} tinted all that a picked span or the focus has touched
 * @property {Focus["lines"]} [tintedLines] the lines that did, for the focus
 * @property {Cell[]} wrong
 * @property {CellList[]} lists the variables that hold cells
 */

/** @type {Signs} */
const NO_SIGNS = {
	reads: [],
	writes: [],
	moves: [],
	trails: [],
	tinted: [],
	wrong: [],
	lists: [],
};

/** A span with more trails than this is tinted instead. */
const MAX_TRAILS = 8;

export class SignChooser {
	#walk;
	#patterns;
	#trails;
	/** @type {{ span: Span, touched: TouchedCells } | undefined} */
	#focus;
	/** @type {{ span: Span, touched: TouchedCells } | undefined} */
	#picked;

	/**
	 * @param {Walk} walk
	 * @param {Nesting} nesting
	 * @param {boolean} hasRoutes whether the puzzle is one of joining pairs
	 */
	constructor(walk, nesting, hasRoutes) {
		this.#walk = walk;
		this.#patterns = new ReadPatterns(walk.steps, nesting, hasRoutes);
		this.#trails = new Trails(walk, this.#patterns);

		const span = spanOfFocus(walk);
		if (!span) return;
		/** @param {Step} step */
		const isOfFocus = ({ line }) => isFocusLine(walk.focus, line);
		const touched = new TouchedCells(walk.steps, span, isOfFocus);
		this.#focus = { span, touched };
	}

	get pickedSpan() {
		return this.#picked?.span;
	}

	/** @param {Span | undefined} span */
	pick(span) {
		const { steps } = this.#walk;
		this.#picked = span && { span, touched: new TouchedCells(steps, span) };
	}

	/**
	 * @param {number} step
	 * @param {Variable[]} variables those in view at that step
	 * @returns {Signs}
	 */
	signsAt(step, variables) {
		const recorded = this.#walk.steps[step - 1];
		if (!recorded) return NO_SIGNS;
		const lists = variables.filter(hasCells);
		const signs = { ...NO_SIGNS, ...signsOfLine(recorded), lists };

		const picked = this.#picked;
		if (picked && isWithin(picked.span, step)) {
			const trails = this.#routesOf(picked.span, step);
			if (trails) return { ...signs, trails };
			return { ...signs, tinted: picked.touched.upTo(step) };
		}
		const focus = this.#focus;
		if (focus && isWithin(focus.span, step)) {
			const ofFocus = this.#signsOfFocus(focus, step);
			const isEnd = step === focusEndOf(this.#walk);
			if (!isEnd) return { ...signs, ...ofFocus };
			const wrong = this.#walk.focus?.wrong_cells ?? [];
			return { ...NO_SIGNS, ...ofFocus, wrong };
		}
		return this.#withRecentReads(signs, step);
	}

	/**
	 * @param {{ span: Span, touched: TouchedCells }} focus
	 * @param {number} step
	 * @returns {Partial<Signs>}
	 */
	#signsOfFocus({ span, touched }, step) {
		const { job, lines } = this.#walk.focus ?? {};
		const trails = job === "route" ? this.#routesOf(span, step) : undefined;
		if (trails) return { trails };
		return { tinted: touched.upTo(step), tintedLines: lines };
	}

	/**
	 * A span's trails, if it only checks a few routes, or makes one search.
	 * @param {Span} span
	 * @param {number} step
	 */
	#routesOf(span, step) {
		if (!this.#patterns.hasRoutes) return undefined;
		const calls = this.#trails.readsByCallIn(span);
		if (calls.length === 0 || calls.length > MAX_TRAILS) return undefined;
		if (calls.length > 1 && calls.some(({ isArea }) => isArea)) {
			return undefined;
		}
		const steps = this.#walk.steps.slice(span.first - 1, span.last);
		if (steps.some(({ writes }) => writes)) return undefined;

		const trails = this.#trails.within(span, step);
		// At its end, a span is seen as a whole.
		if (step < span.last) return trails;
		return trails.map((trail) => ({ ...trail, isFaint: false }));
	}

	/**
	 * @param {Signs} signs those of the step's line and variables
	 * @param {number} step
	 * @returns {Signs}
	 */
	#withRecentReads(signs, step) {
		// Without its loops, a stored walk cannot tell a scan from a route.
		if (!this.#walk.loops || signs.moves.length > 0) return signs;
		const patterns = this.#patterns;
		const span = recentSpanAt(patterns, step);
		if (!span) return signs;

		const scanned = scannedCellAt(patterns, step);
		let trails = this.#trails.within(span, step);
		if (scanned && !patterns.hasRoutes) {
			trails = trails.map((trail) => areaAround(scanned, trail));
		}
		if (signs.lists.some(({ isNumbered }) => isNumbered)) {
			// A line would run through the numbers of a queue.
			trails = trails.filter(({ isArea, cross }) => isArea || cross);
		}
		// An earlier scan or search would cover the present call's trail.
		trails = trails.filter(({ isArea, isFaint }) => !(isArea && isFaint));
		trails = trails.filter((trail) => addsToRings(trail, signs));
		const reads = signs.reads.filter((cell) => !isSameCell(cell, scanned));
		return { ...signs, trails, scanned, reads };
	}
}

/**
 * The neighbours of a scanned cell are read in no order that matters.
 * @param {Cell} scanned
 * @param {Trail} trail
 * @returns {Trail}
 */
function areaAround(scanned, trail) {
	const cells = trail.cells.filter((cell) => !isSameCell(cell, scanned));
	return { ...trail, cells, isArea: true };
}

/**
 * Whether a trail shows more than the ring on the cell that it starts from.
 * @param {Trail} trail
 * @param {Signs} signs
 */
function addsToRings({ cells, cross }, { reads, writes }) {
	if (cross || cells.length > 1) return true;
	if (cells.length === 0) return false;
	return ![...reads, ...writes].some((cell) => isSameCell(cell, cells[0]));
}

/**
 * An arrow already says that one cell was read and another written.
 * @param {Step} step
 */
function signsOfLine(step) {
	const { reads = [], moves = [] } = step;
	if (moves.length > 0) return { moves };
	return { reads, writes: writtenCells(step) };
}
