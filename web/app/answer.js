// The answer, what it was read as, and what the text says of it.

/** @import { Model } from "../model/model.js" */
/** @import { TileTrace } from "../player/element.js" */

import { say } from "../locales/page.js";
import { reportOf } from "../model/code.js";
import { gridOf } from "../model/input.js";
import { puzzleNamed } from "../puzzles/index.js";
import { byId, linkButton } from "../ui/dom.js";
import { describe } from "../wasm/problems.js";

/** @param {Model} model @returns {HTMLElement[]} a button, if the board may be another puzzle's */
export function solveAsOther(model) {
  const { otherPuzzle, language, input } = model;
  if (!otherPuzzle || input.origin === "example") return [];
  return [
    linkButton(say(language, "solve_as", { puzzle: say(language, otherPuzzle) }), () => model.solveAs(otherPuzzle)),
  ];
}

/** @param {Model} model */
function showReading({ entry, entries, selected, result, language, input, solveMs }) {
  const grid = gridOf(entry);
  const facts = entries.length > 1 ? [say(language, "board_of", { number: selected + 1, count: entries.length })] : [];
  if (grid) {
    const puzzle = say(language, grid.puzzle);
    facts.push(
      input.choice === "auto" && !input.pinned ? say(language, "guessed", { puzzle }) : puzzle,
      `${grid.rows.length}x${grid.rows[0].length}`,
    );
  }
  // Browsers round their clock to a tenth of a millisecond, or coarser.
  if (result) facts.push(say(language, "solved_in", { ms: solveMs < 0.1 ? "<0.1" : solveMs.toFixed(1) }));
  byId("reading").textContent = facts.join(" · ");
}

/** @param {Model} model */
function showRemarks({ entry, result, got, language }) {
  const expected = entry?.error ? undefined : entry?.expected;
  const isWrong = got !== undefined && got !== result?.answer;
  const verdict = expected === result?.answer ? "agrees" : "differs";
  const remarks = [];
  if (isWrong) {
    const values = { got: JSON.stringify(got), answer: JSON.stringify(result?.answer) };
    remarks.push(say(language, reportOf(entry).outcome === "returned" ? "got" : "got_no_answer", values));
  }
  // A tick beside a failed test would read as a pass.
  if (expected !== undefined && !(isWrong && verdict === "agrees")) remarks.push(say(language, verdict, { expected }));
  Object.assign(byId("expected"), { textContent: remarks.join(" "), className: isWrong ? "differs" : verdict });
  byId("diagnose").hidden = !isWrong;
}

/** @param {Model} model @param {TileTrace} player */
export function showAnswer(model, player) {
  model.watch(["input", "entry", "language"], () => {
    const { entry, result, language } = model;
    byId("nothing").textContent = entry?.error ? describe(entry.error, language) : say(language, "nothing");
    byId("answer").textContent = result ? String(result.answer) : "";
    byId("answer").classList.toggle("long", String(result?.answer).length > 12);
    byId("result").classList.toggle("unsolved", !result);
    // Steps after the last round are there to explain the answer.
    byId("why").hidden = !result || puzzleNamed(result.puzzle).phasesAfter(result).length === 0;
    byId("other-puzzle").replaceChildren(...(result ? solveAsOther(model) : []));
    showReading(model);
    showRemarks(model);
  });
  byId("why").onclick = () => {
    if (model.view === "paint") model.show("watch");
    player.step = player.steps;
    player.scrollIntoView({ block: "nearest" });
  };
}
