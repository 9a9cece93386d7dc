// "My code returned __ on this board": which known mistakes would, and the board that tells them apart.

/** @import { Language } from "../locales/format.js" */
/** @import { Report } from "../model/code.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Guess, Mistake, Run } from "../wasm/checker-types.js" */
/** @import { Result } from "../wasm/types.js" */

import { render } from "../locales/format.js";
import { byId, make } from "../ui/dom.js";
import { mistakeButton } from "./mistake.js";
import { boardToTry } from "./traps.js";
import { say } from "./words.js";

/**
 * A value as people copy or type it: `014`, `16개`, `bca`, `"BCA"`, `['B', 'C']`.
 * @param {string} value
 * @param {Result["answer"]} answer which shows the kind that is wanted
 * @returns {Run | undefined}
 */
function returned(value, answer) {
  const text = value.normalize("NFKC").trim().toUpperCase();
  const [, quote, inner] = text.match(/^(["'“‘]?)(.*?)["'”’]?\s*(?:개|입니다|BLOCKS?)?\.?$/s) ?? [];
  if (typeof answer === "number")
    return /^-?\d{1,9}$/.test(inner) ? { outcome: quote ? "order" : "count", text: String(Number(inner)) } : undefined;
  if (/^[[({].*[\])}]$/s.test(inner)) return { outcome: "other", text: inner };
  return /^[A-Z]*$/.test(inner) ? { outcome: "order", text: inner } : undefined;
}

/** One for each mistake, with what its forms would give. @param {Language} language @param {Guess["predictions"]} predictions @param {(mistake: Mistake) => (Node | string)[]} buttonFor */
function items(language, predictions, buttonFor) {
  return [...new Set(predictions.map(({ suspect }) => suspect.mistake))].map((mistake) => {
    const forms = predictions.filter(({ suspect }) => suspect.mistake === mistake);
    const ends = forms.map((end) =>
      end.outcome === "hung" || end.outcome === "threw"
        ? say(language, `harness_${end.outcome}`)
        : JSON.stringify(end.got),
    );
    const forecast = make("span", { className: "hint" }, say(language, "would_give", { got: ends.join(" / ") }));
    return make("li", {}, render(say, language, forms[0].message), " ", forecast, ...buttonFor(mistake));
  });
}

/** @param {Model} model @param {Checker} checker */
export function offerGuess(model, checker) {
  const outcome = byId("guess-outcome", HTMLSelectElement);
  const value = byId("guess-value", HTMLInputElement);

  function explain() {
    const { result, language, report } = model;
    if (!result) return [say(language, "guess_no_board")];
    if (report.outcome === "returned" && !report.value.trim()) return [];
    const { puzzle, rows, answer } = result;
    const kind = typeof answer === "number" ? "count" : "order";
    /** @type {Run | undefined} */
    const seen = report.outcome === "returned" ? returned(report.value, answer) : { outcome: report.outcome };
    if (!seen) return [say(language, `needs_${kind}`)];
    if (seen.outcome === kind && seen.text === String(answer)) return [say(language, "guess_right")];

    const { predictions, telling, fact } = checker.guess(puzzle, rows, seen);
    const known = fact ? render(say, language, fact) : "";
    if (!telling) return [`${say(language, "no_suspect")} ${known}`];
    const suspects = items(language, predictions, (mistake) =>
      mistakeButton(model, checker, { board: rows, puzzle, mistake, got: seen.text }),
    );
    return [
      make("p", {}, known, " ", say(language, suspects.length > 1 ? "suspects" : "one_suspect")),
      make("ul", {}, ...suspects),
      make("p", {}, say(language, "telling")),
      make("div", {}, ...boardToTry(model, say(language, "telling_name"), telling, puzzle)),
    ];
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
