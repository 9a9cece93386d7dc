// The steps of a walk, and the words for each. Step 0 is the start, and each
// later step is one line that ran. Its rounds are the program's own.

/** @import { Language } from "../../locales/format.js" */
/** @import { FunctionCall, Step } from "../../wasm/generated.js" */
/** @import { Result } from "../../wasm/types.js" */
/** @import { ListedWalk } from "./attribute.js" */

import { say } from "../../locales/player.js";
import { restMs } from "../pace.js";
import { Timeline } from "../timeline.js";
import { returnsByStep, textOfCall } from "./calls.js";

/**
 * A caption names this many cells that a line read, and as many that it wrote.
 */
const MAX_NAMED_CELLS = 4;
/** About how many characters the words round a condition or a result take. */
const OUTCOME_WORDS_LENGTH = 20;
/** A caption quotes this much of what the program returned. */
const MAX_RETURNED_LENGTH = 60;
/** In a walk of no more steps than this, playing skips none. */
const MAX_SHORT_WALK_STEPS = 16;
/** How long a step rests if it has nothing new to read. */
const LINE_REST_MS = 450;
/** Stands between the parts of a caption. */
const SEPARATOR = " · ";

export class WalkTimeline extends Timeline {
	#walk;
	/** For each line that has a sentence, the step at which it first runs. */
	#explainedSteps;
	/** By step, the calls whose results its caption gives. */
	#returnsByStep;
	#longestCaptionSteps;

	/**
	 * @param {Result} result
	 * @param {ListedWalk} walk
	 */
	constructor(result, walk) {
		super(result);
		this.#walk = walk;
		this.last = walk.steps.length;
		this.rounds = walk.round_ends.length;
		this.#explainedSteps = firstRunsOfExplainedLines(walk);
		this.#returnsByStep = returnsByStep(walk.calls ?? []);
		this.#longestCaptionSteps = this.#findLongestCaptionSteps();
	}

	/**
	 * What the recording has for a step. It has nothing for step 0.
	 * @param {number} step
	 * @returns {Step | undefined}
	 */
	recordedStep(step) {
		return this.#walk.steps[step - 1];
	}

	/**
	 * @override
	 * @param {number} step
	 */
	roundsDone(step) {
		return this.#walk.round_ends.filter((end) => end <= step).length;
	}

	/**
	 * @override
	 * @param {number} roundCount
	 */
	stepAfter(roundCount) {
		const roundEnds = this.#walk.round_ends;
		return roundCount > 0 ? (roundEnds[roundCount - 1] ?? this.last) : 0;
	}

	/**
	 * The line's sentence if it has one, and else the cells that it touched. Then
	 * how its condition and its calls came out.
	 * @override
	 * @param {Language} language
	 * @param {number} step
	 */
	plainCaption(language, step) {
		const recorded = this.recordedStep(step);
		if (!recorded) return say(language, "walk_start");
		const sentence = this.#walk.why?.[recorded.line];
		const outcomes = this.#describeOutcomes(language, step);
		const caption = sentence
			? withOutcomesBelow(sentence, outcomes)
			: [describeLine(language, recorded), ...outcomes].join(SEPARATOR);
		if (step < this.last) return caption;
		const ending = this.#describeEnding(language);
		return ending ? `${caption}\n${ending}` : caption;
	}

	/**
	 * Such as "condition is true" and "col(0, 0, 2) returns false".
	 * @param {Language} language
	 * @param {number} step
	 */
	#describeOutcomes(language, step) {
		const outcomes = [];
		const condition = this.recordedStep(step)?.condition;
		if (condition === true) outcomes.push(say(language, "walk_true"));
		if (condition === false) outcomes.push(say(language, "walk_false"));
		for (const call of this.#returnsByStep.get(step) ?? []) {
			const values = { call: textOfCall(call), value: resultOf(call) };
			outcomes.push(say(language, "walk_call_returns", values));
		}
		return outcomes;
	}

	/**
	 * About how long a step's caption is in any language, without its sentence.
	 * @param {number} step
	 */
	#captionLength(step) {
		const {
			line,
			reads = [],
			writes = [],
			condition,
		} = this.#walk.steps[step - 1];
		let length = condition === undefined ? 0 : OUTCOME_WORDS_LENGTH;
		for (const call of this.#returnsByStep.get(step) ?? []) {
			length += textOfCall(call).length + resultOf(call).length;
			length += OUTCOME_WORDS_LENGTH;
		}
		if (this.#walk.why?.[line]) return length;
		return length + listCells(reads).length + listCells(writes).length;
	}

	/** The step with the longest caption for each sentence, and for no sentence. */
	#findLongestCaptionSteps() {
		/** @type {Map<string | undefined, { step: number, length: number }>} */
		const longestBySentence = new Map();
		for (const [index, { line }] of this.#walk.steps.entries()) {
			const step = index + 1;
			const sentence = this.#walk.why?.[line];
			const length = this.#captionLength(step);
			const longest = longestBySentence.get(sentence);
			if (longest && longest.length >= length) continue;
			longestBySentence.set(sentence, { step, length });
		}
		return Array.from(longestBySentence.values(), ({ step }) => step);
	}

	/**
	 * What the last step adds to its caption, if anything.
	 * @param {Language} language
	 */
	#describeEnding(language) {
		const { is_cut: isCut, returned } = this.#walk;
		if (isCut) return say(language, "walk_cut", { count: this.last });
		if (typeof returned !== "string") return undefined;
		const value = returned.slice(0, MAX_RETURNED_LENGTH);
		return say(language, "walk_returned", { value });
	}

	/**
	 * A walk has no score. Its variables show the answer so far.
	 * @override
	 * @param {Language} _language
	 * @param {number} _step
	 */
	score(_language, _step) {
		return "";
	}

	/**
	 * The steps that may have the longest caption.
	 * @override
	 */
	sampleSteps() {
		const astray = this.#walk.astray ?? 0;
		return [0, this.last, astray, ...this.#longestCaptionSteps];
	}

	/** @override */
	pairCaptions() {
		return [];
	}

	/**
	 * Whether a step has words that the reader has not seen on an earlier one.
	 * @param {number} step
	 */
	#hasNewWords(step) {
		if (step === this.last || step === this.#walk.astray) return true;
		return this.#explainedSteps.has(step) || Boolean(this.captions[step]);
	}

	/**
	 * Whether playing stops at a step. It skips lines that show nothing on the
	 * board and have nothing new to say.
	 * @param {number} step
	 */
	isStop(step) {
		// If no variable was found to hold the board, no line touches it.
		if (!this.#walk.variable) return true;
		if (this.last <= MAX_SHORT_WALK_STEPS) return true;
		const { reads, writes, vars = [] } = this.recordedStep(step) ?? {};
		if (reads || writes) return true;
		const changesCellList = vars.some(([, value]) => Array.isArray(value));
		return changesCellList || this.#hasNewWords(step);
	}

	/**
	 * How long a step rests, in milliseconds.
	 * @param {Language} language
	 * @param {number} step
	 */
	restAt(language, step) {
		if (!this.#hasNewWords(step)) return LINE_REST_MS;
		return restMs(this.caption(language, step), false);
	}
}

/** @param {FunctionCall} call */
function resultOf(call) {
	return (call.result ?? "").slice(0, MAX_RETURNED_LENGTH);
}

/**
 * @param {string} sentence
 * @param {string[]} outcomes
 */
function withOutcomesBelow(sentence, outcomes) {
	if (outcomes.length === 0) return sentence;
	return `${sentence}\n${outcomes.join(SEPARATOR)}`;
}

/**
 * As in "Line 7 · reads [0, 1] · writes [2, 1]".
 * @param {Language} language
 * @param {Step} step
 */
function describeLine(language, { line, reads, writes }) {
	const parts = [say(language, "walk_line", { line })];
	if (reads) {
		parts.push(say(language, "walk_reads", { cells: listCells(reads) }));
	}
	if (writes) {
		parts.push(say(language, "walk_writes", { cells: listCells(writes) }));
	}
	return parts.join(SEPARATOR);
}

/**
 * As in "[0, 1] [0, 2]". The space within a cell is a no-break space.
 * @param {[row: number, col: number, text?: string][]} cells
 */
function listCells(cells) {
	const named = cells.slice(0, MAX_NAMED_CELLS);
	const parts = named.map(([row, col]) => `[${row},\u00a0${col}]`);
	if (cells.length > named.length) parts.push("…");
	return parts.join(" ");
}

/** @param {ListedWalk} walk */
function firstRunsOfExplainedLines({ steps, why }) {
	/** @type {Map<number, number>} */
	const stepsByLine = new Map();
	for (const [index, { line }] of steps.entries()) {
		if (why?.[line] && !stepsByLine.has(line)) stepsByLine.set(line, index + 1);
	}
	return new Set(stepsByLine.values());
}
