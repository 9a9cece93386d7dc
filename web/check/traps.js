// The trap boards, to watch or to copy into the judge's own tests.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { showMistake } from "../compare/sources.js";
import { copyBox, copyChip } from "../ui/copy.js";
import { byId, linkButton, make } from "../ui/dom.js";
import { answerOf } from "../wasm/reader.js";
import { say } from "./words.js";

/** As the judge's dialog names them. */
const FIELDS = ["m", "n", "board", "answer"];

/** @param {string[]} board @param {Puzzle} puzzle */
const valuesOf = (board, puzzle) =>
  [board.length, board[0].length, board, answerOf(board, puzzle)].map((value) => JSON.stringify(value));

/**
 * A name that shows the board, and a button to copy each field.
 * @param {Model} model
 * @param {string} name
 * @param {string[]} board
 * @param {Puzzle} puzzle
 */
export function boardToTry(model, name, board, puzzle) {
  const values = valuesOf(board, puzzle);
  const watch = linkButton(`${name} (${values[0]}x${values[1]})`, () => {
    model.showBoard(board, puzzle);
    byId("player").scrollIntoView({ block: "nearest" });
  });
  const chips = FIELDS.map((field, at) =>
    copyChip(field, say(model.language, "copy_field", { field, name }), values[at]),
  );
  return [watch, make("div", { className: "bar" }, ...chips)];
}

/** @param {Model} model @param {Checker} checker */
export function offerTraps(model, checker) {
  const select = byId("traps-puzzle", HTMLSelectElement);

  function render() {
    const { language } = model;
    const puzzle = /** @type {Puzzle} */ (select.value);
    const traps = checker.traps(puzzle);
    const items = traps.map(({ name, board, mistake }) => {
      const title = say(language, /** @type {Parameters<typeof say>[1]} */ (`trap_${name}`));
      const [watch, fields] = boardToTry(model, title, board, puzzle);
      const compare = linkButton(say(language, "see_trapped"), () =>
        showMistake(model, checker, { board, puzzle, mistake, got: "" }),
      );
      Object.assign(compare, { className: "link hint", title: say(language, "see_trapped_on", { name: title }) });
      return make("li", {}, make("div", { className: "row" }, watch, compare), fields);
    });
    byId("traps-list").replaceChildren(...items);
    const table = [FIELDS, ...traps.map(({ board }) => valuesOf(board, puzzle))]
      .map((cells) => cells.join("\t"))
      .join("\n");
    byId("traps-text").replaceChildren(copyBox(language, say(language, "traps_text"), table));
  }

  /** @param {Puzzle} puzzle */
  function choose(puzzle) {
    select.value = puzzle;
    render();
  }
  select.onchange = render;
  model.watch(["puzzle"], () => choose(model.puzzle));
  model.watch(["language"], render);
  model.watch(["finding"], () => {
    const { verdict, puzzle } = model.finding ?? {};
    if (!puzzle || verdict?.verdict !== "unjudged" || verdict.cause !== "unknown_language") return;
    choose(puzzle);
    byId("traps", HTMLDetailsElement).open = true;
  });
}
