// "My code returned __ on this board": which known mistakes would.

/** @import { Report } from "../model/code.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Run } from "../wasm/checker-types.js" */

import { byId } from "../ui/dom.js";
import { suspectList } from "./verdict.js";
import { say } from "./words.js";

/** @param {Model} model @param {Checker} checker */
export function offerGuess(model, checker) {
  const outcome = byId("guess-outcome", HTMLSelectElement);
  const value = byId("guess-value", HTMLInputElement);

  function explain() {
    const { result, language, report } = model;
    if (!result) return [say(language, "guess_no_board")];
    const text = report.value.trim().replace(/^(["'])(.*)\1$/, "$2");
    /** @type {Run} */
    let seen = { outcome: typeof result.answer === "number" ? "count" : "order", text };
    if (report.outcome !== "returned") seen = { outcome: report.outcome };
    else if (!report.value.trim()) return [];
    else if (text === String(result.answer)) return [say(language, "guess_right")];
    return suspectList(language, checker.suspects(result.puzzle, result.rows, seen));
  }

  outcome.onchange = value.oninput = () =>
    model.set({ report: { outcome: /** @type {Report["outcome"]} */ (outcome.value), value: value.value } });
  model.watch(["result", "report", "language"], () => {
    const { result, report } = model;
    const board = result?.rows.slice(0, 60).join("/") ?? "";
    byId("guess-board").textContent = board.length > 60 ? `${board.slice(0, 60)}…` : board;
    outcome.value = report.outcome;
    if (value.value !== report.value) value.value = report.value;
    value.hidden = report.outcome !== "returned";
    byId("guess-result").replaceChildren(...explain());
  });
}
