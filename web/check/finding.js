// Shows the latest finding, whether it came from a search or from a harness.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Finding } from "../wasm/checker-types.js" */

import { say as sayOfPage } from "../locales/page.js";
import { cellsOf } from "../model/input.js";
import { byId, linkButton } from "../ui/dom.js";
import { solutionOf } from "./solution.js";
import { details, headline, reasons } from "./verdict.js";
import { say } from "./words.js";

const CLASSES = { pass: "pass", counterexample: "error", unjudged: "warning" };

/** Puts its board in the player too. @param {Model} model @param {Finding} finding */
export function announce(model, finding) {
  if (finding.report.board) model.showBoard(finding.report.board, finding.puzzle);
  model.set({ finding });
  byId("check-finding").scrollIntoView({ block: "nearest" });
}

/** @param {Model} model @param {Checker} checker */
export function showFinding(model, checker) {
  const choice = { form: "Python" };
  model.watch(["finding"], () => {
    choice.form = solutionOf(checker, model.code).language;
  });
  model.watch(["finding", "language"], () => {
    const { finding, language } = model;
    const verdict = finding?.report.verdict;
    const isForeign = verdict?.verdict === "unjudged" && verdict.cause === "unknown_language";
    const advice = isForeign ? ` ${say(language, "use_traps", { language: finding?.checked?.language })}` : "";
    Object.assign(byId("check-verdict"), {
      className: verdict ? CLASSES[verdict.verdict] : "",
      textContent: verdict ? headline(language, verdict) + advice : "",
    });
    byId("check-reasons").replaceChildren(...(finding ? reasons(language, finding.report) : []));
    byId("check-details").replaceChildren(...(finding ? details(language, finding.report, choice) : []));
  });

  // What it is about, which the boxes may no longer hold.
  model.watch(["finding", "language", "code", "result"], () => {
    const { finding, language } = model;
    const subject = byId("check-subject");
    if (!finding) return subject.replaceChildren();
    const { puzzle, checked, report } = finding;
    const isOther = !checked && model.code.text !== "" && solutionOf(checker, model.code).puzzle !== puzzle;
    subject.className = isOther ? "warning" : "hint";
    const key = isOther
      ? "other_output"
      : !checked
        ? "from_harness"
        : checked.text === model.code.text
          ? "checked_as"
          : "outdated";
    subject.textContent = say(language, key, { puzzle: sayOfPage(language, puzzle), language: checked?.language });
    const { board } = report;
    if (board && cellsOf(model.result) !== board.join("/"))
      subject.append(
        " ",
        linkButton(say(language, "show_again"), () => model.showBoard(board, puzzle)),
      );
  });
}
