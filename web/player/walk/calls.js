// Finds the calls that a step of a walk shows: the one that it runs in, and
// those that return on it.

/** @import { FunctionCall, Walk } from "../../wasm/generated.js" */

import { shorten } from "./shorten.js";

/** A longer list of arguments is cut short, to leave room on a phone. */
const MAX_ARGUMENTS_LENGTH = 32;

/**
 * As in `col(0, 0, 2)`.
 * @param {FunctionCall} call
 */
export function textOfCall(call) {
	const args = shorten(call.args.join(", "), MAX_ARGUMENTS_LENGTH);
	return `${call.function}(${args})`;
}

/**
 * The calls that return false. A result of 0 counts only if the function always
 * answers with 0 or 1, and its caller uses that as a condition.
 * @param {Walk} walk
 */
export function findFalseCalls({ calls = [], steps }) {
	const binaryFunctions = findBinaryFunctions(calls);
	/** @param {FunctionCall} call */
	function returnsFalse(call) {
		if (call.result === "false" || call.result === "False") return true;
		if (call.result !== "0") return false;
		// Steps count from 1, and the caller's is the one before the call's first.
		const callingStep = steps[call.first - 2];
		const isTested = callingStep?.condition !== undefined;
		return isTested && binaryFunctions.has(call.function);
	}
	return new Set(calls.filter(returnsFalse));
}

/**
 * The names of the functions that only ever return 0 or 1.
 * @param {FunctionCall[]} calls
 */
function findBinaryFunctions(calls) {
	const names = new Set(calls.map((call) => call.function));
	for (const call of calls) {
		if (call.result !== "0" && call.result !== "1") names.delete(call.function);
	}
	return names;
}

/**
 * The innermost call of a function that is under way at a step.
 * @param {FunctionCall[]} calls in order of entry
 * @param {string} functionName
 * @param {number} step
 */
export function callAt(calls, functionName, step) {
	return calls.findLast(
		(call) =>
			call.function === functionName && call.first <= step && step <= call.last,
	);
}

/**
 * By step, the calls whose results its caption gives. Many calls can end on one
 * step, so these are only the last to be entered, and then the outermost.
 * `solution` is left out, since the last caption has its result anyway.
 *
 * If `joined()` ends with `return row()`, and `row()` with `return at()`, all
 * three end on one step. That step gets `[at(), joined()]`.
 * @param {FunctionCall[]} calls in order of entry
 */
export function returnsByStep(calls) {
	/** @type {Map<number, FunctionCall[]>} */
	const returns = new Map();
	for (const call of calls) {
		if (call.depth === 0 || typeof call.result !== "string") continue;
		const outermost = returns.get(call.last)?.at(-1);
		const isNested = outermost && outermost.depth < call.depth;
		returns.set(call.last, isNested ? [call, outermost] : [call]);
	}
	return returns;
}
