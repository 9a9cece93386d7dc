// Two ways to a comparison without code: a known mistake on the present board, and rounds that a program printed on it.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Mistake } from "../wasm/generated.js" */

import { signal } from "@preact/signals-core";
import { say } from "../locales/check.js";
import { cellsOf, holdsEvidence } from "../model/input.js";
import { nameOfMistake } from "../model/mistakes.js";
import { derived } from "../model/signals.js";
import { copyBox } from "../ui/copy.js";
import { fieldOf, html, linkButton, live, nothing, remark, select, speaker } from "../ui/view.js";
import { parse_boards } from "../wasm/reader.js";
import { PRINT_LINES } from "./print-lines.js";
import { isLogged, LONGEST_PRINT, loggedAnswer, openPrints, printedOffer, showMistake } from "./sources.js";

/** @param {Model} model @param {Checker} checker */
export function createMistakes(model, checker) {
  const t = speaker(model, say);
  /** The mistake that was last asked for in vain, and on which board. */
  const idle = signal(/** @type {{ mistake?: Mistake, board?: string }} */ ({}));

  /** @param {Mistake} mistake @param {string[] | undefined} board */
  function show(mistake, board) {
    const isShown = board && showMistake(model, checker, { board, puzzle: model.puzzle, mistake });
    idle.value = isShown ? {} : { mistake, board: model.boardKey };
    if (!isShown) model.compare();
  }

  /** @param {Mistake} mistake */
  function whyIdle(mistake) {
    const { result, puzzle } = model;
    const isOutside = result?.warnings.some(({ code }) => code === "outside_judge_size");
    const trap = linkButton(t("see_trap"), () => show(mistake, checker.trap_for(puzzle, mistake)));
    return html`<p id="compare-status" class="offer" role="status">${t(!result ? "no_board" : isOutside ? "too_large" : "no_difference")} ${trap}</p>`;
  }

  return () => {
    const vain = idle.value.board === model.boardKey && !model.versus ? idle.value.mistake : undefined;
    return html`<p class="hint">${t("mistakes_help")}</p>
      <ul id="mistakes">${checker
        .playable_mistakes(model.puzzle)
        .map(
          (mistake) =>
            html`<li><button type="button" aria-pressed=${mistake === model.versus?.mistake} @click=${() => show(mistake, model.result?.rows)}>${nameOfMistake(model.language, mistake)}</button></li>`,
        )}</ul>${vain ? whyIdle(vain) : nothing}`;
  };
}

/** @param {Model} model @param {Checker} checker */
export function createPrints(model, checker) {
  const t = speaker(model, say);
  const form = signal("Java");
  const text = signal(String(model.shelves.tab.read("prints").text ?? ""));

  /** The rounds that the text holds, or else why it holds none. */
  const reading = derived(() => {
    const { result } = model;
    if (!result) return "no_board";
    if (text.value.length > LONGEST_PRINT) return "prints_long";
    if (holdsEvidence(text.value)) return "prints_muted";
    const logged = parse_boards(text.value).find((entry) => isLogged(entry) && cellsOf(entry) === cellsOf(result));
    const play = checker.printed_play(result.puzzle, result.rows, text.value, logged ? "log" : "output");
    return play ? { puzzle: result.puzzle, play, answer: loggedAnswer(logged) } : "no_rounds";
  });

  /** @param {Event} event */
  function take(event) {
    text.value = fieldOf(event).value;
    model.shelves.tab.write("prints", { text: text.value });
    // The comparison on show was of an earlier run.
    if (!model.versus?.isMistake) model.compare();
    const prints = reading();
    if (typeof prints !== "string" && openPrints(model, prints)) model.showResult();
  }

  function status() {
    const prints = reading();
    return typeof prints === "string" ? t(prints) : printedOffer(model, prints);
  }

  const forms = Object.keys(PRINT_LINES).map((name) => /** @type {[string, string]} */ ([name, name]));
  return () =>
    html`<p class="hint">${t("prints_help")}</p>
      <div class="row">${select(t("prints_language"), forms, form.value, (value) => (form.value = value))}</div>
      ${copyBox(model.language, t("prints_lines"), PRINT_LINES[form.value])}
      <textarea id="prints-text" rows="6" wrap="off" spellcheck="false" autocomplete="off" aria-label=${t("prints_paste")} placeholder=${t("prints_paste")} .value=${live(text.value)} @paste=${(/** @type {Event} */ event) => fieldOf(event).select()} @input=${take}></textarea>
      <div id="prints-status" role="status">${remark("offer", text.value.trim() && status())}</div>`;
}
