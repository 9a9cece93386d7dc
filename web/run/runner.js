// Runs pasted code in a sandbox, for whatever the checker wants of it.

/** @import { CppProgram, Runner } from "../wasm/checker-types.js" */

import javascriptJudge from "../../crates/check/drivers/judge.js?raw";
import pythonJudge from "../../crates/check/drivers/judge.py?raw";
import javascriptRecorder from "../../crates/check/drivers/record.js?raw";
import pythonRecorder from "../../crates/check/drivers/record.py?raw";
import javascriptSteps from "../../crates/check/drivers/steps.js?raw";
import pythonSteps from "../../crates/check/drivers/steps.py?raw";
import { fetched } from "../ui/fetch.js";
import { messageOf } from "../ui/view.js";
import { once } from "../wasm/once.js";
import { compile } from "./clang.js";
import { NotRun } from "./not-run.js";
import { PYODIDE_FILES } from "./pyodide-files.js";
import { Sandbox } from "./sandbox.js";

/** Python interrupts itself at its limit, and needs a moment to say so. */
const PYTHON_GRACE_MS = 1000;

const downloads = PYODIDE_FILES.map((name) =>
  once(async () => [name, await (await fetched(`pyodide/${name}`)).arrayBuffer()]),
);

/** @returns {Promise<Record<string, ArrayBuffer>>} */
export const fetchPyodide = async () => Object.fromEntries(await Promise.all(downloads.map((download) => download())));

/** Rejects when the run is stopped. The download goes on, for the next run. @param {AbortSignal} signal @returns {Promise<never>} */
const stopped = (signal) => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** @param {string} source @param {boolean} isPython @param {AbortSignal} signal */
async function fetchRuntime(source, isPython, signal) {
  try {
    if (isPython)
      return {
        source,
        files: await Promise.race([fetchPyodide(), stopped(signal)]),
        drivers: { judge: pythonJudge, record: pythonRecorder, steps: pythonSteps },
      };
    const script = (await (await import("../wasm/script.js")).loadParser()).split(source);
    return { script, drivers: { judge: javascriptJudge, record: javascriptRecorder, steps: javascriptSteps } };
  } catch (error) {
    throw new NotRun("download_failed", messageOf(error));
  }
}

/**
 * Lends a runner to `job`. It throws `NotRun` if a download or the sandbox fails.
 * @template T
 * @param {{ source: string, language: string, mostPrinted: number, isBrief?: boolean, cpp?: CppProgram }} solution with `isBrief`, a recording ends with its walk
 * @param {{ progress?: Runner["progress"], onStarted?(): void, onSuspect?(rows?: string[]): void } & Parameters<typeof compile>[2]} observer
 *   `onSuspect` is told the board on which the code has hung, until it is cleared of that
 * @param {(runner: Runner) => Promise<T>} job
 */
export async function withRunner({ source, language, cpp, ...limits }, observer, job) {
  const { progress, onStarted, onSuspect, signal } = observer;
  const isPython = language === "Python";
  const program = await (cpp ? compile(source, cpp, observer) : fetchRuntime(source, isPython, signal));
  /** @type {Sandbox | undefined} */
  let sandbox;
  let [isStarted, isConfirmed] = [false, false];
  /** Why the sandbox did not start. @type {string | undefined} */
  let fault;
  signal.addEventListener("abort", () => sandbox?.close());

  /** @param {string[]} rows @param {number} limitMs @param {boolean} isFresh @param {string} [mode] @returns {ReturnType<Runner["run"]>} */
  async function run(rows, limitMs, isFresh, mode) {
    if (signal.aborted || fault !== undefined) return { outcome: "stopped" };
    if (mode === "last_call" && !sandbox?.isAlive) return undefined;
    if (isFresh || !sandbox?.isAlive) {
      sandbox?.close();
      sandbox = new Sandbox();
      const loaded = await sandbox.start({ ...program, ...limits });
      if (loaded.outcome === "sandbox_failed") {
        fault = loaded.text;
        return { outcome: "stopped" };
      }
      if (loaded.outcome !== "ready") {
        sandbox.close();
        // A runtime that cannot load the code will not run it on any other board either.
        return loaded.outcome === "runtime_limit" ? { ...loaded, outcome: "load_failed" } : loaded;
      }
    }
    if (!isStarted) onStarted?.();
    isStarted = true;
    const wantsOutput = mode !== "record" && (isFresh || !!mode);
    const ran = await sandbox.run({ rows, limitMs, mode, wantsOutput }, isPython ? PYTHON_GRACE_MS : 0);
    // Only a fresh start can clear a board, since other boards are tried while that one is made smaller.
    if (ran.outcome === "hung" && !isConfirmed) onSuspect?.(rows);
    else if (isFresh && ran.outcome !== "hung") onSuspect?.();
    isConfirmed ||= isFresh && ran.outcome === "hung";
    return ran.outcome ? ran : undefined;
  }

  try {
    const done = await job({
      run,
      source,
      doubt: cpp?.wide_type && `${cpp.wide_type}: 32 bits`,
      now: () => performance.now(),
      progress: (phase, boards, planned) => isStarted && progress?.(phase, boards, planned),
    });
    if (fault !== undefined) throw new NotRun("sandbox_failed", fault);
    return done;
  } finally {
    sandbox?.close();
  }
}
