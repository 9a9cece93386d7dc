// Shows the latest finding, whether it came from a search or from a harness.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Finding } from "../wasm/checker-types.js" */

import { say as sayOfPage } from "../locales/page.js";
import { cellsOf } from "../model/input.js";
import { byId, linkButton, make } from "../ui/dom.js";
import { mistakeButton } from "./mistake.js";
import { roundsOffer } from "./rounds.js";
import { solutionOf } from "./solution.js";
import { boardOf, details, headline, reasons } from "./verdict.js";
import { say } from "./words.js";

const CLASSES = { pass: "pass", counterexample: "error", unjudged: "warning" };

/** Shows a finding's board, with the program's own play if that is known. @param {Model} model @param {Finding} finding */
function showSubject(model, finding) {
  const board = boardOf(finding);
  if (!board) return;
  model.showBoard(board, finding.puzzle);
  model.compare(finding.versus);
}

/** Shows a finding, and puts its board in the player. @param {Model} model @param {Finding} finding */
export function announce(model, finding) {
  model.set({ finding });
  showSubject(model, finding);
  // In one column the boards come after the verdict, and would be out of sight.
  const [verdict, player] = ["check-finding", "player"].map((id) => byId(id).getBoundingClientRect());
  byId("check-finding").scrollIntoView({ block: finding.versus && player.left < verdict.right ? "start" : "nearest" });
}

/** @param {Model} model @param {Checker} checker */
export function showFinding(model, checker) {
  const choice = { form: "Python" };
  model.watch(["finding"], () => {
    choice.form = solutionOf(checker, model.code).language;
  });
  model.watch(["finding", "language"], () => {
    const { finding, language } = model;
    const verdict = finding?.verdict;
    const isForeign = verdict?.verdict === "unjudged" && verdict.cause === "unknown_language";
    const advice = isForeign ? ` ${say(language, "use_traps", { language: finding?.checked?.language })}` : "";
    Object.assign(byId("check-verdict"), {
      className: verdict ? CLASSES[verdict.verdict] : "",
      textContent: finding ? headline(language, finding) + advice : "",
    });
    const isCpp = !finding?.checked && solutionOf(checker, model.code).language === "C++";
    const hasNoLine = isCpp && verdict?.verdict === "counterexample" && verdict.outcome === "threw";
    byId("check-reasons").replaceChildren(
      ...(finding ? reasons(language, finding, (subject) => mistakeButton(model, checker, subject)) : []),
    );
    byId("check-rounds").replaceChildren(
      ...(hasNoLine ? [make("p", {}, say(language, "cpp_line"))] : []),
      ...(finding ? roundsOffer(model, checker, finding) : []),
    );
    byId("check-details").replaceChildren(...(finding ? details(language, finding.verdict, choice) : []));
  });

  // Says which code and board the finding is about, since the boxes may no longer hold them.
  model.watch(["finding", "language", "code", "result", "versus"], () => {
    const { finding, language } = model;
    const subject = byId("check-subject");
    if (!finding) return subject.replaceChildren();
    const { puzzle, checked } = finding;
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
    const board = boardOf(finding);
    const isShown = cellsOf(model.result) === board?.join("/");
    if (board && (!isShown || (finding.versus && finding.versus !== model.versus))) {
      subject.append(
        " ",
        linkButton(say(language, isShown ? "show_play_again" : "show_again"), () => showSubject(model, finding)),
      );
    }
  });
}
