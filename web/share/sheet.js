// Lets the author pick the steps of a sheet.

/** @import { Desk } from "./panel.js" */

import { Still } from "../player/still.js";
import { byId, make } from "../ui/dom.js";
import { everyStep, labelOf, roundSteps } from "./steps.js";
import { say } from "./words.js";

/** All the steps of the judge's longest game. The presets reach further. */
const MOST_LISTED = 680;

/** @param {Still} still @param {string} picked as a figure has them */
export function pickedSteps(still, picked) {
  if (picked === "rounds") return roundSteps(still);
  const wanted = new Set(picked.split(","));
  return everyStep(still).filter((step) => picked === "all" || wanted.has(String(step)));
}

/** @param {Desk} desk */
export function offerSheet({ model, player, figures }) {
  const fold = byId("share-sheet", HTMLDetailsElement);
  const list = byId("share-steps");
  const columns = byId("share-columns", HTMLSelectElement);
  const presets = [...fold.querySelectorAll("button")];
  /** @type {Still | undefined} */
  let still;

  function tick() {
    const { steps } = figures.present;
    const picked = new Set(still && pickedSteps(still, steps));
    for (const box of list.querySelectorAll("input")) box.checked = picked.has(Number(box.value));
    for (const preset of presets) preset.ariaPressed = String(preset.value === steps);
    columns.value = figures.present.columns;
    columns.hidden = !!model.versus;
  }

  function render() {
    const { result, language, view } = model;
    still = result && fold.open && view === "share" ? new Still(player, result) : undefined;
    const shown = still;
    if (!shown) return;
    presets[1].textContent = say(language, /** @type {"preset_remove"} */ (`preset_${shown.timeline.puzzle.removal}`));
    const item = (/** @type {number} */ step) =>
      make(
        "label",
        { className: "field" },
        make("input", { type: "checkbox", value: String(step) }),
        labelOf(shown, language, step),
      );
    list.replaceChildren(...everyStep(shown).slice(0, MOST_LISTED).map(item));
    tick();
  }

  for (const preset of presets) preset.onclick = () => figures.change({ steps: preset.value });
  list.onchange = () => {
    const ticked = [...list.querySelectorAll("input")].filter(({ checked }) => checked);
    figures.change({ steps: ticked.map(({ value }) => value).join() });
  };
  columns.onchange = () => figures.change({ columns: columns.value });
  fold.ontoggle = render;
  model.watch(["result", "versus", "notes", "language", "view"], render);
  model.watch(["figure"], tick);
}
