// "My code returned __ on this board": which known mistakes would.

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
    const { result, language } = model;
    if (!result) return [say(language, "guess_no_board")];
    const text = value.value.trim().replace(/^(["'])(.*)\1$/, "$2");
    /** @type {Run} */
    let seen = { outcome: typeof result.answer === "number" ? "count" : "order", text };
    if (outcome.value === "threw" || outcome.value === "hung") seen = { outcome: outcome.value };
    else if (!value.value.trim()) return [];
    else if (text === String(result.answer)) return [say(language, "guess_right")];
    return suspectList(language, checker.suspects(result.puzzle, result.rows, seen));
  }

  function render() {
    const board = model.result?.rows.slice(0, 60).join("/") ?? "";
    byId("guess-board").textContent = board.length > 60 ? `${board.slice(0, 60)}…` : board;
    value.hidden = outcome.value !== "returned";
    byId("guess-result").replaceChildren(...explain());
  }

  outcome.onchange = value.oninput = render;
  // What was returned for one board says nothing of the next.
  let { result } = model;
  model.watch(() => {
    if (result !== model.result) [result, value.value, outcome.value] = [model.result, "", "returned"];
    render();
  });
}
