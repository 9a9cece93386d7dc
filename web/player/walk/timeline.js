// The steps of a walk, and the words for each. Step 0 is the start, and each
// later step is one line that ran. Its rounds are the program's own.

/** @import { Language } from "../../locales/format.js" */
/** @import { Step } from "../../wasm/generated.js" */
/** @import { Result } from "../../wasm/types.js" */
/** @import { ListedWalk } from "./attribute.js" */
/** @import { Nesting } from "./nesting.js" */

import { say } from "../../locales/player.js";
import { restMs } from "../pace.js";
import { Timeline } from "../timeline.js";
import { returnsFalse } from "./calls.js";
import { Captions } from "./caption.js";
import { spanOfFocus } from "./focus.js";

/** A caption quotes this much of what the program returned. */
const MAX_RETURNED_LENGTH = 60;
/** In a walk of no more steps than this, playing skips none. */
const MAX_SHORT_WALK_STEPS = 16;
/** Of the runs of a line that are alike, this many have their captions measured. */
const MAX_SAMPLED_RUNS = 12;
/** How long a step rests if it has nothing new to read. */
const LINE_REST_MS = 450;

export class WalkTimeline extends Timeline {
	#walk;
	/** For each line that has a sentence, the step at which it first runs. */
	#explainedSteps;
	#plainCaptions;
	/** The steps at which a call returns false, and so may get a cross. */
	#falseReturnSteps;
	#longestCaptionSteps;

	/**
	 * @param {Result} result
	 * @param {ListedWalk} walk
	 * @param {Nesting} nesting
	 */
	constructor(result, walk, nesting) {
		super(result);
		this.#walk = walk;
		this.last = walk.steps.length;
		this.rounds = walk.round_ends.length;
		this.#explainedSteps = firstRunsOfExplainedLines(walk);
		this.#plainCaptions = new Captions(result.rows, walk, nesting);
		const falseCalls = (walk.calls ?? []).filter(returnsFalse);
		this.#falseReturnSteps = new Set(falseCalls.map((call) => call.last));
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
	 * @override
	 * @param {Language} language
	 * @param {number} step
	 */
	plainCaption(language, step) {
		if (!this.recordedStep(step)) return say(language, "walk_start");
		const caption = this.#plainCaptions.at(language, step);
		if (step < this.last) return caption;
		const ending = this.#describeEnding(language);
		return ending ? `${caption}\n${ending}` : caption;
	}

	/** The step with the longest caption for each sentence, and for no sentence. */
	#findLongestCaptionSteps() {
		/** @type {Map<string | undefined, { step: number, length: number }>} */
		const longestBySentence = new Map();
		for (const step of sampleRunsOfLines(this.#walk)) {
			const { line } = this.#walk.steps[step - 1];
			const sentence = this.#walk.why?.[line];
			// A caption that is long in one language is long in the other too.
			const { length } = this.#plainCaptions.at("en", step);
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
		const focusEnd = spanOfFocus(this.#walk)?.last ?? 0;
		return [0, this.last, astray, focusEnd, ...this.#longestCaptionSteps];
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
		if (step === spanOfFocus(this.#walk)?.last) return true;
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
		if (changesCellList || this.#hasNewWords(step)) return true;
		return this.#falseReturnSteps.has(step);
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

/**
 * A few steps for each way in which a line runs. Wording every step of a long
 * walk would hold up its opening.
 * @param {ListedWalk} walk
 */
function* sampleRunsOfLines({ steps }) {
	/** @type {Map<string, number>} */
	const counts = new Map();
	for (const [index, { line, reads, writes, condition }] of steps.entries()) {
		const kind = [line, reads?.length, writes?.length, condition].join();
		const count = counts.get(kind) ?? 0;
		counts.set(kind, count + 1);
		if (count < MAX_SAMPLED_RUNS) yield index + 1;
	}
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
