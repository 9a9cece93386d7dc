// Arranges a walk's rounds, calls and runs of loops as a tree. Each entry stands
// for a span of steps. Nothing here touches the DOM.

/** @import { FunctionCall, Walk } from "../../wasm/generated.js" */
/** @import { Activation, Nesting, Span } from "./nesting.js" */

import { splitIntoRounds } from "./call-rounds.js";

/**
 * A loop's `ordinal` tells it from other runs of that loop among its siblings.
 * `rest` is what runs after the last round. A `page` holds a part of a long run
 * of siblings: those numbered `from` to `to`, counting from 1.
 * @typedef {{ kind: "call", call: FunctionCall }
 *   | { kind: "loop", line: number, turnStarts: number[], ordinal?: number }
 *   | { kind: "round" | "rest", round: number }
 *   | { kind: "page", from: number, to: number }} Content
 */

/** @typedef {Span & Content & { children: Entry[] }} Entry */

/** No entry has more children than this, so that opening one is always quick. */
export const PAGE_SIZE = 25;
/** Calls that recur more deeply than this are listed side by side. */
export const MAX_DEPTH = 60;

/**
 * @param {Walk} walk
 * @param {Nesting} nesting that of the walk
 * @returns {Entry[]} the rounds, or else the outermost calls and loops
 */
export function buildCallTree(walk, nesting) {
	const outermost = entriesOf(nesting.activations);
	return tidy(splitIntoRounds(outermost, walk.round_ends, walk.steps.length));
}

/**
 * A copy of a tree with only the entries that run in a range, each cut to it.
 * @param {Entry[]} entries
 * @param {[first: number, last: number]} range
 * @returns {Entry[]}
 */
export function pruneTo(entries, range) {
	const [first, last] = range;
	return entries
		.filter((entry) => entry.first <= last && first <= entry.last)
		.map((entry) => ({
			...entry,
			first: Math.max(entry.first, first),
			last: Math.min(entry.last, last),
			children: pruneTo(entry.children, range),
		}));
}

/**
 * The entries that hold all of a span, the outermost first.
 * @param {Entry[]} entries
 * @param {Span} span
 * @returns {Entry[]}
 */
export function pathTo(entries, span) {
	const holder = entries.findLast((entry) => holds(entry, span));
	if (!holder) return [];
	return [holder, ...pathTo(holder.children, span)];
}

/**
 * @param {Span} outer
 * @param {Span} inner
 */
export function holds(outer, inner) {
	return outer.first <= inner.first && inner.last <= outer.last;
}

/**
 * @param {Activation[]} activations each after its parent
 * @returns {Entry[]} the outermost entries, with the others inside them
 */
function entriesOf(activations) {
	/** @type {Entry[]} */
	const outermost = [];
	const top = { siblings: outermost, level: 0 };
	/**
	 * Where the children of each activation are listed.
	 * @type {Map<Activation | undefined, typeof top>}
	 */
	const places = new Map();
	for (const activation of activations) {
		// `solution` is the whole walk, so an entry for it would say nothing.
		if (activation.call?.depth === 0) continue;
		const place = places.get(activation.parent) ?? top;
		const entry = entryOf(activation);
		place.siblings.push(entry);
		const inside = { siblings: entry.children, level: place.level + 1 };
		places.set(activation, place.level < MAX_DEPTH ? inside : place);
	}
	return outermost;
}

/**
 * @param {Activation} activation
 * @returns {Entry}
 */
function entryOf({ first, last, call, line = 0, turnStarts }) {
	if (call) return { kind: "call", call, first, last, children: [] };
	return { kind: "loop", line, turnStarts, first, last, children: [] };
}

/**
 * Leaves out the entries that add nothing, and makes the others easy to find.
 * @param {Entry[]} siblings
 * @returns {Entry[]}
 */
function tidy(siblings) {
	const kept = siblings.filter((entry) => !isIdleLoop(entry));
	for (const entry of kept) entry.children = tidy(childrenToList(entry));
	numberRepeatedLoops(kept);
	return inPages(kept);
}

/**
 * Whether it is a loop that ended on the step on which it began.
 * @param {Entry} entry
 */
function isIdleLoop({ kind, first, last, children }) {
	return kind === "loop" && first === last && children.length === 0;
}

/**
 * A loop that is all that its call does would only repeat the call's entry. So
 * would an inner loop that is all that this loop does. Their children are
 * listed in their place.
 * @param {Entry} entry
 */
function childrenToList({ kind, children }) {
	if (kind !== "call" || children.length !== 1) return children;
	let listed = children;
	while (areRunsOfOneLoop(listed)) {
		listed = listed.flatMap((run) => run.children);
	}
	return listed;
}

/** @param {Entry[]} entries */
function areRunsOfOneLoop(entries) {
	const [first] = entries;
	if (first?.kind !== "loop") return false;
	return entries.every(
		(entry) => entry.kind === "loop" && entry.line === first.line,
	);
}

/** @param {Entry[]} siblings */
function numberRepeatedLoops(siblings) {
	/** @type {Map<number, (Entry & { kind: "loop" })[]>} */
	const runsByLine = new Map();
	for (const entry of siblings) {
		if (entry.kind !== "loop") continue;
		const runs = runsByLine.get(entry.line) ?? [];
		runs.push(entry);
		runsByLine.set(entry.line, runs);
	}
	for (const runs of runsByLine.values()) {
		if (runs.length === 1) continue;
		for (const [index, run] of runs.entries()) run.ordinal = index + 1;
	}
}

/**
 * Puts a long run of siblings in pages, and a long run of pages in larger ones.
 * @param {Entry[]} siblings
 * @param {number} [offset] how many siblings come before these
 * @returns {Entry[]}
 */
function inPages(siblings, offset = 0) {
	if (siblings.length <= PAGE_SIZE) return siblings;
	let size = PAGE_SIZE;
	while (size * PAGE_SIZE < siblings.length) size *= PAGE_SIZE;

	/** @type {Entry[]} */
	const pages = [];
	for (let start = 0; start < siblings.length; start += size) {
		const members = siblings.slice(start, start + size);
		pages.push({
			kind: "page",
			from: offset + start + 1,
			to: offset + start + members.length,
			first: members[0].first,
			last: members.reduce((last, member) => Math.max(last, member.last), 0),
			children: inPages(members, offset + start),
		});
	}
	return pages;
}
