// Shows the latest finding, whether it came from a search or from a harness.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Finding } from "../wasm/checker-types.js" */

import { openPrints } from "../compare/sources.js";
import { say as sayOfPage } from "../locales/page.js";
import { boardOf, ownPlayOf } from "../model/finding.js";
import { byId, linkButton, make } from "../ui/dom.js";
import { mistakeButton } from "./mistake.js";
import { printsOf, roundsOffer } from "./rounds.js";
import { solutionOf } from "./solution.js";
import { details, headline, reasons } from "./verdict.js";
import { say } from "./words.js";

const CLASSES = { pass: "pass", counterexample: "error", unjudged: "warning" };

/** Shows a finding, and puts its board in the player. @param {Model} model @param {Checker} checker @param {Finding} finding */
export function announce(model, checker, finding) {
  model.conclude(finding);
  const prints = !model.versus && printsOf(checker, finding);
  if (prints) openPrints(model, prints);
  // In one column the boards come after the verdict, and would be out of sight.
  const [verdict, player] = ["check-finding", "player"].map((id) => byId(id).getBoundingClientRect());
  byId("check-finding").scrollIntoView({ block: model.versus && player.left < verdict.right ? "start" : "nearest" });
}

/** @param {Model} model @param {Checker} checker */
export function showFinding(model, checker) {
  const choice = { form: "Python" };
  model.watch(["finding"], () => {
    choice.form = solutionOf(checker, model.code).language;
  });
  model.watch(["finding", "language", "outdated"], () => {
    const { finding, language, outdated } = model;
    const verdict = finding?.verdict;
    const isForeign = verdict?.verdict === "unjudged" && verdict.cause === "unknown_language";
    const advice = isForeign ? ` ${say(language, "use_traps", { language: finding?.language })}` : "";
    // An old counterexample helps while the code is being mended. Any other old verdict would only mislead.
    const shown = !outdated || verdict?.verdict === "counterexample" ? finding : undefined;
    const box = byId("check-verdict");
    box.className = !verdict ? "" : outdated ? "outdated" : CLASSES[verdict.verdict];
    box.textContent = outdated
      ? say(language, finding?.code ? `outdated_${outdated}` : "other_output")
      : finding
        ? headline(language, finding) + advice
        : "";
    if (verdict && !outdated) box.dataset.verdict = verdict.verdict;
    else delete box.dataset.verdict;
    const isCpp = !finding?.language && solutionOf(checker, model.code).language === "C++";
    const hasNoLine = isCpp && verdict?.verdict === "counterexample" && verdict.outcome === "threw";
    byId("check-reasons").replaceChildren(
      ...(shown && outdated ? [make("p", {}, say(language, "earlier_verdict"), " ", headline(language, shown))] : []),
      ...(shown ? reasons(language, shown, (subject) => mistakeButton(model, checker, subject)) : []),
    );
    byId("check-rounds").replaceChildren(
      ...(hasNoLine ? [make("p", {}, say(language, "cpp_line"))] : []),
      ...(shown ? roundsOffer(model, checker, shown) : []),
    );
    byId("check-details").replaceChildren(...(shown ? details(language, shown.verdict, choice) : []));
  });

  model.watch(["finding", "language", "outdated", "result", "versus"], () => {
    const { finding, language } = model;
    const subject = byId("check-subject");
    if (!finding) return subject.replaceChildren();
    const values = { puzzle: sayOfPage(language, finding.puzzle), language: finding.language };
    const { variable, blank } = (model.showsOwnPlay && finding.verdict.play) || {};
    subject.textContent = [
      model.outdated ? "" : say(language, finding.language ? "checked_as" : "from_harness", values),
      variable ? say(language, "from_variable", { variable }) : "",
      typeof blank === "string" ? say(language, "own_blank", { blank }) : "",
    ].join(" ");
    const board = boardOf(finding);
    const isShown = !!board && model.shows(board, finding.puzzle);
    if (board && (!isShown || (ownPlayOf(finding) && !model.showsOwnPlay)))
      subject.append(linkButton(say(language, isShown ? "show_play_again" : "show_again"), () => model.showFinding()));
  });
}
