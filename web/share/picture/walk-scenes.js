// Chooses a few steps that tell what a part of a program does: the changes that it makes
// to the board, and what led up to the first of them.

/** @import { Bounds, Framing } from "../../player/framing.js" */
/** @import { FunctionCall, Step, Walk } from "../../wasm/generated.js" */

import { isBetween } from "../../player/framing.js";
import { returnsByStep } from "../../player/walk/calls.js";
import { sortedUnique } from "../../puzzles/numbers.js";
import { integersIn, spreadEvenly } from "./steps.js";

/** As many as a sheet has in one row. */
const MAX_STEPS = 6;
/** A change is explained by no more steps than this. */
const MAX_LEAD_UP_STEPS = 3;

/**
 * @param {Walk} walk
 * @param {Bounds} range
 * @param {Framing["crop"]} crop what happens outside it is passed over
 * @returns {number[]} one step or more, in ascending order
 */
export function tellingSteps(walk, range, crop) {
	const [first, last] = range;
	// Step 0 is before the first line.
	const steps = integersIn(range).filter((step) => step > 0);
	const changes = boardChanges(walk, steps, crop);
	if (changes.length === 0) {
		const decisions = decisionsAmong(walk, steps, crop);
		return spreadEvenly(sortedUnique([...decisions, last]), MAX_STEPS);
	}

	const shownChanges = spreadEvenly(changes, MAX_STEPS - 1);
	const room = Math.min(MAX_LEAD_UP_STEPS, MAX_STEPS - shownChanges.length);
	const earlierSteps = steps.filter((step) => step < changes[0]);
	const leadUp = decisionsAmong(walk, earlierSteps, crop).slice(-room);
	const story = [...leadUp, ...shownChanges];
	// A short story starts with the board as it was.
	const isShort = leadUp.length < room;
	return sortedUnique(isShort ? [first, ...story] : story);
}

/**
 * One step for each run of lines that write to the board: the one that moves a
 * block, or else the last.
 * @param {Walk} walk
 * @param {number[]} steps consecutive
 * @param {Framing["crop"]} crop
 */
function boardChanges(walk, steps, crop) {
	/** @type {number[][]} */
	const runs = [];
	for (const step of steps) {
		if (!isAnyInCrop(walk.steps[step - 1].writes, crop)) continue;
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
 * The steps at which the program finds something out. The best sign of that is a call
 * that returns, then a list that gains a cell, and then any read of the board.
 * @param {Walk} walk
 * @param {number[]} steps
 * @param {Framing["crop"]} crop
 */
function decisionsAmong(walk, steps, crop) {
	const returns = returnsByStep(walk.calls ?? []);
	const returnSteps = steps.filter((step) => returns.has(step));
	if (returnSteps.length > 1) {
		return returnSteps.map((step) => {
			const call = returns.get(step)?.at(-1);
			const callingStep = call && stepThatReadFor(walk, call);
			return callingStep && callingStep >= steps[0] ? callingStep : step;
		});
	}

	const collectingSteps = stepsThatCollectCells(walk, steps, crop);
	if (collectingSteps.length > 0) return collectingSteps;
	return steps.filter((step) => isAnyInCrop(walk.steps[step - 1].reads, crop));
}

/**
 * The step that read cells and handed them to a call, if the call reads none itself.
 * In `isSame(g[r][c - 1], tile)`, that line says which cell is meant, and no line of
 * `isSame` does.
 * @param {Walk} walk
 * @param {FunctionCall} call
 */
function stepThatReadFor(walk, { first, last }) {
	const ownSteps = walk.steps.slice(first - 1, last);
	if (ownSteps.some(({ reads }) => reads?.length)) return undefined;
	const callingStep = first - 1;
	return walk.steps[callingStep - 1]?.reads?.length ? callingStep : undefined;
}

/**
 * @param {Walk} walk
 * @param {number[]} steps consecutive
 * @param {Framing["crop"]} crop
 */
function stepsThatCollectCells(walk, steps, crop) {
	/** @type {Map<string, number>} */
	const lengthsByName = new Map();
	/** @type {number[]} */
	const collecting = [];
	for (const step of steps) {
		for (const [name, value] of walk.steps[step - 1].vars ?? []) {
			if (!Array.isArray(value)) continue;
			const hasGrown = value.length > (lengthsByName.get(name) ?? 0);
			lengthsByName.set(name, value.length);
			if (hasGrown && isAnyInCrop(value, crop)) collecting.push(step);
		}
	}
	return sortedUnique(collecting);
}

/**
 * @param {Step["reads"] | Step["writes"]} cells
 * @param {Framing["crop"]} crop
 */
function isAnyInCrop(cells = [], crop) {
	if (!crop) return cells.length > 0;
	return cells.some(
		([row, col]) => isBetween(crop.rows, row) && isBetween(crop.cols, col),
	);
}
