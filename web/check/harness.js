// Java and C++: gives the code back with a harness, and reads what that printed on the judge.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */

import { say as sayOfPage } from "../locales/page.js";
import { holdsEvidence } from "../model/code.js";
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

  // Each run's output stands alone, so a paste replaces the last.
  box.onpaste = () => box.select();
  const read = () => (model.output.trim() ? checker.read_harness_output(model.output) : {});
  box.oninput = () => model.set({ output: box.value });
  model.watch(["output", "language"], () => {
    const { Err: fault } = read();
    fillBox(box, model.output);
    Object.assign(byId("harness-fault"), {
      hidden: !fault,
      textContent: fault ? say(model.language, `unread_${fault}`) : "",
    });
  });
  // What is there after a reload is not news, and must not replace the board.
  let isRestored = true;
  model.watch(["output"], () => {
    const [puzzle, verdict] = read().Ok ?? [];
    const finding = puzzle && verdict && { puzzle, verdict };
    if (finding && !isRestored) announce(model, finding);
    else model.set({ finding });
    isRestored = false;
  });

  // The board's box takes the output too, and shows the failing board by itself.
  let seen = "";
  model.watch(["input"], () => {
    const { text } = model.input;
    if (text === seen || !holdsEvidence(text)) return;
    seen = text;
    const { Ok: [puzzle, verdict] = [], Err: fault } = checker.read_harness_output(text);
    if (puzzle && verdict) model.set({ finding: { puzzle, verdict } });
    else model.set({ notice: (language) => say(language, `unread_${fault ?? "cut_off"}`) });
    byId("check-finding").scrollIntoView({ block: "nearest" });
  });
}
