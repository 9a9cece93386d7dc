// The ranges that an author can pick by name: rounds, calls and loops. Nothing here
// touches the DOM.

/** @import { Entry } from "../player/walk/call-tree.js" */
/** @import { Activation, Span } from "../player/walk/nesting.js" */
/** @import { WalkReplay } from "../player/walk/replay.js" */

import { textOfCall } from "../player/walk/calls.js";
import { headerOf } from "../player/walk/entry-label.js";
import { turnAt } from "../player/walk/nesting.js";
import { identifiersIn } from "../player/walk/variables.js";

/**
 * A call, a loop, or one turn of a loop. A turn's `name` gives the loop's variables, as
 * in "x = 2", and is empty if it has none.
 * @typedef {Span & { name: string, turn?: number }} NamedSpan
 */

/** A list of more ranges than this is slower to search than the slider is to drag. */
const MAX_LISTED = 120;
/** Deep in a recursion, only the innermost calls and loops are offered. */
const MAX_AROUND = 8;

/**
 * How many levels of the tree can be listed whole.
 * @param {Entry[]} tree
 */
function depthThatFits(tree) {
	let depth = 0;
	let level = tree;
	let count = level.length;
	while (level.length > 0 && count <= MAX_LISTED) {
		depth++;
		level = level.flatMap((entry) => entry.children);
		count += level.length;
	}
	return depth;
}

/**
 * The entries to list, in the order in which they ran: the tree's upper levels, and
 * at any depth, those beside and inside the entries that hold the present step.
 * @param {Entry[]} tree
 * @param {Entry[]} presentPath the entries that hold that step
 * @returns {{ entry: Entry, depth: number }[]} the outermost have depth 0
 */
export function entriesToList(tree, presentPath) {
	const wholeDepth = depthThatFits(tree);

	/**
	 * @param {Entry[]} siblings
	 * @param {number} depth
	 * @returns {{ entry: Entry, depth: number }[]}
	 */
	function list(siblings, depth) {
		return siblings.flatMap((entry) => {
			const isOpen = depth + 1 < wholeDepth || presentPath.includes(entry);
			const inside = isOpen ? list(entry.children, depth + 1) : [];
			return [{ entry, depth }, ...inside];
		});
	}
	return list(tree, 0);
}

/**
 * The calls, the loops and the turns of those loops that hold a step. A turn is often
 * the range that is wanted, such as the fall of one column.
 * @param {WalkReplay} walk
 * @param {number} step
 * @returns {NamedSpan[]} the outermost first
 */
export function spansAround(walk, step) {
	// `solution` is the whole walk.
	const activations = walk.nesting
		.activationsAround(step)
		.filter(({ call }) => call?.depth !== 0);
	const outermostFirst = activations.slice(0, MAX_AROUND).reverse();
	return outermostFirst.flatMap((activation) => {
		const { first, last, call } = activation;
		if (call) return [{ first, last, name: textOfCall(call) }];
		return spansOfLoop(walk, activation, step);
	});
}

/**
 * @param {WalkReplay} walk
 * @param {Activation} loop
 * @param {number} step
 * @returns {NamedSpan[]} the loop, and its turn that holds the step
 */
function spansOfLoop(walk, loop, step) {
	const header = headerOf(walk.lines[(loop.line ?? 0) - 1] ?? "");
	const whole = { first: loop.first, last: loop.last, name: header };
	if (loop.turnStarts.length === 1) return [whole];

	const span = turnAt(loop, step);
	const namesInHeader = identifiersIn(header);
	const name = walk
		.variablesAt(span.first)
		.filter(({ name, isChanged }) => isChanged && namesInHeader.has(name))
		.filter(({ value }) => !Array.isArray(value))
		.map(({ name, value }) => `${name} = ${value}`)
		.join(", ");
	const turn = loop.turnStarts.indexOf(span.first) + 1;
	return [whole, { ...span, name, turn }];
}
