// "Check my code": the ways to find out where it is wrong.

/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Mount } from "../ui/panel.js" */

import { say as sayOfPage } from "../locales/page.js";
import { PUZZLES } from "../puzzles/index.js";
import { byId, localize } from "../ui/dom.js";
import { loadChecker } from "../wasm/checker.js";
import { offerCodeBox } from "./code-box.js";
import { showFinding } from "./finding.js";
import { offerGuess } from "./guess.js";
import { offerHarness } from "./harness.js";
import "./panel.css";
import { showCounterexamples } from "./counterexamples.js";
import markup from "./panel.html?raw";
import { offerRunButtons } from "./run-buttons.js";
import { solutionOf } from "./solution.js";
import { offerStepper } from "./stepper.js";
import { offerTraps } from "./traps.js";
import { say } from "./words.js";

/** @type {Mount} */
export async function mount(root, model, player) {
  const checker = await loadChecker();
  root.innerHTML = markup;
  const options = ["check-puzzle", "traps-puzzle"].flatMap((id) =>
    PUZZLES.map(({ name }) => byId(id).appendChild(new Option("", name))),
  );
  model.watch(["language"], () => {
    localize(root, say, model.language);
    for (const option of options) option.textContent = sayOfPage(model.language, /** @type {Puzzle} */ (option.value));
  });
  offerStepper(model, player, offerCodeBox(model, checker));
  showFinding(model, checker);
  offerRunButtons(
    model,
    checker,
    showCounterexamples(model, () => solutionOf(checker, model.code).puzzle),
  );
  offerHarness(model, checker);
  offerGuess(model, checker);
  offerTraps(model, checker);
}
