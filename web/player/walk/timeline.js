// The steps of a walk, and the words for each. Step 0 is the start, and each
// later step is one line that ran. Its rounds are the program's own.

/** @import { Language } from "../../locales/format.js" */
/** @import { Step } from "../../wasm/generated.js" */
/** @import { Result } from "../../wasm/types.js" */
/** @import { ListedWalk } from "./attribute.js" */
/** @import { Nesting, Span } from "./nesting.js" */

import { say } from "../../locales/player.js";
import { restMs } from "../pace.js";
import { Timeline } from "../timeline.js";
import { findFalseCalls } from "./calls.js";
import { Captions } from "./caption.js";
import { focusEndOf } from "./focus.js";
import { findLongestCaptionSteps } from "./longest-captions.js";
import { summaryOfLoop } from "./summary.js";

/** A caption quotes this much of what the program returned. */
const MAX_RETURNED_LENGTH = 60;
/** In a walk of no more steps than this, playing skips none. */
const MAX_SHORT_WALK_STEPS = 16;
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
	 * The loop that is picked in the list of calls. Its last step sums it up.
	 * @type {Span | undefined}
	 */
	pickedLoop;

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
		const falseCalls = [...findFalseCalls(walk)];
		this.#falseReturnSteps = new Set(falseCalls.map((call) => call.last));
		this.#longestCaptionSteps = findLongestCaptionSteps(
			walk,
			this.#plainCaptions,
		);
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
		const summary =
			step === this.pickedLoop?.last
				? summaryOfLoop(language, this.#walk, this.pickedLoop)
				: undefined;
		const caption = summary ?? this.#plainCaptions.at(language, step);
		if (step < this.last) return caption;
		const ending = this.#describeEnding(language);
		return ending ? `${caption}\n${ending}` : caption;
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
		const focusEnd = focusEndOf(this.#walk) ?? 0;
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
		if (step === focusEndOf(this.#walk)) return true;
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

/** @param {ListedWalk} walk */
function firstRunsOfExplainedLines({ steps, why }) {
	/** @type {Map<number, number>} */
	const stepsByLine = new Map();
	for (const [index, { line }] of steps.entries()) {
		if (why?.[line] && !stepsByLine.has(line)) stepsByLine.set(line, index + 1);
	}
	return new Set(stepsByLine.values());
}
