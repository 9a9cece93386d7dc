// Which steps a sheet or a thinned GIF shows, and what each is called.

/** @import { Language } from "../locales/format.js" */
/** @import { Snapshot } from "../player/snapshot.js" */

import { say } from "../locales/share.js";
import { focusEndOf } from "../player/walk/focus.js";

/** Until the author picks a stretch of a walk, it has this many stops. */
const USUAL_STOPS = 16;

/** @param {Snapshot} snapshot */
export const everyStep = ({ timeline }) =>
	Array.from({ length: timeline.last + 1 }, (_, step) => step);

/**
 * The steps of a GIF. Those of a walk are the ones at which playing stops,
 * within a stretch. That starts at the step on show, or leads up to it where
 * the program goes astray or ends.
 * @param {Snapshot} snapshot
 * @param {string} stretch as a figure has it
 */
export function playedSteps(snapshot, stretch) {
	const { walk, step: shown } = snapshot;
	if (!walk) return everyStep(snapshot);
	const [from, to] = stretch ? stretch.split(",").map(Number) : [shown, shown];
	const stops = everyStep(snapshot).filter(
		(step) => step === from || step === to || walk.timeline.isStop(step),
	);
	if (stretch) return stops.filter((step) => step >= from && step <= to);
	const ends = [walk.data.astray, focusEndOf(walk.data), walk.timeline.last];
	const isEnd = ends.includes(shown);
	return isEnd
		? stops.filter((step) => step <= shown).slice(-USUAL_STOPS)
		: stops.filter((step) => step >= shown).slice(0, USUAL_STOPS);
}

/**
 * The number of rounds. In a comparison, that of the longer play.
 * @param {Snapshot} snapshot
 */
export const roundCount = ({ timeline, comparison }) =>
	comparison?.roundsAt(timeline.last) ?? timeline.rounds;

/**
 * One step of each round, and the last. A comparison has something to show
 * where a round ends, and one play alone where it starts. Those that the author
 * has marked or worded are kept too.
 * @param {Snapshot} snapshot
 * @param {number} [maxRounds] how many rounds, which are then evenly thinned
 */
export function roundSteps(snapshot, maxRounds = Number.POSITIVE_INFINITY) {
	const { timeline, comparison, notes } = snapshot;
	const rounds = roundCount(snapshot);
	const count = Math.min(rounds, maxRounds);
	const steps = Array.from({ length: count }, (_, index) => {
		const round = Math.floor((index * rounds) / count);
		return comparison || snapshot.walk
			? (comparison ?? timeline).stepAfter(round + 1)
			: timeline.firstStepOf(round);
	});
	const noted = [
		...notes.marks.keys(),
		...Object.keys(notes.captions)
			.filter((step) => notes.captions[step])
			.map((step) => Number.parseInt(step, 10)),
	];
	const kept = [
		...steps,
		...noted.slice(0, maxRounds),
		...(comparison ? [0, comparison.opening] : []),
		timeline.last,
	];
	return [...new Set(kept)]
		.filter((step) => step <= timeline.last)
		.sort((a, b) => a - b);
}

/**
 * @param {Snapshot} snapshot
 * @param {{ steps: string, stretch: string }} figure
 */
export function pickedSteps(snapshot, { steps: picked, stretch }) {
	if (picked === "all") return playedSteps(snapshot, stretch);
	if (picked === "rounds") return roundSteps(snapshot);
	const wanted = new Set(picked.split(","));
	return everyStep(snapshot).filter((step) => wanted.has(String(step)));
}

/**
 * What a GIF or a sheet says of a step in place of its usual words, if
 * anything.
 * @param {Snapshot} snapshot
 * @param {Language} language
 * @param {number} step
 */
export function remarkOn(snapshot, language, step) {
	const { comparison, walk } = snapshot;
	const sentence =
		step === comparison?.opening ? comparison.sentence(language) : undefined;
	return (
		snapshot.authorsCaption(step) ??
		(sentence && walk
			? `${sentence}\n${snapshot.caption(language, step)}`
			: sentence)
	);
}

/**
 * A step in a few words.
 * @param {Snapshot} snapshot
 * @param {Language} language
 * @param {number} step
 */
export function labelOf({ timeline, comparison, walk }, language, step) {
	if (walk && step > 0)
		return say(language, "panel_line", {
			step,
			line: walk.data.steps[step - 1].line,
		});
	const { result, puzzle } = timeline;
	const { phase, round } = timeline.stepAt(step);
	if (Number(phase)) return say(language, "panel_round", { round: phase });
	if (
		comparison &&
		step === comparison.stepAfter(round + 1) &&
		round < timeline.rounds
	)
		return say(language, "panel_after", { round: round + 1 });
	if (step === timeline.last)
		return say(language, "panel_answer", {
			answer: result.answer === "" ? '""' : result.answer,
		});
	const inRound = round < timeline.rounds && {
		count: result.rounds[round].removed.length,
		tile: puzzle.roundDetail(result, round),
	};
	return say(language, /** @type {"panel_start"} */ (`panel_${phase}`), {
		round: round + 1,
		...inRound,
	});
}
