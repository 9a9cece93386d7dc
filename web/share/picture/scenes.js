// Chooses the steps that a sheet shows, when the author has picked none.

/** @import { Bounds, Framing } from "../../player/framing.js" */
/** @import { Snapshot } from "../../player/snapshot.js" */
/** @import { Walk } from "../../wasm/generated.js" */

import { rangeOf, scenesOf } from "../../player/framing.js";
import { returnsByStep } from "../../player/walk/calls.js";

const MAX_TELLING_STEPS = 6;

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
	if (keyStep !== undefined && isIn(range, keyStep)) return [keyStep];

	if (walk) {
		const roundEnds = walk.data.round_ends.filter((end) => isIn(range, end));
		if (roundEnds.length < 2) return tellingSteps(walk.data, range);
		return ascending([range[0], ...roundEnds]);
	}
	const steps = stepsIn(range);
	const isOneRound = steps.length <= timeline.puzzle.phases.length;
	if (framing.range && isOneRound) return steps;
	return roundSteps(snapshot, range);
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
		...noted.filter((step) => isIn(range, step)).slice(0, maxRounds),
		comparison?.opening ?? range[1],
		range[1],
	];
	return ascending(steps.filter((step) => isIn(range, step)));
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
	return steps.filter((step) => isIn(range, step));
}

/**
 * A few steps that tell what a part of a program does.
 * @param {Walk} walk
 * @param {Bounds} range
 */
function tellingSteps(walk, range) {
	const [first, last] = range;
	const lines = stepsIn(range).filter((step) => step > 0);
	const changes = boardChanges(walk, lines);
	const returns = returnsByStep(walk.calls ?? []);
	const returnSteps = lines.filter((step) => returns.has(step));

	if (changes.length > 0) {
		// Cells that are collected before the first change explain it.
		const collecting = lines.filter(
			(step) => step < changes[0] && fillsCellList(walk, step),
		);
		const shown = spreadEvenly(changes, MAX_TELLING_STEPS - 1);
		const room = Math.min(2, MAX_TELLING_STEPS - 1 - shown.length);
		return ascending([first, ...spreadEvenly(collecting, room), ...shown]);
	}
	const readSteps = lines.filter((step) => walk.steps[step - 1].reads);
	const steps = returnSteps.length > 1 ? returnSteps : [...readSteps, last];
	return spreadEvenly(ascending(steps), MAX_TELLING_STEPS);
}

/**
 * One step for each run of lines that write to the board: the one that moves a
 * block, or else the last.
 * @param {Walk} walk
 * @param {number[]} steps consecutive, and none of them 0
 */
function boardChanges(walk, steps) {
	/** @type {number[][]} */
	const runs = [];
	for (const step of steps) {
		if (!walk.steps[step - 1].writes) continue;
		const run = runs.at(-1);
		if (run?.at(-1) === step - 1) run.push(step);
		else runs.push([step]);
	}
	return runs.map(
		(run) =>
			run.find((step) => walk.steps[step - 1].moves) ?? run[run.length - 1],
	);
}

/**
 * @param {Walk} walk
 * @param {number} step
 */
function fillsCellList(walk, step) {
	const { vars = [] } = walk.steps[step - 1];
	return vars.some(([, value]) => Array.isArray(value) && value.length > 0);
}

/**
 * At most `count` of the steps, at even distances. The last is among them, and so
 * is the first if there is room for two.
 * @param {number[]} steps
 * @param {number} count
 */
export function spreadEvenly(steps, count) {
	if (steps.length <= count) return steps;
	if (count === 1) return steps.slice(-1);
	const stride = (steps.length - 1) / (count - 1);
	return Array.from(
		{ length: count },
		(_, index) => steps[Math.round(index * stride)],
	);
}

/** @param {Bounds} range */
export function stepsIn([first, last]) {
	return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * Sorted, with no step twice.
 * @param {number[]} steps
 */
export function ascending(steps) {
	return [...new Set(steps)].sort((a, b) => a - b);
}

/**
 * @param {Bounds} range
 * @param {number} step
 */
function isIn([first, last], step) {
	return first <= step && step <= last;
}
