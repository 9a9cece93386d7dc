// How a walk's calls and loops lie within each other, and which of them each
// step runs in.

/** @import { FunctionCall, LoopRun, Walk } from "../../wasm/generated.js" */
/** @import { ListedWalk } from "./attribute.js" */

/**
 * The steps from `first` to `last`, with both.
 * @typedef {{ first: number, last: number }} Span
 */

/**
 * A call, or one run of a loop.
 * @typedef {object} Block
 * @property {number} first
 * @property {number} last
 * @property {number} depth that of the call, or of the call that the loop is in
 * @property {FunctionCall} [call] only of a call
 * @property {number} [line] only of a loop: the line of its header
 * @property {number[]} turnStarts the steps at which a loop's turns begin
 * @property {Block} [parent]
 * @property {Block[]} children
 */

/** The header of a loop with no test, which is not a step of each turn. */
const HEADER_WITH_NO_TEST = /\bwhile\s*\(\s*(1|true)\s*\)|\bfor\s*\(\s*;\s*;/;

export class Nesting {
	/**
	 * In order of entry, so each comes after its parent.
	 * @type {Block[]}
	 */
	blocks;
	/**
	 * By step.
	 * @type {(Block | undefined)[]}
	 */
	#innermost = [];

	/** @param {ListedWalk} walk */
	constructor(walk) {
		this.blocks = listBlocks(walk);
		/** @type {Block[]} */
		const open = [];
		let nextIndex = 0;
		for (let step = 1; step <= walk.steps.length; step++) {
			while (open.length > 0 && open[open.length - 1].last < step) open.pop();
			while (this.blocks[nextIndex]?.first === step) {
				enter(this.blocks[nextIndex], open);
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
		/** @type {Map<Block, number>} */
		const latestLines = new Map();
		for (const [index, { line }] of steps.entries()) {
			const step = index + 1;
			const block = this.blockAt(step);
			// The first step of an inner loop is a line of the outer loop's body.
			const entersLoop = block && isLoop(block) && block.first === step;
			const loop = entersLoop ? block.parent : block;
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
	blockAt(step) {
		return this.#innermost[step];
	}

	/**
	 * All the calls and loops that a step runs in, the innermost first.
	 * @param {number} step
	 */
	blocksAround(step) {
		const blocks = [];
		for (let block = this.blockAt(step); block; block = block.parent) {
			blocks.push(block);
		}
		return blocks;
	}
}

/** @param {Block} block */
export function isLoop(block) {
	return block.line !== undefined;
}

/**
 * The turn of a loop that a step belongs to.
 * @param {Block} loop
 * @param {number} step
 */
export function turnAt(loop, step) {
	const index = loop.turnStarts.findLastIndex((start) => start <= step);
	return turnOf(loop, index);
}

/** @param {Block} loop */
export function turnsOf(loop) {
	return loop.turnStarts.map((_, index) => turnOf(loop, index));
}

/**
 * @param {Block} loop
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
function listBlocks({ calls = [], loops = [] }) {
	/** @type {Block[]} */
	const blocks = [];
	let callIndex = 0;
	for (const loop of loops) {
		while (callIndex < calls.length && entersBefore(calls[callIndex], loop)) {
			blocks.push(blockOfCall(calls[callIndex]));
			callIndex++;
		}
		blocks.push(blockOfLoop(loop));
	}
	return blocks.concat(calls.slice(callIndex).map(blockOfCall));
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
 * @returns {Block}
 */
function blockOfCall(call) {
	const { first, last, depth } = call;
	return { first, last, depth, call, turnStarts: [], children: [] };
}

/**
 * @param {LoopRun} loop
 * @returns {Block}
 */
function blockOfLoop({ first, last, depth, line }) {
	return { first, last, depth, line, turnStarts: [first], children: [] };
}

/**
 * @param {Block} block
 * @param {Block[]} open the blocks that are under way, the innermost last
 */
function enter(block, open) {
	// A block may end on the very step at which the next one starts.
	while (open.length > 0 && !canHold(open[open.length - 1], block)) open.pop();
	block.parent = open.at(-1);
	block.parent?.children.push(block);
	open.push(block);
}

/**
 * @param {Block} outer
 * @param {Block} inner
 */
function canHold(outer, inner) {
	if (outer.last < inner.last) return false;
	return isLoop(inner) ? outer.depth <= inner.depth : outer.depth < inner.depth;
}
