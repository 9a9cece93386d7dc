// Java and C++: gives the code back with a harness, and reads what that printed on the judge.

/** @import { Desk } from "./desk.js" */

import { holdsEvidence } from "../model/input.js";
import { derived, on, onChange } from "../model/signals.js";
import { copyButton } from "../ui/copy.js";
import { fieldOf, html, live, nothing } from "../ui/view.js";
import { announce } from "./rounds.js";
import { say } from "./words.js";

/** @param {Desk} desk */
export function createHarness(desk) {
  const { model, checker, solution, t } = desk;

  /** Where the code cannot take a harness, the verdict says why. */
  function file() {
    const { source, puzzle, language } = solution();
    const word = (/** @type {string} */ key) => t(/** @type {Parameters<typeof t>[0]} */ (key));
    const { Ok: text, Err: cause } = checker.add_harness(puzzle, language, source, word);
    if (cause) announce(desk, { puzzle, language, code: model.code, verdict: checker.unjudged(cause, "") });
    return text;
  }

  /** @param {string} text @param {string} code */
  const read = (text, code) => (text.trim() ? checker.read_harness_output(text, code) : {});
  const fault = derived(() => read(model.output, "").Err);
  /** @param {string} text @returns {ReturnType<typeof read>["Err"]} why it gives no verdict */
  function take(text) {
    const { Ok: [puzzle, verdict, isOfCode] = [], Err: why } = read(text, model.code.text);
    // With the editor empty, the harness came from the command.
    const code = isOfCode || !model.code.text ? model.code : undefined;
    if (puzzle && verdict) announce(desk, { puzzle, verdict, code });
    return why;
  }
  // What is there after a reload is not news, and its verdict is stored.
  onChange(
    () => model.output,
    (output) => {
      if (!model.finding?.language) model.conclude();
      take(output);
    },
  );
  // The board's box takes the output too.
  on(
    () => (model.view === "check" ? model.input.text : ""),
    (text) => {
      if (text === model.outputInBox || !holdsEvidence(text)) return;
      model.outputInBox = text;
      const why = take(text);
      if (why) model.notice = (language) => say(language, `unread_${why}`);
    },
  );

  return {
    button: () =>
      copyButton(model.language, { id: "check-run", name: t("with_harness"), className: "primary", text: file }),
    steps() {
      const why = fault();
      // Each run's output stands alone, so a paste replaces the last.
      return html`<div id="harness" class="stack">
        <p>${t("step_copy", { language: solution().language })} <strong>${t("never_submit")}</strong></p>
        <textarea id="harness-output" rows="2" wrap="off" spellcheck="false" autocomplete="off" aria-label=${t("step_paste")} placeholder=${t("step_paste")} .value=${live(model.output)} @paste=${(/** @type {Event} */ event) => fieldOf(event).select()} @input=${(/** @type {Event} */ event) => (model.output = fieldOf(event).value)}></textarea>
        ${why ? html`<p id="harness-fault" class="error" role="alert">${t(`unread_${why}`)}</p>` : nothing}
      </div>`;
    },
  };
}
