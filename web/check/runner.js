// Runs the search against pasted code.

/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Phase, Report, Runner, SourceLanguage } from "../wasm/checker-types.js" */

import javascriptJudge from "../../crates/check/drivers/judge.js?raw";
import pythonJudge from "../../crates/check/drivers/judge.py?raw";
import { loadChecker } from "../wasm/checker.js";
import { PYODIDE_FILES } from "./pyodide-files.js";
import { Sandbox } from "./sandbox.js";
import { unjudged } from "./verdict.js";

/** The command's default, so that both try the same boards. */
const SEED = 1;
/** Python interrupts itself at its limit, and needs a moment to say so. */
const PYTHON_GRACE_MS = 1000;

/** @type {Record<string, ArrayBuffer>} */
const pyodideFiles = {};

/** @param {AbortSignal} signal */
async function fetchPyodide(signal) {
  const missing = PYODIDE_FILES.filter((name) => !(name in pyodideFiles));
  await Promise.all(
    missing.map(async (name) => {
      const response = await fetch(`pyodide/${name}`, { signal });
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      pyodideFiles[name] = await response.arrayBuffer();
    }),
  );
  return pyodideFiles;
}

/**
 * @param {{ source: string, language: SourceLanguage, puzzle: Puzzle }} solution
 * @param {(phase: Phase | "loading_python", boards: number, planned: number) => void} progress
 * @param {AbortSignal} signal
 * @returns {Promise<Report>} it rejects if a download fails
 */
export async function check({ source, language, puzzle }, progress, signal) {
  const isPython = language === "Python";
  if (isPython) progress("loading_python", 0, 0);
  const [checker, program] = await Promise.all([
    loadChecker(),
    isPython
      ? fetchPyodide(signal).then((files) => ({ source, files, judge: pythonJudge }))
      : import("../wasm/script.js").then(async (parser) => ({
          script: await parser.splitScript(source),
          judge: javascriptJudge,
        })),
  ]);
  /** @type {Sandbox | undefined} */
  let sandbox;
  let isStarted = false;
  /** Why the sandbox did not start. @type {string | undefined} */
  let fault;
  signal.addEventListener("abort", () => sandbox?.close());

  /** @type {Runner["run"]} */
  async function run(rows, limitMs, isFresh, leftover) {
    if (signal.aborted) return { outcome: "stopped" };
    if (leftover === "last_call" && !sandbox?.isAlive) return undefined;
    if (isFresh || !sandbox?.isAlive) {
      sandbox?.close();
      sandbox = new Sandbox();
      const loaded = await sandbox.start({ ...program, mostPrinted: checker.most_printed() });
      isStarted = true;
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
    return sandbox.run({ rows, limitMs, leftover, wantsOutput: isFresh || !!leftover }, isPython ? PYTHON_GRACE_MS : 0);
  }

  try {
    const report = await checker.examine(puzzle, SEED, {
      run,
      now: () => performance.now(),
      progress: (phase, boards, planned) => isStarted && progress(phase, boards, planned),
    });
    return fault === undefined ? report : unjudged("sandbox_failed", fault);
  } finally {
    sandbox?.close();
  }
}
