// The answer, and the list of boards when the text holds several.

/** @import { Entry } from "../wasm/types.js" */
/** @import { Model } from "../model/model.js" */

import { say } from "../locales/page.js";
import { gridOf } from "../model/model.js";
import { byId, make } from "../ui/dom.js";
import { answerOf } from "../wasm/answer.js";
import { describe } from "../wasm/problems.js";

const BOARDS_AT_A_TIME = 100;

/** @param {Model} model */
export function showAnswer(model) {
  const { entry, result, language, input, solveMs } = model;
  const grid = gridOf(entry);
  byId("answer").textContent = result ? String(result.answer) : "";
  byId("answer").classList.toggle("long", String(result?.answer).length > 12);
  byId("result").classList.toggle("unsolved", !result);

  const facts = [];
  if (grid) {
    const puzzle = say(language, grid.puzzle);
    facts.push(
      input.choice === "auto" ? say(language, "guessed", { puzzle }) : puzzle,
      `${grid.rows.length}x${grid.rows[0].length}`,
    );
  }
  // Browsers round their clock to a tenth of a millisecond, or coarser.
  if (result) facts.push(say(language, "solved_in", { ms: solveMs < 0.1 ? "<0.1" : solveMs.toFixed(1) }));
  byId("reading").textContent = facts.join(" · ");

  const { expected, got } = entry?.error ? {} : { ...entry };
  const isWrong = got !== undefined && got !== result?.answer;
  const verdict = expected === result?.answer ? "agrees" : "differs";
  const remarks = [];
  if (isWrong) remarks.push(say(language, "got", { got: JSON.stringify(got), answer: JSON.stringify(result?.answer) }));
  // A tick beside a failed test would read as a pass.
  if (expected !== undefined && !(isWrong && verdict === "agrees")) remarks.push(say(language, verdict, { expected }));
  byId("expected").textContent = remarks.join(" ");
  byId("expected").className = isWrong ? "differs" : verdict;
}

/** @param {Model} model @returns {() => void} brings the list up to date */
export function boardList(model) {
  const list = byId("boards");
  let shown = { entries: model.entries, language: "" };

  /** @param {Entry} entry @param {number} index */
  function item(entry, index) {
    const { language } = model;
    const button = make("button", { type: "button", onclick: () => model.update({ selected: index }) });
    if (entry.error) {
      button.append(make("span", { className: "differs" }, describe(entry.error, language)));
      return button;
    }
    const answer = answerOf(entry.rows, entry.puzzle);
    button.append(make("code", {}, entry.rows.slice(0, 20).join("/").slice(0, 80)), make("strong", {}, String(answer)));
    if (entry.got !== undefined && entry.got !== answer) {
      button.append(make("span", { className: "differs" }, `✗ ${String(entry.got).slice(0, 26)}`));
    } else if (entry.expected !== undefined) {
      const agrees = entry.expected === answer;
      button.append(make("span", { className: agrees ? "agrees" : "differs" }, agrees ? "✓" : `≠ ${entry.expected}`));
    }
    return button;
  }

  /** @param {number} from */
  function extend(from) {
    const to = from + BOARDS_AT_A_TIME;
    list.append(...model.entries.slice(from, to).map((entry, index) => item(entry, from + index)));
    if (to >= model.entries.length) return;
    const more = make(
      "button",
      { type: "button" },
      say(model.language, "more_boards", { count: model.entries.length - to }),
    );
    more.onclick = () => {
      more.remove();
      extend(to);
    };
    list.append(more);
  }

  return () => {
    const { entries, language } = model;
    list.hidden = entries.length < 2;
    if (shown.entries !== entries || shown.language !== language) {
      shown = { entries, language };
      list.replaceChildren();
      if (!list.hidden) extend(0);
    }
    [...list.children].forEach((button, index) => {
      button.setAttribute("aria-current", String(index === model.selected));
    });
  };
}
