// The three entrances, and the panels behind them.

/** @import { Model, Notice, View } from "../model/model.js" */
/** @import { TileTrace } from "../player/element.js" */
/** @import { Mount } from "../ui/panel.js" */

import { say } from "../locales/page.js";
import { showExtras } from "../model/extras.js";
import { holdsEvidence } from "../model/input.js";
import { byId, messageOf } from "../ui/dom.js";

/** By the id of the element that each fills. It is fetched when first shown. @type {Record<string, () => Promise<{ mount: Mount }>>} */
const PANELS = {
  check: () => import("../check/panel.js"),
  share: () => import("../share/panel.js"),
  editor: () => import("./editor.js"),
  "test-case-panel": () => import("../ui/test-case.js"),
  "compare-panel": () => import("../compare/panel.js"),
  comparison: () => import("../compare/bar.js"),
  "rules-panel": () => import("./rules.js"),
};
/** @type {Partial<Record<View, string>>} */
const PANEL_OF = { check: "check", share: "share", paint: "editor" };

/** The longer side of the largest official example. */
const SMALL_SIDE = 6;

/** @param {unknown} error @returns {Notice} */
export const loadFailed = (error) => (language) => say(language, "load_failed", { cause: messageOf(error) });

/** @param {Model} model @param {TileTrace} player */
export function showViews(model, player) {
  /** @type {Record<string, Promise<void> | undefined>} */
  const mounted = {};
  /** @param {string} id */
  function mount(id) {
    mounted[id] ??= PANELS[id]()
      .then((panel) => panel.mount(byId(id), model, player))
      .catch((error) => {
        mounted[id] = undefined;
        byId(id).textContent = loadFailed(error)(model.language);
      });
    return mounted[id];
  }

  const entrances = byId("views").querySelectorAll("button");
  for (const entrance of entrances) entrance.onclick = () => model.show(/** @type {View} */ (entrance.value));
  for (const details of document.querySelectorAll("details")) details.ontoggle = () => mount(`${details.id}-panel`);

  /** @param {View} view @param {string} id of what to scroll to, once it is there */
  async function goTo(view, id) {
    model.show(view);
    await mounted[String(PANEL_OF[view])];
    document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  }
  byId("edit").onclick = () => goTo(model.view === "paint" ? "watch" : "paint", "screen");
  byId("done").onclick = () => {
    model.show("watch");
    byId("edit").focus({ preventScroll: true });
  };
  byId("diagnose").onclick = () => goTo("check", holdsEvidence(model.input.text) ? "check-finding" : "guess");

  model.watch(["view"], () => {
    const { view } = model;
    byId("app").dataset.view = view;
    for (const each of entrances)
      each.setAttribute("aria-current", String(each.value === (view === "paint" ? "watch" : view)));
    byId("edit").setAttribute("aria-pressed", String(view === "paint"));
    for (const [name, id] of Object.entries(PANEL_OF)) {
      byId(id).hidden = name !== view;
      if (name === view) void mount(id);
    }
    // Undo stays beside what it undoes.
    byId(view === "paint" ? "done" : "clear").before(byId("history"));
    if (view === "paint") player.pause();
  });
  model.watch(["input", "versus"], () => {
    // More lines than one board has may be its printed rounds.
    const { entries, input, versus } = model;
    if (versus || entries.length > 1 || input.text.split("\n", 999).length > 2 * (entries[0]?.places.length || 999))
      void mount("comparison");
  });
  model.watch(["view", "result", "versus", "notes", "language"], () => {
    const { view, result, versus, notes, language } = model;
    if (player.result !== result) {
      showExtras(player, {}, language);
      player.result = result;
    }
    showExtras(player, model, language);
    player.hidden = view === "paint" || !result;
    const isLarge = result && Math.max(result.rows.length, result.rows[0].length) > SMALL_SIDE;
    byId("screen").classList.toggle("large", !!(isLarge || versus || notes?.captions));
    byId("nothing").hidden = view === "paint" || !!result;
  });
  // A note that is undone on another step would change unseen.
  model.watch(["travelledNote"], () => {
    const step = model.travelledNote?.step;
    if (step !== undefined && step !== player.step) player.step = step;
  });
}
