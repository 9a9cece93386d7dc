// The words that a picture has for a step. An author's caption replaces all of ours.

/** @import { Language } from "../../locales/format.js" */
/** @import { Snapshot } from "../../player/snapshot.js" */

import { say } from "../../locales/share.js";

/**
 * For a picture of one step, and for a frame of a GIF.
 * @param {Snapshot} snapshot
 * @param {Language} language
 * @param {number} step
 */
export function fullCaption(snapshot, language, step) {
	const authors = snapshot.authorsCaption(step);
	if (authors !== undefined) return authors;
	const caption = snapshot.caption(language, step);
	const { comparison, walk } = snapshot;
	if (step !== comparison?.opening) return caption;
	// The sentence may say "these squares", so it goes only where they are outlined.
	const sentence = comparison.sentence(language);
	return walk ? `${sentence}\n${caption}`.trim() : sentence || caption;
}

/**
 * For one of several scenes, which has less room.
 * @param {Snapshot} snapshot
 * @param {Language} language
 * @param {number} step
 */
export function shortCaption(snapshot, language, step) {
	const isLine = snapshot.walk !== undefined && step > 0;
	if (isLine || hasRemark(snapshot, step) || snapshot.pointedAt(step)) {
		return fullCaption(snapshot, language, step);
	}
	return labelOf(snapshot, language, step);
}

/**
 * Whether a step has other words than its usual ones.
 * @param {Snapshot} snapshot
 * @param {number} step
 */
export function hasRemark(snapshot, step) {
	if (snapshot.authorsCaption(step) !== undefined) return true;
	return step === snapshot.comparison?.opening;
}

/**
 * A step in a few words.
 * @param {Snapshot} snapshot
 * @param {Language} language
 * @param {number} step
 */
export function labelOf({ timeline, comparison, walk }, language, step) {
	if (step === 0) return say(language, "scene_start");
	if (walk) {
		const round = walk.data.round_ends.indexOf(step) + 1;
		if (round > 0) return say(language, "scene_after", { round });
		const { line } = walk.data.steps[step - 1];
		return say(language, "scene_line", { step, line });
	}

	const { result, puzzle } = timeline;
	const { phase, round } = timeline.stepAt(step);
	// If the compared play has more rounds than the right one, each of those is one
	// step, whose `phase` is the round's number as text.
	if (Number(phase)) return say(language, "scene_round", { round: phase });
	const isInRound = round < timeline.rounds;
	if (isInRound && step === comparison?.stepAfter(round + 1)) {
		return say(language, "scene_after", { round: round + 1 });
	}
	if (step === timeline.last) {
		return say(language, "scene_answer", { answer: answerText(result) });
	}
	const details = isInRound && {
		count: result.rounds[round].removed.length,
		tile: puzzle.roundDetail(result, round),
	};
	const key = /** @type {"scene_start"} */ (`scene_${phase}`);
	return say(language, key, { round: round + 1, ...details });
}

/** @param {{ answer: string | number }} result */
export function answerText({ answer }) {
	return answer === "" ? '""' : answer;
}
