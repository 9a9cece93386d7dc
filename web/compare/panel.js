// "Compare with a mistake…": a known one on the present board, or the rounds that the user's code printed on it.

/** @import { Mount } from "../ui/panel.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Mistake } from "../wasm/generated.js" */

import { cellsOf, holdsEvidence } from "../model/input.js";
import { nameOfMistake } from "../model/link.js";
import { copyBox } from "../ui/copy.js";
import { byId, linkButton, localize } from "../ui/dom.js";
import { loadChecker } from "../wasm/checker.js";
import { parse_boards } from "../wasm/reader.js";
import "./compare.css";
import markup from "./panel.html?raw";
import { PRINT_LINES } from "./print-lines.js";
import { isLogged, LONGEST_PRINT, loggedAnswer, openPrints, printedOffer, showMistake } from "./sources.js";
import { say } from "./words.js";

/** @param {Model} model @param {Checker} checker */
function offerMistakes(model, checker) {
  const select = byId("compare-mistake", HTMLSelectElement);
  const status = byId("compare-status");
  /** The comparison that the list stands for. @type {Model["versus"]} */
  let own;

  /** @param {Mistake} mistake @param {string[] | undefined} board */
  function show(mistake, board) {
    if (!board || !showMistake(model, checker, { board, puzzle: model.puzzle, mistake })) return false;
    own = model.versus;
    select.value = mistake;
    return true;
  }

  select.onchange = () => {
    const { result, puzzle, language } = model;
    const mistake = /** @type {Mistake | ""} */ (select.value);
    if (mistake && show(mistake, result?.rows)) return;
    model.compare();
    select.value = mistake;
    status.replaceChildren();
    if (!mistake) return;
    const isOutside = result?.warnings.some(({ code }) => code === "outside_judge_size");
    const trap = linkButton(say(language, "see_trap"), () => show(mistake, checker.trap_for(puzzle, mistake)));
    status.append(say(language, !result ? "no_board" : isOutside ? "too_large" : "no_difference"), " ", trap);
  };
  model.watch(["puzzle", "language"], () => {
    const { language, puzzle } = model;
    const { value } = select;
    const options = checker
      .playable_mistakes(puzzle)
      .map((each) => new Option(nameOfMistake(language, each), each, false, each === value));
    select.replaceChildren(new Option(say(language, "choose"), ""), ...options);
  });
  model.watch(["result", "versus", "language"], () => {
    status.replaceChildren();
    if (!own || model.versus !== own) select.value = "";
  });
}

/** @param {Model} model @param {Checker} checker */
function offerPrints(model, checker) {
  const choice = byId("prints-language", HTMLSelectElement);
  const box = byId("prints-text", HTMLTextAreaElement);
  const status = byId("prints-status");
  choice.append(...Object.keys(PRINT_LINES).map((name) => new Option(name)));
  const showLines = () =>
    byId("prints-code").replaceChildren(
      copyBox(model.language, say(model.language, "prints_lines"), PRINT_LINES[choice.value]),
    );
  choice.onchange = showLines;
  model.watch(["language"], showLines);

  function read(isNew = false) {
    const { result, language } = model;
    status.replaceChildren();
    if (!box.value.trim()) return;
    if (!result) return status.append(say(language, "no_board"));
    if (box.value.length > LONGEST_PRINT) return status.append(say(language, "prints_long"));
    if (holdsEvidence(box.value)) return status.append(say(language, "prints_muted"));
    const logged = parse_boards(box.value).find((entry) => isLogged(entry) && cellsOf(entry) === cellsOf(result));
    const play = checker.printed_play(result.puzzle, result.rows, box.value, logged ? "log" : "output");
    if (!play) return status.append(say(language, "no_rounds"));
    const prints = { puzzle: result.puzzle, play, answer: loggedAnswer(logged) };
    if (isNew) openPrints(model, prints);
    status.append(...printedOffer(model, prints));
  }
  box.value = String(model.shelves.tab.read("prints").text ?? "");
  box.onpaste = () => box.select();
  box.oninput = () => {
    model.shelves.tab.write("prints", { text: box.value });
    // The comparison on show was of an earlier run.
    if (model.versus && !model.versus.isMistake) model.compare();
    read(true);
  };
  model.watch(["result", "language"], read);
}

/** @type {Mount} */
export async function mount(root, model) {
  const checker = await loadChecker();
  root.innerHTML = markup;
  model.watch(["language"], () => localize(root, say, model.language));
  offerMistakes(model, checker);
  offerPrints(model, checker);
}
