// Chooses the variables that a picture of a walk shows under its boards.

/** @import { WalkReplay } from "../../player/walk/replay.js" */
/** @import { Chip } from "../../player/walk/variables.js" */

import { identifiersIn } from "../../player/walk/variables.js";

const MAX_VARIABLES = 4;
/** Stands for the name of the chip that has the call, such as `col(0, 0, 2)`. */
const CALL = "()";

/**
 * For each step, the variables that hold cells or that differ among the steps. A step
 * alone has those that its line names.
 * @param {WalkReplay} walk
 * @param {number[]} steps
 * @returns {Chip[][]}
 */
export function variablesThatMatter(walk, steps) {
	const scopes = steps.map((step) => scopeAt(walk, step));
	const lists = new Set(scopes.flatMap(({ listNames }) => listNames));
	const changing = changingNames(scopes.flatMap(({ chips }) => chips));

	return scopes.map(({ chips, namesOnLine }) => {
		/** @param {Chip} chip */
		function importanceOf(chip) {
			const name = nameOf(chip);
			if (lists.has(name)) return 3;
			const isOnLine = namesOnLine.has(name);
			if (steps.length === 1) return isOnLine || chip.isChanged ? 1 : 0;
			if (!changing.has(name)) return 0;
			return isOnLine || name === CALL ? 2 : 1;
		}
		const kept = chips
			.filter((chip) => importanceOf(chip) > 0)
			.sort((a, b) => importanceOf(b) - importanceOf(a))
			.slice(0, MAX_VARIABLES);
		return chips.filter((chip) => kept.includes(chip));
	});
}

/**
 * @param {WalkReplay} walk
 * @param {number} step
 */
function scopeAt(walk, step) {
	const { line = 0, chips } = walk.scopeAt(step);
	return {
		chips,
		namesOnLine: identifiersIn(walk.lines[line - 1] ?? ""),
		listNames: walk.viewAt(step).signs.lists.map(({ name }) => name),
	};
}

/**
 * The names that have more than one value.
 * @param {Chip[]} chips
 */
function changingNames(chips) {
	const lastTexts = new Map(chips.map((chip) => [nameOf(chip), chip.text]));
	const differing = chips.filter(
		(chip) => chip.text !== lastTexts.get(nameOf(chip)),
	);
	return new Set(differing.map(nameOf));
}

/** @param {Chip} chip */
function nameOf({ text }) {
	return text.match(/^([^\s(]+) = /)?.[1] ?? CALL;
}
