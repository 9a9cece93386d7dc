// How a walk's calls and loops lie within each other, and which of them each
// step runs in.

/** @import { FunctionCall, LoopRun, Walk } from "../../wasm/generated.js" */
/** @import { ListedWalk } from "./attribute.js" */

/**
 * The steps from `first` to `last`, with both.
 * @typedef {{ first: number, last: number }} Span
 */

/**
 * One call of a function, or one run of a loop from its entry to its exit.
 * @typedef {object} Activation
 * @property {number} first
 * @property {number} last
 * @property {number} depth that of the call, or of the call that the loop is in
 * @property {FunctionCall} [call] only of a call
 * @property {number} [line] only of a loop: the line of its header
 * @property {number[]} turnStarts the steps at which a loop's turns begin
 * @property {Activation} [parent]
 * @property {Activation[]} children
 */

/** The header of a loop with no test, which is not a step of each turn. */
const HEADER_WITH_NO_TEST = /\bwhile\s*\(\s*(1|true)\s*\)|\bfor\s*\(\s*;\s*;/;

export class Nesting {
	/**
	 * In order of entry, so each comes after its parent.
	 * @type {Activation[]}
	 */
	activations;
	/**
	 * By step.
	 * @type {(Activation | undefined)[]}
	 */
	#innermost = [];

	/** @param {ListedWalk} walk */
	constructor(walk) {
		this.activations = listActivations(walk);
		/** @type {Activation[]} */
		const open = [];
		let nextIndex = 0;
		for (let step = 1; step <= walk.steps.length; step++) {
			while (open.length > 0 && open[open.length - 1].last < step) open.pop();
			while (this.activations[nextIndex]?.first === step) {
				enter(this.activations[nextIndex], open);
				nextIndex++;
			}
			this.#innermost[step] = open.at(-1);
		}
		this.#findTurns(walk);
	}

	/**
	 * A turn starts with a step of the loop's header. If the loop has no test, it
	 * starts when the body goes back to an earlier line.
	 * @param {ListedWalk} walk
	 */
	#findTurns({ steps, code }) {
		const lines = code.split("\n");
		const hasNoTest = lines.map((text) => HEADER_WITH_NO_TEST.test(text));
		/** @type {Map<Activation, number>} */
		const latestLines = new Map();
		for (const [index, { line }] of steps.entries()) {
			const step = index + 1;
			const activation = this.activationAt(step);
			// The first step of an inner loop is a line of the outer loop's body.
			const entersLoop =
				activation && isLoop(activation) && activation.first === step;
			const loop = entersLoop ? activation.parent : activation;
			if (loop?.line === undefined || loop.first === step) continue;

			const isHeader = line === loop.line && !entersLoop;
			const goesBack = line < (latestLines.get(loop) ?? 0);
			if (isHeader || (goesBack && hasNoTest[loop.line - 1])) {
				loop.turnStarts.push(step);
			}
			latestLines.set(loop, line);
		}
	}

	/**
	 * The innermost call or loop that a step runs in.
	 * @param {number} step
	 */
	activationAt(step) {
		return this.#innermost[step];
	}

	/**
	 * All the calls and loops that a step runs in, the innermost first.
	 * @param {number} step
	 */
	activationsAround(step) {
		const activations = [];
		for (
			let activation = this.activationAt(step);
			activation;
			activation = activation.parent
		) {
			activations.push(activation);
		}
		return activations;
	}
}

/** @param {Activation} activation */
export function isLoop(activation) {
	return activation.line !== undefined;
}

/**
 * The turn of a loop that a step belongs to.
 * @param {Activation} loop
 * @param {number} step
 */
export function turnAt(loop, step) {
	const index = loop.turnStarts.findLastIndex((start) => start <= step);
	return turnOf(loop, index);
}

/** @param {Activation} loop */
export function turnsOf(loop) {
	return loop.turnStarts.map((_, index) => turnOf(loop, index));
}

/**
 * @param {Activation} loop
 * @param {number} index
 * @returns {Span}
 */
function turnOf({ turnStarts, last }, index) {
	const nextStart = turnStarts[index + 1] ?? last + 1;
	return { first: turnStarts[index], last: nextStart - 1 };
}

/**
 * @param {Span} span
 * @param {number} step
 */
export function isWithin({ first, last }, step) {
	return first <= step && step <= last;
}

/**
 * Merges the calls and the loops, each of which are in order of entry. Sorting
 * would lose that order among calls that share a step.
 * @param {Walk} walk
 */
function listActivations({ calls = [], loops = [] }) {
	/** @type {Activation[]} */
	const activations = [];
	let callIndex = 0;
	for (const loop of loops) {
		while (callIndex < calls.length && entersBefore(calls[callIndex], loop)) {
			activations.push(activationOfCall(calls[callIndex]));
			callIndex++;
		}
		activations.push(activationOfLoop(loop));
	}
	return activations.concat(calls.slice(callIndex).map(activationOfCall));
}

/**
 * @param {FunctionCall} call
 * @param {LoopRun} loop
 */
function entersBefore(call, loop) {
	if (call.first !== loop.first) return call.first < loop.first;
	return call.depth <= loop.depth;
}

/**
 * @param {FunctionCall} call
 * @returns {Activation}
 */
function activationOfCall(call) {
	const { first, last, depth } = call;
	return { first, last, depth, call, turnStarts: [], children: [] };
}

/**
 * @param {LoopRun} loop
 * @returns {Activation}
 */
function activationOfLoop({ first, last, depth, line }) {
	return { first, last, depth, line, turnStarts: [first], children: [] };
}

/**
 * @param {Activation} activation
 * @param {Activation[]} open the activations that are under way, the innermost last
 */
function enter(activation, open) {
	// An activation may end on the very step at which the next one starts.
	while (open.length > 0 && !canHold(open[open.length - 1], activation))
		open.pop();
	activation.parent = open.at(-1);
	activation.parent?.children.push(activation);
	open.push(activation);
}

/**
 * @param {Activation} outer
 * @param {Activation} inner
 */
function canHold(outer, inner) {
	if (outer.last < inner.last) return false;
	return isLoop(inner) ? outer.depth <= inner.depth : outer.depth < inner.depth;
}
