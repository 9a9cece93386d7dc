// The list of earlier counterexamples, with what the code gave then and gives now.

/** @import { Case } from "../model/cases.js" */
/** @import { Model } from "../model/model.js" */

import { Cases, keyOf } from "../model/cases.js";
import { byId, linkButton, make } from "../ui/dom.js";
import { answerOf } from "../wasm/reader.js";
import { say } from "./words.js";

/** @param {Case} each */
function isSound({ rows, puzzle }) {
  try {
    return answerOf(rows, puzzle) !== undefined && /^[A-Z.*]+$/.test(rows.join(""));
  } catch {
    return false;
  }
}

/** @param {Model} model @param {() => Case["puzzle"]} puzzleOfCode */
export function showCounterexamples(model, puzzleOfCode) {
  const cases = new Cases(model.shelves, isSound);

  /** @param {string} got */
  const worded = (got) => (got === "threw" || got === "hung" ? say(model.language, `harness_${got}`) : got || '""');

  /** @param {Case} each */
  function item(each) {
    const { rows, puzzle, got } = each;
    const { language } = model;
    const board = rows.join("/").replace(/^(.{24}).{2,}/, "$1…");
    const now = cases.latest.get(keyOf(each));
    const then = now?.isNew ? "" : `${worded(got)} → `;
    const change = now
      ? `${then}${worded(now.got)} ${now.isRight ? "✓" : "✗"}`
      : say(language, "was", { got: worded(got) });
    const forget = make(
      "button",
      { type: "button", className: "quiet", ariaLabel: say(language, "forget", { board }) },
      "×",
    );
    forget.onclick = () => {
      cases.forget(each);
      byId("check-run").focus({ preventScroll: true });
    };
    return make(
      "li",
      {},
      linkButton(board, () => model.showBoard(rows, puzzle)),
      make("span", { className: !now ? "" : now.isRight ? "agrees" : "differs" }, change),
      make(
        "span",
        { className: "hint" },
        now?.isRight ? "" : say(language, "right_is", { answer: answerOf(rows, puzzle) }),
      ),
      forget,
    );
  }

  function render() {
    const own = cases.list.filter(({ puzzle }) => puzzle === puzzleOfCode());
    byId("earlier").hidden = own.length === 0;
    byId("earlier-list").replaceChildren(...own.map(item));
  }
  cases.watch(["list", "latest"], render);
  model.watch(["language"], render);
  // A tick holds only for the code that earned it.
  model.watch(["code"], () => cases.setLatest(new Map()));
  addEventListener("storage", ({ key }) => key?.endsWith(".cases") && cases.refresh());
  return cases;
}
