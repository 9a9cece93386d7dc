// Records the *calls* of the user's functions in a JavaScript solution, each with
// its arguments, its result and its span of the steps in `steps.js`.
//
// `record.js` owns the recording. The probes that report calls are here, and
// `crates/instrument` puts them into the user's code. `calls.py` does the same job
// for Python.

/** @import { FunctionCall } from "../../../web/wasm/generated.js" */
/** @import { createSteps } from "./steps.js" */

/** @typedef {ReturnType<typeof createSteps>} StepLog */

/** A function with no step of its own can be called many times in one step. */
const MAX_RECORDED_CALLS = 20_000;

/**
 * An argument that is a list of lists is shown as its parameter's name. So a
 * call reads `drop(board, 2)` however small the board is.
 */
const MAX_ARGUMENT_DEPTH = 1;

/** Stands for a result that is not small. */
const LARGE_RESULT = "…";

class CallLog {
	/** @type {FunctionCall[]} */
	#calls = [];
	/**
	 * The calls that are under way, the innermost last.
	 * @type {FunctionCall[]}
	 */
	#stack = [];
	/** False while the file loads, which runs probes too. */
	#isStarted = false;
	#stepLog;

	/** @param {StepLog} stepLog */
	constructor(stepLog) {
		this.#stepLog = stepLog;
	}

	start() {
		this.#isStarted = true;
	}

	/** Gives all the calls, in order of entry. */
	finish() {
		this.#leave(this.#stack.at(0));
		return this.#calls;
	}

	/** `probes/calls.rs` in `crates/instrument` shows where these go. */
	probes() {
		return {
			enter: this.#enter.bind(this),
			result: this.#result.bind(this),
			leave: this.#leave.bind(this),
			call: this.#call.bind(this),
		};
	}

	/**
	 * @param {string} functionName
	 * @param {Record<string, unknown>} values the arguments, by parameter
	 * @returns {FunctionCall | undefined} nothing if the call is not recorded
	 */
	#enter(functionName, values) {
		if (!this.#isStarted || this.#stepLog.isFull) return undefined;
		if (this.#calls.length === MAX_RECORDED_CALLS) return undefined;
		const stepCount = this.#stepLog.steps.length;
		const args = Object.entries(values).map(
			([parameter, value]) =>
				this.#textOf(value, MAX_ARGUMENT_DEPTH) || parameter,
		);
		const call = {
			function: functionName,
			args,
			result: null,
			first: stepCount + 1,
			last: stepCount,
			depth: this.#stack.length,
		};
		this.#calls.push(call);
		this.#stack.push(call);
		return call;
	}

	/**
	 * A call that returns after the last recorded step has no result.
	 * @param {FunctionCall | undefined} call
	 * @param {unknown} value
	 */
	#result(call, value) {
		if (call && value !== undefined && !this.#stepLog.isFull) {
			call.result = this.#textOf(value) || LARGE_RESULT;
		}
		return value;
	}

	/**
	 * Also ends the calls within it. Their own probes fail if the program has used
	 * up the stack.
	 * @param {FunctionCall | undefined} call
	 */
	#leave(call) {
		if (!call) return;
		for (const ended of this.#stack.splice(call.depth)) {
			ended.last = this.#stepLog.steps.length;
		}
	}

	/**
	 * Runs the body of an arrow function that has no braces.
	 * @param {string} functionName
	 * @param {Record<string, unknown>} values
	 * @param {() => unknown} body
	 */
	#call(functionName, values, body) {
		const call = this.#enter(functionName, values);
		try {
			return this.#result(call, body());
		} finally {
			this.#leave(call);
		}
	}

	/**
	 * A value's short text, for a probe that must not throw into the user's code.
	 * @param {unknown} value
	 * @param {number} [depth]
	 */
	#textOf(value, depth) {
		try {
			return this.#stepLog.shortTextOf(value, depth);
		} catch {
			// An item may be a getter of the user's.
			return "";
		}
	}
}

/**
 * Makes the log of calls for one recording. `createRecorder` calls this.
 * @param {StepLog} stepLog
 */
export function createCalls(stepLog) {
	return new CallLog(stepLog);
}
