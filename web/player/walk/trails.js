// Turns the reads of a span of steps into trails, one for each call.

/** @import { FunctionCall, Walk } from "../../wasm/generated.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Activation, Span } from "./nesting.js" */
/** @import { ReadPatterns } from "./reading.js" */

import { areNeighbours, cellKey, isSameCell } from "../../puzzles/cells.js";
import { findFalseCalls } from "./calls.js";
import { isLoop, isWithin } from "./nesting.js";
import { countJumps } from "./reading.js";

/**
 * What one call has read so far.
 * @typedef {object} Trail
 * @property {Cell[]} cells each once, in the order of their first reads
 * @property {[Cell, Cell][]} links neighbours that were read one after the other.
 *   The first of a route may lead from the cell that its call was given
 * @property {boolean} isArea whether it is drawn as an area, and not as a line
 * @property {boolean} isFaint whether another call is the present one
 * @property {Cell} [cross] where it ended, if the call has returned false
 */

/**
 * @typedef {object} Read
 * @property {number} step
 * @property {Cell} cell
 * @property {boolean} isComparedTile whether it was read only to be compared
 *   with the cell that the trail has come to
 */

/**
 * All that one call reads in a span.
 * @typedef {object} CallReads
 * @property {Activation | undefined} reader
 * @property {Read[]} reads
 * @property {boolean} isArea
 */

/**
 * A line has at most this many gaps, which is enough for the four legs of a
 * pair's two routes.
 */
const MAX_JUMPS = 3;

export class Trails {
	#patterns;
	#falseCalls;
	/**
	 * The span that was last asked for, since most steps have that of the step
	 * before.
	 * @type {Span & { readsByCall: CallReads[] }}
	 */
	#cache = { first: 0, last: 0, readsByCall: [] };

	/**
	 * @param {Walk} walk
	 * @param {ReadPatterns} patterns
	 */
	constructor(walk, patterns) {
		this.#patterns = patterns;
		this.#falseCalls = findFalseCalls(walk);
	}

	/**
	 * The trails of a span, as far as they have come at a step.
	 * @param {Span} span
	 * @param {number} step
	 * @returns {Trail[]}
	 */
	within(span, step) {
		const patterns = this.#patterns;
		const present = patterns.readerOf(patterns.nesting.activationAt(step));
		const trails = [];
		for (const { reader, reads, isArea } of this.readsByCallIn(span)) {
			const done = reads.filter((read) => read.step <= step);
			if (done.length === 0) continue;
			const path = pathOf(done);
			const isRoute = patterns.hasRoutes && !isArea;
			const start = isRoute ? startOfRoute(reader?.call, path) : undefined;
			const isOfPresentCall = !present || isWithin(present, done[0].step);
			const hasFailed = this.#hasReturnedFalse(reader?.call, step);
			trails.push({
				cells: distinctCells(isArea ? done.map(({ cell }) => cell) : path),
				links: linksOf(start ? [start, ...path] : path),
				isArea,
				isFaint: !isOfPresentCall,
				cross: hasFailed ? path.at(-1) : undefined,
			});
		}
		return trails;
	}

	/** @param {Span} span */
	readsByCallIn({ first, last }) {
		if (this.#cache.first !== first || this.#cache.last !== last) {
			const readsByCall = this.#groupReadsByCall({ first, last });
			this.#cache = { first, last, readsByCall };
		}
		return this.#cache.readsByCall;
	}

	/**
	 * @param {Span} span
	 * @returns {CallReads[]}
	 */
	#groupReadsByCall(span) {
		const patterns = this.#patterns;
		/** @type {Map<Activation | undefined, Read[]>} */
		const readsByReader = new Map();
		for (const step of patterns.readingSteps(span)) {
			const reader = patterns.readerOf(patterns.nesting.activationAt(step));
			const reads = readsByReader.get(reader) ?? [];
			readsByReader.set(reader, reads);
			const comparedIndex = this.#comparedTileAt(step, reads);
			for (const [index, cell] of patterns.readsAt(step).entries()) {
				reads.push({ step, cell, isComparedTile: index === comparedIndex });
			}
		}
		return Array.from(readsByReader, ([reader, reads]) => {
			const jumps = countJumps(pathOf(reads));
			// On a small board a search makes few jumps, but its reads are still no route.
			const isSearch = jumps > 1 && !!reader && patterns.spreadsOut(reader);
			return { reader, reads, isArea: isSearch || jumps > MAX_JUMPS };
		});
	}

	/**
	 * A loop along a route may compare its cell with one of the pair's tiles, as
	 * in `g[r][c] != g[r2][c2]`. That tile is not where the trail has come to. The
	 * examples are of a route along row 0, from the tile [0, 0] to the tile [2, 3].
	 * @param {number} step
	 * @param {Read[]} earlierReads those of the same call
	 * @returns {0 | 1 | undefined} the tile's index among the step's two reads
	 */
	#comparedTileAt(step, earlierReads) {
		const patterns = this.#patterns;
		const cells = patterns.readsAt(step);
		const activation = patterns.nesting.activationAt(step);
		const isInLoop = activation !== undefined && isLoop(activation);
		if (!patterns.hasRoutes || !isInLoop) return undefined;
		if (cells.length !== 2) return undefined;

		const [first, second] = cells;
		const tip = earlierReads.findLast((read) => !read.isComparedTile)?.cell;
		// `g[0][1] != g[2][3]`, where the trail starts with [0, 1] or is at it already.
		if (!tip || isSameCell(first, tip)) return 1;
		// `g[0][0] != g[0][2]`, where the trail started at [0, 0] and has moved on.
		if (isSameCell(first, earlierReads[0].cell)) return 0;
		// `g[2][3] != g[0][2]` at [0, 1]: only the second cell continues the trail.
		const secondFollows = isSameCell(second, tip) || areNeighbours(second, tip);
		if (secondFollows && !areNeighbours(first, tip)) return 0;
		// `g[0][2] != g[2][3]` at [0, 1]. This usual order also settles any doubt.
		return 1;
	}

	/**
	 * @param {FunctionCall | undefined} call
	 * @param {number} step
	 */
	#hasReturnedFalse(call, step) {
		if (!call || call.last > step) return false;
		return this.#falseCalls.has(call);
	}
}

/** @param {Read[]} reads */
function pathOf(reads) {
	return reads.filter((read) => !read.isComparedTile).map((read) => read.cell);
}

/**
 * The cell that a call was told to start from, if its reads lead straight away from
 * it. `goDown(0, 3)` may first read [1, 3]. Without [0, 3], its trail would not meet
 * the tile or the leg that it continues.
 * @param {FunctionCall | undefined} call
 * @param {Cell[]} path
 * @returns {Cell | undefined}
 */
function startOfRoute(call, path) {
	const numbers = call?.args.filter((text) => /^\d+$/.test(text)) ?? [];
	const [first, second] = distinctCells(path);
	if (numbers.length < 2 || !first) return undefined;

	/** @type {Cell} */
	const start = [Number(numbers[0]), Number(numbers[1])];
	if (!areNeighbours(start, first)) return undefined;
	const straightOn = [2 * first[0] - start[0], 2 * first[1] - start[1]];
	return !second || isSameCell(second, straightOn) ? start : undefined;
}

/** @param {Cell[]} cells */
function distinctCells(cells) {
	const cellsByKey = new Map(cells.map((cell) => [cellKey(cell), cell]));
	return [...cellsByKey.values()];
}

/** @param {Cell[]} path */
function linksOf(path) {
	/** @type {Map<string, [Cell, Cell]>} */
	const links = new Map();
	for (let index = 1; index < path.length; index++) {
		const from = path[index - 1];
		const to = path[index];
		if (!areNeighbours(from, to)) continue;
		const keyInEitherDirection = [cellKey(from), cellKey(to)].sort().join(" ");
		links.set(keyInEitherDirection, [from, to]);
	}
	return [...links.values()];
}
