// The box for the user's code, and the two things that can be said of it.

/** @import { Edit } from "../model/edit.js" */
/** @import { Model } from "../model/model.js" */

import { holdsEvidence, holdsSolution } from "../model/code.js";
import { difference } from "../model/edit.js";
import { entriesOf, knownPuzzle } from "../model/input.js";
import { byId, enable, linkButton } from "../ui/dom.js";
import { bindBox, fillBox } from "../ui/text-box.js";
import { say } from "./words.js";

/** @param {Model} model */
export function offerCodeBox(model) {
  const box = byId("check-source", HTMLTextAreaElement);
  const [language, puzzle] = ["check-language", "check-puzzle"].map((id) => byId(id, HTMLSelectElement));
  const [undo, redo] = [() => model.travelCode("past"), () => model.travelCode("future")];
  /** A harness's output is never code, so it goes to its own box and leaves the code alone. @param {Edit} change */
  function edit(change) {
    if (!holdsEvidence(change.text) || holdsEvidence(model.code.text)) return model.editCode(change);
    const { start, added } = difference(model.code.text, change.text);
    fillBox(box, model.code.text);
    model.set({ output: change.text.slice(start, start + added) });
  }
  bindBox(box, { edit, undo, redo });
  byId("check-undo").onclick = undo;
  byId("check-redo").onclick = redo;
  language.onchange = puzzle.onchange = () =>
    model.describeCode({ language: language.value, puzzle: knownPuzzle(puzzle.value) ?? "auto" });

  model.watch(["code"], () => {
    fillBox(box, model.code.text);
    language.value = model.code.language;
    language.value ||= "auto";
    puzzle.value = model.code.puzzle;
    enable("check-undo", model.canUndoCode);
    enable("check-redo", model.canRedoCode);
  });
  model.watch(["code", "language"], () => {
    const { text } = model.code;
    const isLog = !holdsSolution(text) && !/[{(]\s*$|=/m.test(text) && entriesOf(text, "auto").length > 0;
    const move = linkButton(say(model.language, "read_as_log"), () => {
      undo();
      model.replace(text);
    });
    byId("check-offer").replaceChildren(...(isLog ? [say(model.language, "is_log"), " ", move] : []));
  });
  model.watch(["codeSaving", "language"], () => {
    const { codeSaving } = model;
    Object.assign(byId("check-note"), {
      className: codeSaving === "saved" ? "hint" : "warning",
      textContent: say(model.language, codeSaving === "saved" ? "sandbox" : `source_${codeSaving}`),
    });
  });
}
