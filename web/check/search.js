// The button that searches for a counterexample.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Finding } from "../wasm/checker-types.js" */

import { PUZZLES } from "../puzzles/index.js";
import { byId, messageOf } from "../ui/dom.js";
import { announce } from "./finding.js";
import { check } from "./runner.js";
import { needsHarness, solutionOf } from "./solution.js";
import { unjudged } from "./verdict.js";
import { say } from "./words.js";

const PROGRESS_EVERY_MS = 80;

/** @param {Model} model @param {Checker} checker */
export function offerSearch(model, checker) {
  const bar = byId("check-progress", HTMLProgressElement);
  /** @type {AbortController | undefined} */
  let running;

  function render() {
    const hidden = !running && needsHarness(solutionOf(checker, model.code).language);
    Object.assign(byId("check-run"), { hidden, textContent: say(model.language, running ? "stop" : "find") });
    byId("check-busy").hidden = !running;
  }

  let shownAt = 0;
  /** @type {Parameters<typeof check>[1]} */
  function progress(phase, boards, planned) {
    if (phase === "searching" && performance.now() < shownAt + PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    if (phase === "searching") bar.value = boards / planned;
    else bar.removeAttribute("value");
    byId("check-phase").textContent = say(model.language, phase, { boards, planned });
  }

  /** @param {AbortSignal} signal @returns {Promise<Finding>} */
  async function search(signal) {
    const { code } = model;
    const solution = solutionOf(checker, code);
    const checked = { text: code.text, language: solution.language };
    let { puzzle } = solution;
    if (solution.language !== "JavaScript" && solution.language !== "Python")
      return { report: unjudged("unknown_language"), puzzle, checked };
    const attempt = () =>
      check({ ...solution, puzzle }, progress, signal).catch((error) =>
        signal.aborted ? unjudged("stopped") : unjudged("download_failed", messageOf(error)),
      );
    let report = await attempt();
    for (const other of PUZZLES.filter(({ name }) => code.puzzle === "auto" && name !== solution.puzzle)) {
      if (report.verdict.verdict !== "unjudged" || report.verdict.cause !== "other_puzzle") break;
      puzzle = other.name;
      report = await attempt();
    }
    return { report, puzzle, checked };
  }

  byId("check-run").onclick = async () => {
    if (running) return running.abort();
    running = new AbortController();
    bar.removeAttribute("value");
    byId("check-phase").textContent = "";
    model.set({ finding: undefined, output: "" });
    render();
    const finding = await search(running.signal);
    running = undefined;
    render();
    announce(model, finding);
  };
  model.watch(["language", "code"], render);
}
