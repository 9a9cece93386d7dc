// The buttons that run the code: in search of a counterexample, or on the board that is on show.

/** @import { Cases } from "../model/cases.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Finding } from "../wasm/checker-types.js" */
/** @import { Result } from "../wasm/types.js" */
/** @import { Tools } from "./runs.js" */

import { PUZZLES } from "../puzzles/index.js";
import { byId, enable, messageOf } from "../ui/dom.js";
import { announce } from "./finding.js";
import { NotRun, withRunner } from "./runner.js";
import { runOn, search } from "./runs.js";
import { needsHarness, solutionOf } from "./solution.js";
import { say } from "./words.js";

const PROGRESS_EVERY_MS = 80;

/** @param {Model} model @param {Checker} checker @param {Cases} cases */
export function offerRunButtons(model, checker, cases) {
  const bar = byId("check-progress", HTMLProgressElement);
  /** @type {AbortController | undefined} */
  let running;

  function render() {
    const hidden = !running && needsHarness(solutionOf(checker, model.code).language);
    Object.assign(byId("check-run"), { hidden, textContent: say(model.language, running ? "stop" : "find") });
    byId("check-here").hidden = hidden;
    enable("check-here", !running && !!model.result);
    byId("check-busy").hidden = !running;
  }

  let shownAt = 0;
  /** @param {Parameters<typeof say>[1]} phase */
  function progress(phase, boards = 0, planned = 0) {
    if (phase === "searching" && performance.now() < shownAt + PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    if (phase === "searching") bar.value = boards / planned;
    else bar.removeAttribute("value");
    byId("check-phase").textContent = say(model.language, phase, { boards, planned });
  }

  /** If the puzzle was only guessed, and wrongly, the others are tried. @param {Tools} tools @param {Finding["puzzle"]} puzzle @param {boolean} isGuessed */
  async function searchEach(tools, puzzle, isGuessed) {
    let finding = await search(tools, puzzle);
    for (const other of PUZZLES.filter(({ name }) => isGuessed && name !== puzzle)) {
      const { verdict } = finding;
      if (verdict.verdict === "unjudged" && verdict.cause === "other_puzzle") finding = await search(tools, other.name);
    }
    return finding;
  }

  /** @param {AbortSignal} signal @param {Result} [board] the only one to run on @returns {Promise<Finding>} */
  async function check(signal, board) {
    const { code } = model;
    const { source, language, puzzle } = solutionOf(checker, code);
    const about = { puzzle: board?.puzzle ?? puzzle, code, language };
    if (language !== "JavaScript" && language !== "Python")
      return { ...about, verdict: checker.unjudged("unknown_language", "") };
    let isStarted = language !== "Python";
    progress(isStarted ? "running" : "loading_python");
    function onStarted() {
      isStarted = true;
      progress("running");
    }
    try {
      const finding = await withRunner(
        { source, language, mostPrinted: checker.most_printed() },
        { progress, onStarted, signal },
        (runner) => {
          /** @type {Tools} */
          const tools = { checker, runner, cases, announce: (phase) => isStarted && progress(phase) };
          return board ? runOn(tools, board, puzzle) : searchEach(tools, puzzle, code.puzzle === "auto");
        },
      );
      // A recording that was stopped says nothing of whether the board can be followed.
      return { ...about, ...finding, wasRecorded: !signal.aborted };
    } catch (error) {
      const cause = error instanceof NotRun ? error.why : "checker_failed";
      return {
        ...about,
        verdict: signal.aborted ? checker.unjudged("stopped", "") : checker.unjudged(cause, messageOf(error)),
      };
    }
  }

  /** @param {Result} [board] */
  async function start(board) {
    running = new AbortController();
    model.set({ output: "" });
    model.conclude();
    render();
    const { code } = model;
    const finding = await check(running.signal, board);
    running = undefined;
    if (model.code !== code) cases.setLatest(new Map());
    render();
    announce(model, checker, finding);
  }

  byId("check-run").onclick = () => (running ? running.abort() : start());
  byId("check-here").onclick = () => !running && model.result && start(model.result);
  model.watch(["language", "code", "result"], render);
}
