// The trap boards, to watch or to copy into the judge's own test box.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { copyBox } from "../ui/copy.js";
import { byId, make } from "../ui/dom.js";
import { solveEither } from "../wasm/solver.js";
import { say } from "./words.js";

/** @param {Model} model @param {Checker} checker */
export function offerTraps(model, checker) {
  const select = byId("traps-puzzle", HTMLSelectElement);

  function render() {
    const puzzle = /** @type {Puzzle} */ (select.value);
    const traps = checker.traps(puzzle).map((rows) => solveEither(rows, puzzle));
    const buttons = traps.map(({ rows, answer }) => {
      const onclick = () => {
        model.showBoard(rows, puzzle);
        byId("player").scrollIntoView({ block: "nearest" });
      };
      return make(
        "button",
        { type: "button", onclick },
        make("code", {}, rows.join("/")),
        make("strong", {}, String(answer)),
      );
    });
    byId("traps-list").replaceChildren(...buttons);
    const lines = traps.map(({ rows, answer }) =>
      [rows.length, rows[0].length, JSON.stringify(rows), JSON.stringify(answer)].join("\t"),
    );
    byId("traps-text").replaceChildren(
      copyBox(model.language, say(model.language, "traps_text"), ["m\tn\tboard\tanswer", ...lines].join("\n")),
    );
  }

  select.onchange = render;
  model.watch(["puzzle"], () => {
    select.value = model.puzzle;
    render();
  });
  model.watch(["language"], render);
}
