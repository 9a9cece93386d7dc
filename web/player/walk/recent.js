// Chooses which earlier reads stay on the board at a step. They should be those
// of one piece of work, such as a route check or one square of a scan.

/** @import { Cell } from "../../wasm/types.js" */
/** @import { Activation, Span } from "./nesting.js" */
/** @import { Reading } from "./reading.js" */

import { isLoop, turnAt } from "./nesting.js";

/**
 * The span whose reads stay on the board at a step, if any do.
 * @param {Reading} reading
 * @param {number} step
 * @returns {Span | undefined}
 */
export function recentSpanAt(reading, step) {
	const activations = reading.nesting.activationsAround(step);
	const reader = reading.readerOf(activations[0]);
	if (!reader) return undefined;
	if (reading.isOneJob(reader)) return withSiblings(reading, reader);

	const ownActivations = activations.slice(0, activations.indexOf(reader));
	const loops = ownActivations.filter(
		(activation) => isLoop(activation) && reading.hasReads(activation),
	);
	return spanAmongLoops(reading, loops, step);
}

/**
 * The cell that a scan is at, once it has been read.
 * @param {Reading} reading
 * @param {number} step
 * @returns {Cell | undefined}
 */
export function scannedCellAt(reading, step) {
	const loops = reading.nesting.activationsAround(step).filter(isLoop);
	const turn = visitAt(reading, loops, step);
	const firstStep = turn && reading.firstReadingStep(turn);
	if (!firstStep || firstStep > step) return undefined;
	return reading.readsAt(firstStep)[0];
}

/**
 * A route is often checked by several calls. So the span of one goes back to
 * the start of the turn that they are made in, which is about one pair.
 * @param {Reading} reading
 * @param {Activation} call
 * @returns {Span}
 */
function withSiblings(reading, call) {
	if (!reading.hasRoutes) return call;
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
 * @param {Reading} reading
 * @param {Activation[]} loops those of that call round the step, the innermost first
 * @param {number} step
 * @returns {Span | undefined}
 */
function spanAmongLoops(reading, loops, step) {
	const search = loops.find((loop) => reading.isSearch(loop));
	if (search) return search;
	const visit = visitAt(reading, loops, step);
	if (visit) return visit;

	const [inner, outer] = loops;
	if (!inner) return undefined;
	if (reading.readsSeveralPerTurn(inner)) {
		// In any other puzzle, such a turn is a whole round or a whole row.
		return reading.hasRoutes ? latestCheck(reading, inner, step) : undefined;
	}
	const isLegOfRoute = reading.hasRoutes && outer && !reading.isScan(outer);
	return isLegOfRoute ? turnAt(outer, step) : inner;
}

/**
 * A turn of a main loop may check many pairs. Between those checks, the latest
 * one stays on the board.
 * @param {Reading} reading
 * @param {Activation} loop
 * @param {number} step
 * @returns {Span | undefined}
 */
function latestCheck(reading, loop, step) {
	const turn = turnAt(loop, step);
	const latest = reading.lastReadingStep({ first: turn.first, last: step });
	if (!latest || innermostLoopAt(reading, latest) === loop) return turn;
	return latest < step ? recentSpanAt(reading, latest) : turn;
}

/**
 * The outermost turn that visits a cell: it reads that cell itself, and not in
 * a loop within it, and may go on to read others.
 * @param {Reading} reading
 * @param {Activation[]} loops the innermost first
 * @param {number} step
 */
function visitAt(reading, loops, step) {
	for (const loop of loops.toReversed()) {
		// A loop along a route may read two cells in a turn, and is still no scan.
		const isInScan = loop.parent !== undefined && reading.isScan(loop.parent);
		if (reading.hasRoutes && !isInScan) continue;
		const turn = turnAt(loop, step);
		const firstStep = reading.firstReadingStep(turn);
		if (!firstStep) continue;
		const isOwnRead = innermostLoopAt(reading, firstStep) === loop;
		if (isOwnRead && reading.readsSeveralPerTurn(loop)) return turn;
	}
	return undefined;
}

/**
 * @param {Reading} reading
 * @param {number} step
 */
function innermostLoopAt({ nesting }, step) {
	let activation = nesting.activationAt(step);
	while (activation && !isLoop(activation)) activation = activation.parent;
	return activation;
}
