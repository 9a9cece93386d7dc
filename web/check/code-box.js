// The box for the user's code, and the two things that can be said of it.

/** @import { Edit } from "../model/edit.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Finding } from "../wasm/checker-types.js" */

import { holdsSolution, LONGEST_CODE } from "../model/code.js";
import { difference } from "../model/edit.js";
import { entriesOf, holdsEvidence, knownPuzzle } from "../model/input.js";
import { byId, enable, linkButton } from "../ui/dom.js";
import { Editor } from "./editor.js";
import { solutionOf } from "./solution.js";
import { say } from "./words.js";

/** The drivers end an error's text with its line. @param {Finding | undefined} finding */
function errorIn(finding) {
  const verdict = finding?.verdict;
  const isCrash =
    verdict?.verdict === "counterexample" && (verdict.outcome === "threw" || verdict.outcome === "exhausted");
  const message = isCrash ? verdict.got : verdict?.verdict === "unjudged" ? verdict.detail : "";
  const line = Number(message.match(/line (\d+)\)$/)?.[1]);
  return line ? { line, message } : undefined;
}

/** @param {Model} model @param {Checker} checker */
export function offerCodeBox(model, checker) {
  const [language, puzzle] = ["check-language", "check-puzzle"].map((id) => byId(id, HTMLSelectElement));
  const [undo, redo] = [() => model.travelCode("past"), () => model.travelCode("future")];
  /** A harness's output is never code, so it goes to its own box and leaves the code alone. @param {Edit} change */
  function edit(change) {
    if (!holdsEvidence(change.text) || holdsEvidence(model.code.text)) return model.editCode(change);
    const { start, added } = difference(model.code.text, change.text);
    editor.fill(model.code.text);
    model.set({ output: change.text.slice(start, start + added) });
  }
  const editor = new Editor(byId("check-editor"), { edit, undo, redo });
  model.watch(["language"], () => editor.describe(say(model.language, "source"), say(model.language, "source_hint")));
  byId("check-undo").onclick = undo;
  byId("check-redo").onclick = redo;
  language.onchange = puzzle.onchange = () =>
    model.describeCode({ language: language.value, puzzle: knownPuzzle(puzzle.value) ?? "auto" });

  model.watch(["code", "refusedCodeEdits"], () => {
    editor.fill(model.code.text);
    void editor.highlight(solutionOf(checker, model.code).language);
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
  model.watch(["finding", "code", "outdated"], () =>
    editor.showError(model.outdated ? undefined : errorIn(model.finding)),
  );
  model.watch(["codeSaving", "refusedCodeEdits", "language"], () => {
    const fault = model.refusedCodeEdits > 0 ? "too_long" : model.codeSaving;
    Object.assign(byId("check-note"), {
      className: fault === "saved" ? "hint" : "warning",
      textContent: say(model.language, fault === "saved" ? "sandbox" : `source_${fault}`, { limit: LONGEST_CODE }),
    });
  });
  return editor;
}
