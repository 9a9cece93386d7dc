// Chooses the lines of code that a picture shows: only those of the functions that its
// steps are in, and of a long function only those near the steps' own.

/** @import { WalkReplay } from "../../player/walk/replay.js" */

import {
	extentsOfFunctions,
	functionOfEachStep,
} from "../../player/walk/lines-in-play.js";
import { sortedUnique } from "../../puzzles/numbers.js";
import { integersIn } from "./steps.js";

/**
 * A line of code. One with no number stands for lines that are left out.
 * @typedef {{ number?: number, text: string }} CodeLine
 */

/**
 * Functions of up to this many lines are shown whole. It is well above
 * `LINES_OF_PART`, since the mark of an omission takes a line too.
 */
const MAX_LINES_OF_WHOLE = 15;
/** Of longer ones, this many lines are shown, or more if the steps are on more. */
const LINES_OF_PART = 11;
/** The frames of a GIF share an excerpt of up to this many lines. */
const MAX_SHARED_LINES = 16;
/** @type {CodeLine} */
const OMISSION = { text: "⋯" };

export class Excerpts {
	#walk;
	/**
	 * The function that each line ran in.
	 * @type {Map<number, string>}
	 */
	#functionsByLine = new Map();

	/** The first and the last line of each function. */
	#extents;

	/** @param {WalkReplay} walk */
	constructor(walk) {
		this.#walk = walk;
		this.#extents = extentsOfFunctions(walk.data);
		const names = functionOfEachStep(walk.data);
		for (const [index, { line }] of walk.data.steps.entries()) {
			this.#functionsByLine.set(line, names[index]);
		}
	}

	/**
	 * One excerpt that has all of some lines.
	 * @param {number[]} lines
	 * @returns {CodeLine[]}
	 */
	around(lines) {
		const wanted = sortedUnique(lines);
		const names = new Set(
			wanted.map((line) => this.#functionsByLine.get(line)),
		);
		const extents = this.#extents.filter(({ name }) => names.has(name));
		const headers = extents.map(({ first }) => first);
		const inFunctions = extents.flatMap(({ first, last }) =>
			integersIn([first, last]),
		);
		const candidates = sortedUnique(inFunctions).filter(
			(line) => wanted.includes(line) || this.#textOf(line).trim(),
		);

		const kept = new Set([...headers, ...wanted]);
		/** @param {number} line */
		const distanceOf = (line) =>
			Math.min(...wanted.map((each) => Math.abs(each - line)));
		const nearestFirst = candidates.toSorted(
			(a, b) => distanceOf(a) - distanceOf(b),
		);
		const fitsWhole = candidates.length <= MAX_LINES_OF_WHOLE;
		for (const line of nearestFirst) {
			if (fitsWhole || kept.size < LINES_OF_PART) kept.add(line);
		}
		return this.#list(candidates, kept);
	}

	/**
	 * An excerpt for each line. Lines of one function share theirs if it is short, so
	 * that the code stands still in a GIF.
	 * @param {number[]} lines
	 */
	excerptsByLine(lines) {
		const distinct = sortedUnique(lines);
		/** @type {Map<number, CodeLine[]>} */
		const excerpts = new Map();
		for (const line of distinct) {
			const name = this.#functionsByLine.get(line);
			const shared = this.around(
				distinct.filter((each) => this.#functionsByLine.get(each) === name),
			);
			const isShort = shared.length <= MAX_SHARED_LINES;
			excerpts.set(line, isShort ? shared : this.around([line]));
		}
		return excerpts;
	}

	/**
	 * @param {number[]} candidates
	 * @param {Set<number>} kept
	 */
	#list(candidates, kept) {
		const indent = Math.min(...[...kept].map((line) => this.#indentOf(line)));
		/** @type {CodeLine[]} */
		const listed = [];
		for (const [index, number] of candidates.entries()) {
			const isLoneGap =
				kept.has(candidates[index - 1]) && kept.has(candidates[index + 1]);
			if (kept.has(number) || isLoneGap) {
				const text = this.#textOf(number).slice(indent).trimEnd();
				listed.push({ number, text });
			} else if (listed.at(-1) !== OMISSION) {
				listed.push(OMISSION);
			}
		}
		return listed;
	}

	/** @param {number} line from 1 */
	#textOf(line) {
		return this.#walk.lines[line - 1] ?? "";
	}

	/**
	 * A blank line counts as deeply indented, so that it does not set the margin.
	 * @param {number} line
	 */
	#indentOf(line) {
		const indent = this.#textOf(line).search(/\S/);
		return indent === -1 ? Infinity : indent;
	}
}
