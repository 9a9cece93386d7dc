// Java and C++: gives the code back with a harness, and reads what that printed on the judge.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */

import { say as sayOfPage } from "../locales/page.js";
import { holdsEvidence } from "../model/input.js";
import { copyBox } from "../ui/copy.js";
import { byId, make } from "../ui/dom.js";
import { fillBox } from "../ui/text-box.js";
import { announce } from "./finding.js";
import { needsHarness, solutionOf } from "./solution.js";
import { say } from "./words.js";

/** @param {Model} model @param {Checker} checker */
export function offerHarness(model, checker) {
  const box = byId("harness-output", HTMLTextAreaElement);

  model.watch(["code", "language"], () => {
    const { language } = model;
    const { source, puzzle, language: written } = solutionOf(checker, model.code);
    byId("harness").hidden = !needsHarness(written);
    if (!needsHarness(written)) return;
    const subject = say(language, "checked_as", { puzzle: sayOfPage(language, puzzle), language: written });
    byId("harness-title").textContent = say(language, "steps_title", { language: written });
    const word = (/** @type {string} */ key) => say(language, /** @type {Parameters<typeof say>[1]} */ (key));
    const { Ok: file, Err: cause } = checker.add_harness(puzzle, written, source, word);
    byId("harness-file").replaceChildren(
      file
        ? copyBox(language, say(language, "with_harness"), file, subject)
        : make("p", { className: "error" }, word(`cause_${cause}`)),
    );
  });

  /** @param {string} text */
  const read = (text) => (text.trim() ? checker.read_harness_output(text, model.code.text) : {});
  /** @param {string} text @returns {ReturnType<typeof read>["Err"]} why it gives no verdict */
  function take(text) {
    const { Ok: [puzzle, verdict, isOfCode] = [], Err: fault } = read(text);
    // With the editor empty, the harness came from the command.
    const code = isOfCode || !model.code.text ? model.code : undefined;
    if (puzzle && verdict) announce(model, checker, { puzzle, verdict, code });
    return fault;
  }

  // Each run's output stands alone, so a paste replaces the last.
  box.onpaste = () => box.select();
  box.oninput = () => model.set({ output: box.value });
  model.watch(["output", "language"], () => {
    const { Err: fault } = read(model.output);
    fillBox(box, model.output);
    Object.assign(byId("harness-fault"), {
      hidden: !fault,
      textContent: fault ? say(model.language, `unread_${fault}`) : "",
    });
  });
  // What is there after a reload is not news, and its verdict is stored.
  let seen = model.output;
  model.watch(["output"], () => {
    if (model.output === seen) return;
    seen = model.output;
    if (!model.finding?.language) model.conclude();
    take(seen);
  });

  // The board's box takes the output too.
  model.watch(["input", "view"], () => {
    const { text } = model.input;
    if (model.view !== "check" || text === model.outputInBox || !holdsEvidence(text)) return;
    model.set({ outputInBox: text });
    const fault = take(text);
    if (fault) model.set({ notice: (language) => say(language, `unread_${fault}`) });
  });
}
