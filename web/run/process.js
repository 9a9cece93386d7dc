// One program in a sandbox. It is started for its first call, and again
// whenever it has hung or a fresh start is wanted.

/** @import { Run, Runner } from "../wasm/checker-types.js" */
/** @import { Setup } from "./worker.js" */

import { Sandbox } from "./sandbox.js";

export class Process {
	/**
	 * Why a sandbox did not start, which is no fault of the program. No other is
	 * tried after that.
	 * @type {string | undefined}
	 */
	fault;
	/** Called before each call, once the program has loaded. */
	onLoaded = () => {};
	#setup;
	#signal;
	#graceMs;
	/** @type {Sandbox | undefined} */
	#sandbox;

	/**
	 * @param {Setup} setup
	 * @param {AbortSignal} signal
	 * @param {number} [graceMs] time for a call to stop by itself after its
	 *   limit, which saves a restart
	 */
	constructor(setup, signal, graceMs = 0) {
		this.#setup = setup;
		this.#signal = signal;
		this.#graceMs = graceMs;
		signal.addEventListener("abort", () => this.close());
	}

	/** @type {Runner["run"]} */
	async run(rows, limitMs, isFresh, mode) {
		if (this.#signal.aborted || this.fault !== undefined)
			return { outcome: "stopped" };
		const isAlive = this.#sandbox?.isAlive;
		if (mode === "last_call" && !isAlive) return undefined;
		if (isFresh || !isAlive) {
			const failure = await this.#restart();
			if (failure) return failure;
		}
		this.onLoaded();
		const wantsOutput = mode !== "record" && (isFresh || !!mode);
		const run = await this.#sandbox?.run(
			{ rows, limitMs, mode, wantsOutput },
			this.#graceMs,
		);
		return run?.outcome ? run : undefined;
	}

	close() {
		this.#sandbox?.close();
	}

	/**
	 * @returns {Promise<Run | undefined>} why the program did not load, if it did
	 *   not
	 */
	async #restart() {
		this.close();
		this.#sandbox = new Sandbox();
		const loaded = await this.#sandbox.start(this.#setup);
		if (loaded.outcome === "ready") return undefined;
		this.close();
		if (loaded.outcome === "sandbox_failed") {
			this.fault = loaded.text;
			return { outcome: "stopped" };
		}
		// A runtime that cannot load the code will not run it on any other board
		// either.
		return loaded.outcome === "runtime_limit"
			? { ...loaded, outcome: "load_failed" }
			: loaded;
	}
}
