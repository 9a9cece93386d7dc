// This folder runs Python, JavaScript and C++ in the browser, where the code can
// reach neither the page nor the network. The checker, in Rust, decides which
// boards to try, and asks a `Runner` for each call:
//
//     checker -> Runner -> Process -> Sandbox -> worker.js -> driver -> code
//
// `withRunner`, in this file, gets what the language needs (`pyodide.js`, or a
// build from `clang.js`) and makes that runner. A `Process` starts a new sandbox
// whenever the code has hung. `cpp/` is the part of C++ support that runs inside
// the sandbox, and `method.js` records our own solutions by the same route.

/** @import { CppProgram, Runner } from "../wasm/checker-types.js" */
/** @import { Observer as CompileObserver } from "./clang.js" */
/** @import { Setup } from "./worker.js" */

import javascriptCalls from "../../crates/check/drivers/calls.js?raw";
import javascriptDriver from "../../crates/check/drivers/driver.js?raw";
import javascriptRecorder from "../../crates/check/drivers/record.js?raw";
import javascriptSteps from "../../crates/check/drivers/steps.js?raw";
import { loadScriptParser } from "../wasm/script.js";
import { compile } from "./clang.js";
import { InstrumentedCopy } from "./instrumented-copy.js";
import { downloadFailure, NotRun } from "./not-run.js";
import { Process } from "./process.js";
import { forgetPython, loadPython } from "./pyodide.js";
import { unlessStopped } from "./stopped.js";

/**
 * @typedef {object} Solution
 * @property {string} source
 * @property {string} language
 * @property {number} maxPrinted
 * @property {boolean} [isBrief] whether a recording ends when its walk is full
 * @property {CppProgram} [cpp] if the language is C++
 */
/**
 * @typedef {object} RunObserver
 * @property {Runner["progress"]} [progress]
 * @property {() => void} [onStarted] the runtime is up, and the first call is
 *   about to be made
 * @property {(rows: string[]) => void} [onSuspectedHang] the code has run out
 *   of time on this board
 * @property {() => void} [onFalseAlarm] it has answered after all
 * @property {Runner["found"]} [onFound]
 */

/** Python interrupts itself at its limit, and needs a moment to say so. */
const PYTHON_GRACE_MS = 1000;

/**
 * @param {string} source
 * @param {AbortSignal} signal
 */
async function preparePython(source, signal) {
	const { files, started } = await unlessStopped(loadPython(), signal);
	if (started.snapshot) return { source, files, snapshot: started.snapshot };
	forgetPython();
	throw new NotRun("sandbox_failed", started.text ?? "");
}

/** @param {string} source */
async function prepareJavaScript(source) {
	const script = (await loadScriptParser()).split(source);
	return {
		script,
		drivers: {
			calls: javascriptCalls,
			driver: javascriptDriver,
			record: javascriptRecorder,
			steps: javascriptSteps,
		},
	};
}

/**
 * Gets all that a sandbox needs to run the code as it was written.
 * @param {Solution} solution
 * @param {CompileObserver} observer
 * @returns {Promise<Partial<Setup>>}
 */
async function prepare({ source, language, cpp }, observer) {
	if (cpp) {
		const { driver, wasm } = await compile(
			{ source, commonHeaders: cpp.common_headers, isInstrumented: false },
			observer,
		);
		// This build has no probes, so it records no steps.
		return { cppDriver: driver, compiled: { wasm, maxSteps: 0 } };
	}
	try {
		return await (language === "Python"
			? preparePython(source, observer.signal)
			: prepareJavaScript(source));
	} catch (error) {
		observer.signal.throwIfAborted();
		if (error instanceof NotRun) throw error;
		throw await downloadFailure("download_failed", error);
	}
}

/**
 * Lends a runner to `use`. It throws `NotRun` if a download or the sandbox
 * fails.
 * @template T
 * @param {Solution} solution
 * @param {RunObserver & CompileObserver} observer
 * @param {(runner: Runner) => Promise<T>} use
 */
export async function withRunner(solution, observer, use) {
	const { source, language, cpp, maxPrinted, isBrief } = solution;
	const { progress, onStarted, signal } = observer;
	const isPython = language === "Python";
	const setup = { ...(await prepare(solution, observer)), maxPrinted, isBrief };
	const process = new Process(setup, signal, isPython ? PYTHON_GRACE_MS : 0);
	const copy = cpp && new InstrumentedCopy(cpp, signal);

	let isStarted = false;
	process.onLoaded = () => {
		if (!isStarted) onStarted?.();
		isStarted = true;
	};

	/** The board of the last call that ran out of time, as text. */
	let hungBoard = "";

	/** @type {Runner["run"]} */
	async function run(rows, limitMs, isFresh, mode) {
		if (copy && mode === "record") return copy.record(rows, limitMs);
		const result = await process.run(rows, limitMs, isFresh, mode);
		if (result?.outcome === "hung") {
			hungBoard = rows.join("/");
			observer.onSuspectedHang?.(rows);
		} else if (isFresh || rows.join("/") === hungBoard) {
			// An answer on another board proves nothing, as the shrinker tries smaller ones.
			observer.onFalseAlarm?.();
		}
		return result;
	}

	try {
		const result = await use({
			run,
			// The errors of Python and JavaScript come with their lines.
			crashLine: async (boards, error) => copy?.crashLine(boards, error),
			source,
			// Such a type is wider on the judge, so a failure here is not blamed on
			// the code.
			doubt: cpp?.wide_type && `${cpp.wide_type}: 32 bits`,
			found: (verdict) => observer.onFound?.(verdict),
			progress(phase, boards, planned) {
				if (isStarted) progress?.(phase, boards, planned);
			},
		});
		if (process.fault === undefined) return result;
		if (isPython) forgetPython();
		throw new NotRun("sandbox_failed", process.fault);
	} finally {
		process.close();
		await copy?.close();
	}
}
