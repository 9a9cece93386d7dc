// Sorts the outermost calls and loops of a walk into its rounds.
//
// A recording ends a round at its last write to the board. The code of that
// round often runs on, such as a fall that finds nothing more to move. Here a
// round lasts until that code is done too.

/** @import { Entry } from "./call-tree.js" */
/** @import { Span } from "./nesting.js" */

/**
 * @param {Entry[]} outermost
 * @param {number[]} ends the step of each round's last write
 * @param {number} stepCount
 * @returns {Entry[]} an entry for each round, and one for what runs after them.
 *   If the walk has no rounds, they are the entries that were given.
 */
export function splitIntoRounds(outermost, ends, stepCount) {
	if (ends.length === 0) return outermost;
	const { parts, turnBreaks } = unwrapRounds(outermost, ends, stepCount);

	/** @type {Entry[]} */
	const rounds = [];
	let first = 1;
	let partIndex = 0;
	for (const [index, end] of ends.entries()) {
		const nextEnd = ends[index + 1] ?? stepCount + 1;
		let last = endOfTurn(end, nextEnd, turnBreaks);
		const children = [];
		while (partIndex < parts.length && parts[partIndex].first <= last) {
			children.push(parts[partIndex]);
			last = Math.max(last, parts[partIndex].last);
			partIndex++;
		}
		// One step may end several rounds. The first of them has it.
		if (last < first) continue;
		rounds.push({ kind: "round", round: index + 1, first, last, children });
		first = last + 1;
	}

	if (first <= stepCount) {
		const children = parts.slice(partIndex);
		const last = stepCount;
		rounds.push({ kind: "rest", round: ends.length, first, last, children });
	}
	return rounds;
}

/**
 * Replaces each loop and call that plays the rounds with what ran inside it.
 * @param {Entry[]} outermost
 * @param {number[]} ends
 * @param {number} stepCount
 * @returns {{ parts: Entry[], turnBreaks: Set<number> }} the entries that belong
 *   to one round each, and the steps at which a replaced loop starts a turn or
 *   has just been left
 */
function unwrapRounds(outermost, ends, stepCount) {
	const countEndsIn = counterOf(ends, stepCount);
	/** @type {Entry[]} */
	const parts = [];
	/** @type {Set<number>} */
	const turnBreaks = new Set();

	/**
	 * Where there is only one round, it is played by the outermost loop round its
	 * end, and by the calls round that loop.
	 * @param {Entry} entry
	 * @param {boolean} isInLoop
	 * @returns {boolean}
	 */
	function playsRounds(entry, isInLoop) {
		const endCount = countEndsIn(entry);
		if (endCount > 1) return true;
		if (endCount === 0 || isInLoop) return false;
		if (entry.kind === "loop") return true;
		return entry.children.some((child) => playsRounds(child, false));
	}

	/**
	 * @param {Entry} entry
	 * @param {boolean} isInLoop
	 */
	function visit(entry, isInLoop) {
		if (!playsRounds(entry, isInLoop)) {
			parts.push(entry);
			return;
		}
		const isLoop = entry.kind === "loop";
		if (isLoop) {
			for (const start of entry.turnStarts) turnBreaks.add(start);
			turnBreaks.add(entry.last + 1);
		}
		for (const child of entry.children) visit(child, isInLoop || isLoop);
	}

	for (const entry of outermost) visit(entry, false);
	return { parts, turnBreaks };
}

/**
 * @param {number[]} marked some steps
 * @param {number} stepCount
 * @returns {(span: Span) => number} counts those of them that lie in a span
 */
function counterOf(marked, stepCount) {
	const markedSteps = new Set(marked);
	const countUpTo = [0];
	for (let step = 1; step <= stepCount; step++) {
		countUpTo.push(countUpTo[step - 1] + Number(markedSteps.has(step)));
	}
	return ({ first, last }) => countUpTo[last] - countUpTo[first - 1];
}

/**
 * The last step of the turn in which a round ends. If no turn starts before the
 * next round ends, it is the round's own end.
 * @param {number} end
 * @param {number} nextEnd
 * @param {Set<number>} turnBreaks
 */
function endOfTurn(end, nextEnd, turnBreaks) {
	for (let step = end + 1; step <= nextEnd; step++) {
		if (turnBreaks.has(step)) return step - 1;
	}
	return end;
}
