// The button that searches for a counterexample, and its verdict.

/** @import { Model } from "../model/model.js" */
/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Cause, SourceLanguage, Verdict } from "../wasm/checker-types.js" */

import { say as sayOfPage } from "../locales/page.js";
import { cellsOf } from "../model/input.js";
import { PUZZLES } from "../puzzles/index.js";
import { byId, linkButton, messageOf } from "../ui/dom.js";
import { check } from "./runner.js";
import { details, headline } from "./verdict.js";
import { say } from "./words.js";

const NAMES = { javascript: "JavaScript", python: "Python" };
const PROGRESS_EVERY_MS = 80;

/** @param {string} source @returns {SourceLanguage | undefined} none for C++ and Java */
function detectLanguage(source) {
  if (/^[^\S\n]*def\s+\S+\s*\(|^solution\s*=\s*lambda/m.test(source)) return "python";
  return /^\s*#\s*include\b|\b(int|string|String)\s+solution\s*\(\s*int\b/m.test(source) ? undefined : "javascript";
}

/** @param {Cause} cause @param {string} [detail] @returns {Verdict} */
const unjudged = (cause, detail = "") => ({ verdict: "unjudged", cause, detail, boards: 0 });

/** @param {Model} model */
export function offerSearch(model) {
  const bar = byId("check-progress", HTMLProgressElement);
  const choice = { form: "Python" };
  /** @type {AbortController | undefined} */
  let running;
  /** @type {{ verdict: Verdict, puzzle: Puzzle, language?: SourceLanguage } | undefined} */
  let last;
  let checkedSource = "";

  /** What the verdict is about, which the boxes may no longer hold. */
  function describeSubject() {
    const values = last?.language && { puzzle: sayOfPage(model.language, last.puzzle), language: NAMES[last.language] };
    const key = checkedSource === model.code.text ? "checked_as" : "outdated";
    byId("check-subject").textContent = values ? say(model.language, key, values) : "";
    if (last?.verdict.verdict !== "counterexample") return;
    const { puzzle, verdict } = last;
    if (cellsOf(model.result) === verdict.board.join("/")) return;
    const showAgain = linkButton(say(model.language, "show_again"), () => model.showBoard(verdict.board, puzzle));
    byId("check-subject").append(" ", showAgain);
  }

  function render() {
    const { language } = model;
    byId("check-run").textContent = say(language, running ? "stop" : "find");
    byId("check-busy").hidden = !running;
    const line = byId("check-verdict");
    line.className = last ? { pass: "pass", counterexample: "error", unjudged: "warning" }[last.verdict.verdict] : "";
    line.textContent = last ? headline(language, last.verdict) : "";
    describeSubject();
    byId("check-details").replaceChildren(...(last ? details(language, last.verdict, choice) : []));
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

  /** @param {AbortSignal} signal */
  async function search(signal) {
    const { code } = model;
    const source = code.text;
    checkedSource = source;
    const language = Object.hasOwn(NAMES, code.language)
      ? /** @type {SourceLanguage} */ (code.language)
      : detectLanguage(source);
    const detects = code.puzzle === "auto";
    let puzzle =
      code.puzzle === "auto" ? (PUZZLES.find((each) => each.isSolvedBy?.(source)) ?? PUZZLES[0]).name : code.puzzle;
    if (!language) return { verdict: unjudged("unknown_language"), puzzle };
    const attempt = () =>
      check({ source, language, puzzle }, progress, signal).catch((error) =>
        signal.aborted ? unjudged("stopped") : unjudged("sandbox_failed", messageOf(error)),
      );
    let verdict = await attempt();
    for (const other of PUZZLES.filter(({ name }) => detects && name !== puzzle)) {
      if (verdict.verdict !== "unjudged" || verdict.cause !== "other_puzzle") break;
      puzzle = other.name;
      verdict = await attempt();
    }
    return { verdict, puzzle, language };
  }

  byId("check-run").onclick = async () => {
    if (running) return running.abort();
    [running, last] = [new AbortController(), undefined];
    bar.removeAttribute("value");
    byId("check-phase").textContent = "";
    render();
    last = await search(running.signal);
    running = undefined;
    choice.form = last.language ? NAMES[last.language] : choice.form;
    if (last.verdict.verdict === "counterexample") model.showBoard(last.verdict.board, last.puzzle);
    render();
    byId("check-verdict").scrollIntoView({ block: "nearest" });
  };

  model.watch(["language"], render);
  model.watch(["code", "result"], describeSubject);
}
