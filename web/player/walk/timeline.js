// A walk as a row of steps: step 0 is the start, and each later one a line that
// ran.

/** @import { Language } from "../../locales/format.js" */
/** @import { Result } from "../../wasm/types.js" */
/** @import { Listed } from "./attribute.js" */

import { say } from "../../locales/player.js";
import { restMs } from "../pace.js";
import { Timeline } from "../timeline.js";

/** A caption names no more cells. */
const MAX_NAMED = 4;
/** A walk of no more steps is played whole. */
const FEW_STEPS = 16;
/** In milliseconds, for a line that needs no reading. */
const LINE_MS = 450;

/** @param {[number, number, string?][]} cells */
const named = (cells) =>
	cells
		.slice(0, MAX_NAMED)
		.map(([row, col]) => `[${row},\u00a0${col}]`)
		.join(" ") + (cells.length > MAX_NAMED ? " …" : "");

/**
 * @param {Listed} walk
 * @returns {Set<number>} for each line that has a sentence, the step at which
 *   it first runs
 */
function firstRunsOfExplainedLines({ steps, why }) {
	/** @type {Map<number, number>} */
	const stepsByLine = new Map();
	for (const [index, { line }] of steps.entries()) {
		if (why?.[line] && !stepsByLine.has(line)) stepsByLine.set(line, index + 1);
	}
	return new Set(stepsByLine.values());
}

export class WalkTimeline extends Timeline {
	/** The first run of each line that has a sentence. */
	#explained;

	/**
	 * @param {Result} result
	 * @param {Listed} walk
	 */
	constructor(result, walk) {
		super(result);
		this.walk = walk;
		this.last = walk.steps.length;
		this.rounds = walk.round_ends.length;
		this.#explained = firstRunsOfExplainedLines(walk);
	}

	/**
	 * @override
	 * @param {number} index
	 */
	roundsDone(index) {
		return this.walk.round_ends.filter((end) => end <= index).length;
	}

	/**
	 * @override
	 * @param {number} rounds
	 */
	stepAfter(rounds) {
		return rounds > 0 ? (this.walk.round_ends[rounds - 1] ?? this.last) : 0;
	}

	/**
	 * @override
	 * @param {Language} language
	 * @param {number} index
	 */
	plainCaption(language, index) {
		const { steps, why, returned, is_cut } = this.walk;
		if (index === 0) return say(language, "walk_start");
		const { line, reads, writes } = steps[index - 1];
		const touches = [
			reads && say(language, "walk_reads", { cells: named(reads) }),
			writes && say(language, "walk_writes", { cells: named(writes) }),
		].filter(Boolean);
		const usual =
			why?.[line] ??
			[say(language, "walk_line", { line }), ...touches].join(" · ");
		if (index < this.last) return usual;
		if (is_cut)
			return `${usual}\n${say(language, "walk_cut", { count: index })}`;
		return typeof returned === "string"
			? `${usual}\n${say(language, "walk_returned", { value: returned.slice(0, 60) })}`
			: usual;
	}

	/**
	 * @override
	 * @param {Language} _language
	 * @param {number} _index
	 */
	score(_language, _index) {
		return "";
	}

	/** @override */
	sampleSteps() {
		const lengths = this.walk.steps.map(
			({ reads = [], writes = [] }) =>
				named(reads).length + named(writes).length,
		);
		const maxLength = lengths.reduce((max, length) => Math.max(max, length), 0);
		const wordiest = lengths.indexOf(maxLength) + 1;
		return [0, this.last, this.walk.astray ?? 0, wordiest, ...this.#explained];
	}

	/** @override */
	pairCaptions() {
		return [];
	}

	/**
	 * Whether a step has words that are new.
	 * @param {number} index
	 */
	isTold(index) {
		if (index === this.last || index === this.walk.astray) return true;
		return this.#explained.has(index) || !!this.captions[index];
	}

	/**
	 * Whether playing stops at a step. It passes over a line that touches
	 * nothing.
	 * @param {number} index
	 */
	isStop(index) {
		const { reads, writes, vars } = this.walk.steps[index - 1] ?? {};
		const touches =
			reads || writes || vars?.some(([, value]) => Array.isArray(value));
		return (
			!!touches ||
			!this.walk.variable ||
			this.last <= FEW_STEPS ||
			this.isTold(index)
		);
	}

	/**
	 * In milliseconds.
	 * @param {Language} language
	 * @param {number} index
	 */
	restAt(language, index) {
		return this.isTold(index)
			? restMs(this.caption(language, index), false)
			: LINE_MS;
	}
}
