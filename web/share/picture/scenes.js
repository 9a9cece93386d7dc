// Chooses the steps that a sheet shows, when the author has picked none.

/** @import { Bounds, Framing } from "../../player/framing.js" */
/** @import { Snapshot } from "../../player/snapshot.js" */

import { isBetween, rangeOf, scenesOf } from "../../player/framing.js";
import { sortedUnique } from "../../puzzles/numbers.js";
import { integersIn, spreadEvenly } from "./steps.js";
import { tellingSteps } from "./walk-scenes.js";

/**
 * The picked scenes that lie in the range, or else sensible ones.
 * @param {Snapshot} snapshot
 * @param {Framing} framing
 * @returns {number[]} one step or more, in ascending order
 */
export function scenesToShow(snapshot, framing) {
	const { timeline, walk } = snapshot;
	const picked = scenesOf(framing, timeline.last);
	if (picked.length > 0) return picked;

	const range = rangeOf(framing, timeline.last);
	const keyStep = keyStepOf(snapshot);
	if (keyStep !== undefined && isBetween(range, keyStep)) return [keyStep];

	if (walk) {
		const roundEnds = walk.data.round_ends.filter((end) =>
			isBetween(range, end),
		);
		if (roundEnds.length < 2)
			return tellingSteps(walk.data, range, framing.crop);
		return sortedUnique([range[0], ...roundEnds]);
	}
	const steps = integersIn(range);
	const isOneRound = steps.length <= timeline.puzzle.phases.length;
	if (framing.range && isOneRound) return steps;
	// The first round does not start from the given board if blocks must settle first.
	const settles = timeline.firstStepOf(0) > 1;
	const opening = settles && range[0] === 0 ? [0] : [];
	return sortedUnique([...opening, ...roundSteps(snapshot, range)]);
}

/**
 * The one step that a subject is about, if it has one: where a pair's routes are
 * shown, or where a comparison or a wrong program opens.
 * @param {Snapshot} snapshot
 */
export function keyStepOf(snapshot) {
	if (snapshot.pointedAt(snapshot.step)) return snapshot.step;
	// A right program opens on step 0, where there is nothing to see yet.
	return (snapshot.comparison ?? snapshot.walk)?.opening || undefined;
}

/**
 * One step of each round in a range, those that have notes, and the range's last.
 * A comparison has something to show where a round ends, and one play alone where
 * it starts.
 * @param {Snapshot} snapshot
 * @param {Bounds} range
 * @param {number} [maxRounds] more rounds than this are evenly thinned
 */
export function roundSteps(snapshot, range, maxRounds = Infinity) {
	const { notes, comparison } = snapshot;
	const captioned = Object.keys(notes.captions)
		.filter((key) => notes.captions[key])
		.map((key) => Number.parseInt(key, 10));
	const noted = [...notes.marks.keys(), ...captioned];
	const steps = [
		...spreadEvenly(stepOfEachRound(snapshot, range), maxRounds),
		...noted.filter((step) => isBetween(range, step)).slice(0, maxRounds),
		comparison?.opening ?? range[1],
		range[1],
	];
	return sortedUnique(steps.filter((step) => isBetween(range, step)));
}

/**
 * @param {Snapshot} snapshot
 * @param {Bounds} range
 */
export function stepOfEachRound({ timeline, comparison }, range) {
	const count = comparison?.roundsAt(timeline.last) ?? timeline.rounds;
	const steps = Array.from({ length: count }, (_, round) =>
		comparison ? comparison.stepAfter(round + 1) : timeline.firstStepOf(round),
	);
	return steps.filter((step) => isBetween(range, step));
}
