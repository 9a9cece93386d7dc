// Chooses which earlier reads stay on the board at a step. They should be those
// of one piece of work, such as a route check or one square of a scan.
//
// The first row that fits the step decides. "Routes" marks the rows that apply
// only to a puzzle of joining pairs.
//
// | The step is in                            | The span that is kept          |
// | ----------------------------------------- | ------------------------------ |
// | a small helper, as `isSquare(r, c)`       | that call                      |
// |   routes: `row(…)`, called for a pair     | all the calls for that pair    |
// | routes: a search, as `while queue:`       | the whole run of that loop     |
// | a scan that reads several cells in a turn | the turn for the present cell  |
// | a loop that reads several cells in a turn | none                           |
// |   routes: `while True:` over the pairs    | the latest check               |
// | routes: a leg's loop, in a loop of pairs  | that turn of the outer loop    |
// | any other loop, as along one row          | that run of the loop           |
// | no loop that reads                        | none                           |
//
// A check is the reads that decide whether one pair can be joined. A leg is one
// straight part of a route, such as [0, 0] to [0, 3] before it bends down.

/** @import { Cell } from "../../wasm/types.js" */
/** @import { Activation, Span } from "./nesting.js" */
/** @import { ReadPatterns } from "./reading.js" */

import { isLoop, turnAt } from "./nesting.js";

/**
 * The span whose reads stay on the board at a step, if any do.
 * @param {ReadPatterns} patterns
 * @param {number} step
 * @returns {Span | undefined}
 */
export function recentSpanAt(patterns, step) {
	const activations = patterns.nesting.activationsAround(step);
	const reader = patterns.readerOf(activations[0]);
	if (!reader) return undefined;
	if (patterns.fitsOnePicture(reader)) return withSiblings(patterns, reader);

	const ownActivations = activations.slice(0, activations.indexOf(reader));
	const loops = ownActivations.filter(
		(activation) => isLoop(activation) && patterns.hasReads(activation),
	);
	return spanAmongLoops(patterns, loops, step);
}

/**
 * The cell that a scan is at, once it has been read.
 * @param {ReadPatterns} patterns
 * @param {number} step
 * @returns {Cell | undefined}
 */
export function scannedCellAt(patterns, step) {
	const loops = patterns.nesting.activationsAround(step).filter(isLoop);
	const turn = scanTurnAt(patterns, loops, step);
	const firstStep = turn && patterns.firstReadingStep(turn);
	if (!firstStep || firstStep > step) return undefined;
	return patterns.readsAt(firstStep)[0];
}

/**
 * A route is often checked by several calls. So the span of one goes back to
 * the start of the turn that they are made in, which is about one pair.
 * @param {ReadPatterns} patterns
 * @param {Activation} call
 * @returns {Span}
 */
function withSiblings(patterns, call) {
	if (!patterns.hasRoutes) return call;
	let activation = call;
	while (
		activation.parent &&
		!isLoop(activation.parent) &&
		activation.parent.depth > 0
	) {
		activation = activation.parent;
	}
	const { parent } = activation;
	return parent && isLoop(parent)
		? turnAt(parent, activation.first)
		: activation;
}

/**
 * For a call that does too much to show at once, such as `solution`.
 * @param {ReadPatterns} patterns
 * @param {Activation[]} loops those of that call round the step, the innermost first
 * @param {number} step
 * @returns {Span | undefined}
 */
function spanAmongLoops(patterns, loops, step) {
	const search = loops.find((loop) => patterns.isSearch(loop));
	if (search) return search;
	const scanTurn = scanTurnAt(patterns, loops, step);
	if (scanTurn) return scanTurn;

	const [inner, outer] = loops;
	if (!inner) return undefined;
	if (patterns.readsSeveralPerTurn(inner)) {
		// In any other puzzle, such a turn is a whole round or a whole row.
		return patterns.hasRoutes ? latestCheck(patterns, inner, step) : undefined;
	}
	const isLegOfRoute = patterns.hasRoutes && outer && !patterns.isScan(outer);
	return isLegOfRoute ? turnAt(outer, step) : inner;
}

/**
 * A turn of a main loop may check many pairs. Between those checks, the latest
 * one stays on the board.
 * @param {ReadPatterns} patterns
 * @param {Activation} loop
 * @param {number} step
 * @returns {Span | undefined}
 */
function latestCheck(patterns, loop, step) {
	const turn = turnAt(loop, step);
	const latest = patterns.lastReadingStep({ first: turn.first, last: step });
	if (!latest || innermostLoopAt(patterns, latest) === loop) return turn;
	return latest < step ? recentSpanAt(patterns, latest) : turn;
}

/**
 * The outermost turn that a scan spends on one cell. It reads that cell itself,
 * and not in a loop within it, and may go on to read others.
 * @param {ReadPatterns} patterns
 * @param {Activation[]} loops the innermost first
 * @param {number} step
 */
function scanTurnAt(patterns, loops, step) {
	for (const loop of loops.toReversed()) {
		// A loop along a route may read two cells in a turn, and is still no scan.
		const isInScan = loop.parent !== undefined && patterns.isScan(loop.parent);
		if (patterns.hasRoutes && !isInScan) continue;
		const turn = turnAt(loop, step);
		const firstStep = patterns.firstReadingStep(turn);
		if (!firstStep) continue;
		const isOwnRead = innermostLoopAt(patterns, firstStep) === loop;
		if (isOwnRead && patterns.readsSeveralPerTurn(loop)) return turn;
	}
	return undefined;
}

/**
 * @param {ReadPatterns} patterns
 * @param {number} step
 */
function innermostLoopAt({ nesting }, step) {
	let activation = nesting.activationAt(step);
	while (activation && !isLoop(activation)) activation = activation.parent;
	return activation;
}
