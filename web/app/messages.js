// The errors, warnings and offers under the box.

/** @import { Model } from "../model/model.js" */
/** @import { Problem } from "../wasm/types.js" */

import { say } from "../locales/page.js";
import { holdsSolution } from "../model/code.js";
import { holdsEvidence } from "../model/input.js";
import { byId, linkButton, make } from "../ui/dom.js";
import { describe } from "../wasm/problems.js";
import { solveAsOther } from "./answer.js";
import { selectPlace } from "./box.js";

/** @param {Model} model */
export function showMessages(model) {
  /** @param {string} className @param {string} text @param {Node[]} buttons */
  const item = (className, text, ...buttons) =>
    make("li", { className }, text, ...buttons.flatMap((button) => [" ", button]));

  /** @param {string} className @param {Omit<Problem, "message">} problem @param {Node[]} offers */
  function problemItem(className, problem, ...offers) {
    const { line, column = 1, code, found } = problem;
    const length = (code === "ragged_row" && found) || 1;
    const place = line
      ? [linkButton(say(model.language, "show_place"), () => selectPlace({ line, column, length }))]
      : [];
    return item(className, describe(problem, model.language), ...place, ...offers);
  }

  model.watch(["input", "entry", "notice", "saving", "view", "language"], () => {
    const { entry, input, notice, saving, language } = model;
    const isCode = holdsSolution(input.text);
    const isEvidence = holdsEvidence(input.text);
    const hasNoBoard = !entry && !isCode && !isEvidence && input.text.trim() !== "";
    const error = hasNoBoard ? /** @type {const} */ ({ code: "no_board" }) : entry?.error;
    const items = [];
    if (notice) items.push(item("error", notice(language)));
    if (model.hidesDraft) {
      const back = linkButton(say(language, "back_to_draft"), () => model.showDraft());
      items.push(item("offer", say(language, "draft_kept"), back));
    }
    if (isCode && (model.view !== "check" || input.text !== model.code.text)) {
      const check = linkButton(say(language, "check_code"), () => model.checkPastedCode());
      items.push(item("offer", say(language, "is_code"), check));
    }
    if (isEvidence && model.view !== "check")
      items.push(
        item(
          "offer",
          say(language, "is_evidence"),
          linkButton(say(language, "see_verdict"), () => model.show("check")),
        ),
      );
    if (error) items.push(problemItem("error", error, ...solveAsOther(model)));
    for (const warning of entry?.warnings ?? []) items.push(problemItem("warning", warning));
    if (saving !== "saved") items.push(item("warning", say(language, `saving_${saving}`)));
    byId("messages").replaceChildren(...items);
    byId("board").setAttribute("aria-invalid", String(!!error));
  });
}
