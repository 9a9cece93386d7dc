// The copy of a C++ solution that records its run. It supplies a walk and the
// line of a crash, and never a verdict: it stands in a namespace of ours, where
// a name may mean something else. It is built only once it is asked for.

/** @import { CppProgram, Runner } from "../wasm/checker-types.js" */

import { compile } from "./clang.js";
import { Process } from "./process.js";

/** The same time limit as the checker gave the call that confirmed the crash. */
const MAX_CRASH_CALL_MS = 6000;

export class InstrumentedCopy {
	#cpp;
	#signal;
	/** @type {Promise<Process | undefined> | undefined} */
	#process;

	/**
	 * @param {CppProgram} cpp
	 * @param {AbortSignal} signal
	 */
	constructor(cpp, signal) {
		this.#cpp = cpp;
		this.#signal = signal;
	}

	/**
	 * @param {string[]} rows
	 * @param {number} limitMs
	 */
	async record(rows, limitMs) {
		const process = await this.#built();
		return process?.run(rows, limitMs, false, "record");
	}

	/** @type {Runner["crashLine"]} */
	async crashLine(boards, error) {
		const process = await this.#built();
		let run;
		for (const [index, rows] of boards.entries()) {
			run = await process?.run(
				rows,
				MAX_CRASH_CALL_MS,
				false,
				index === 0 ? undefined : "last_call",
			);
		}
		// If the copy ends in another way, its line says nothing of the user's
		// code.
		if (!run?.lastProbe || !run.text || !error.endsWith(run.text))
			return undefined;
		return this.#cpp.lines[run.lastProbe];
	}

	async close() {
		(await this.#process)?.close();
	}

	#built() {
		this.#process ??= this.#build();
		return this.#process;
	}

	/**
	 * Gives nothing if the copy cannot be built. The verdict then stands, with no
	 * walk.
	 */
	async #build() {
		const {
			instrumented: source,
			common_headers: commonHeaders,
			max_steps: maxSteps,
		} = this.#cpp;
		if (!source) return undefined;
		try {
			const signal = this.#signal;
			const { driver, wasm } = await compile(
				{ source, commonHeaders, isInstrumented: true },
				{ signal },
			);
			return new Process(
				{ cppDriver: driver, compiled: { wasm, maxSteps }, maxPrinted: 0 },
				signal,
			);
		} catch {
			return undefined;
		}
	}
}
