// Chooses the variables that a picture of a walk shows under its boards. The call and
// the lists of cells get no chip, since the code, the board and the legend show those.

/** @import { WalkReplay } from "../../player/walk/replay.js" */
/** @import { Chip, Variable } from "../../player/walk/variables.js" */

import { chipsOf, identifiersIn } from "../../player/walk/variables.js";

const MAX_VARIABLES_ALONE = 4;
/** A scene among several has little room. */
const MAX_VARIABLES_AMONG_SEVERAL = 2;

/**
 * @param {WalkReplay} walk
 * @param {number[]} steps
 * @returns {Chip[][]} the chips of each step
 */
export function variablesThatMatter(walk, steps) {
	const scopes = steps.map((step) =>
		walk.variablesAt(step).filter(({ value }) => !Array.isArray(value)),
	);
	const chosen =
		steps.length === 1
			? [usedByLine(walk, steps[0], scopes[0])]
			: mostChanging(scopes);
	return chosen.map((variables) => chipsOf(undefined, variables));
}

/**
 * The variables that a step's line names or changes.
 * @param {WalkReplay} walk
 * @param {number} step
 * @param {Variable[]} variables
 */
function usedByLine(walk, step, variables) {
	const line = walk.timeline.recordedStep(step)?.line ?? 0;
	const namesOnLine = identifiersIn(walk.lines[line - 1] ?? "");
	return variables
		.filter(({ name, isChanged }) => isChanged || namesOnLine.has(name))
		.slice(0, MAX_VARIABLES_ALONE);
}

/**
 * The variables that best tell the steps apart. Steps of one function get the same
 * ones, so that the eye can follow a value along a row.
 * @param {Variable[][]} scopes the variables of each step
 */
function mostChanging(scopes) {
	/** @type {Map<string, Set<unknown>>} */
	const valuesByName = new Map();
	for (const { name, value } of scopes.flat()) {
		const values = valuesByName.get(name) ?? new Set();
		valuesByName.set(name, values.add(value));
	}
	/** @param {Variable} variable */
	const valueCountOf = ({ name }) => valuesByName.get(name)?.size ?? 0;

	return scopes.map((variables) => {
		const kept = variables
			.filter((variable) => valueCountOf(variable) > 1)
			.sort((a, b) => valueCountOf(b) - valueCountOf(a))
			.slice(0, MAX_VARIABLES_AMONG_SEVERAL);
		return variables.filter((variable) => kept.includes(variable));
	});
}
