// Finds the steps of a walk whose captions may need the most room. The player
// measures those, so that its height stays the same from step to step.

/** @import { ListedWalk } from "./attribute.js" */
/** @import { Captions } from "./caption.js" */

/** Of the runs of a line that are alike, this many have their captions measured. */
const MAX_SAMPLED_RUNS = 12;

/**
 * The step with the longest caption for each sentence, and for no sentence.
 * @param {ListedWalk} walk
 * @param {Captions} captions
 */
export function findLongestCaptionSteps(walk, captions) {
	/** @type {Map<string | undefined, { step: number, length: number }>} */
	const longestBySentence = new Map();
	for (const step of sampleRunsOfLines(walk)) {
		const { line } = walk.steps[step - 1];
		const sentence = walk.why?.[line];
		// A caption that is long in one language is long in the other too.
		const { length } = captions.at("en", step);
		const longest = longestBySentence.get(sentence);
		if (longest && longest.length >= length) continue;
		longestBySentence.set(sentence, { step, length });
	}
	return Array.from(longestBySentence.values(), ({ step }) => step);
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
