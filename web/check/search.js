// The box for the user's code, and the button that searches for a counterexample.

/** @import { Model } from "../model/model.js" */
/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Cause, SourceLanguage, Verdict } from "../wasm/checker-types.js" */

import { say as sayOfPage } from "../locales/page.js";
import { recall, remember } from "../model/storage.js";
import { PUZZLES } from "../puzzles/index.js";
import { byId, messageOf } from "../ui/dom.js";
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
  const fields = {
    source: byId("check-source", HTMLTextAreaElement),
    language: byId("check-language", HTMLSelectElement),
    puzzle: byId("check-puzzle", HTMLSelectElement),
  };
  const bar = byId("check-progress", HTMLProgressElement);
  const choice = { form: "Python" };
  /** @type {AbortController | undefined} */
  let running;
  /** @type {{ verdict: Verdict, puzzle: Puzzle, language?: SourceLanguage } | undefined} */
  let last;
  let checkedSource = "";
  let isSaved = true;

  /** What the verdict is about, which the box may no longer hold. */
  function describeSubject() {
    const values = last?.language && { puzzle: sayOfPage(model.language, last.puzzle), language: NAMES[last.language] };
    const key = checkedSource === fields.source.value ? "checked_as" : "outdated";
    byId("check-subject").textContent = values ? say(model.language, key, values) : "";
  }

  function render() {
    const { language } = model;
    byId("check-run").textContent = say(language, running ? "stop" : "find");
    byId("check-busy").hidden = !running;
    byId("check-note").textContent = say(language, isSaved ? "sandbox" : "source_not_saved");
    const line = byId("check-verdict");
    line.className = last ? { pass: "result", counterexample: "error", unjudged: "warning" }[last.verdict.verdict] : "";
    line.textContent = last ? headline(language, last.verdict) : "";
    describeSubject();
    byId("check-details").replaceChildren(...(last ? details(language, last.puzzle, last.verdict, choice) : []));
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
    const source = fields.source.value;
    checkedSource = source;
    const language =
      fields.language.value === "auto" ? detectLanguage(source) : /** @type {SourceLanguage} */ (fields.language.value);
    const detects = fields.puzzle.value === "auto";
    let puzzle = /** @type {Puzzle} */ (
      detects ? (PUZZLES.find((each) => each.isSolvedBy?.(source)) ?? PUZZLES[0]).name : fields.puzzle.value
    );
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

  const stored = recall("solution");
  for (const [name, field] of Object.entries(fields)) {
    if (typeof stored[name] === "string") field.value = stored[name];
    field.oninput = () => {
      const wasSaved = isSaved;
      isSaved = remember("solution", {
        source: fields.source.value,
        language: fields.language.value,
        puzzle: fields.puzzle.value,
      });
      if (isSaved !== wasSaved) render();
      describeSubject();
    };
  }

  let shownIn = "";
  model.watch(() => {
    if (shownIn !== model.language) render();
    shownIn = model.language;
  });
}
