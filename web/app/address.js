// Keeps the address bar on the board and position shown, and opens the one that a link holds.

/** @import { TileTrace } from "../player/element.js" */
/** @import { Messages } from "./messages.js" */
/** @import { Model } from "./model.js" */

import { decodeLink, encodeLink, LinkError } from "../share/link.js";
import { gridOf } from "./model.js";
import { recall, remember } from "./storage.js";

/** Safari throws after 100 changes of the address in 30 seconds. */
const LEAST_GAP_MS = 350;

/** @param {Model} model @param {TileTrace} player @param {Messages} messages */
export function followAddress(model, player, messages) {
  let timer = 0;
  let isDue = false;
  /** A damaged link stays in the bar, so that it can be compared with its source. */
  let keepsLinkFor = /** @type {unknown} */ (undefined);

  function write() {
    if (keepsLinkFor === model.input) return;
    isDue = timer !== 0;
    if (isDue) return;
    const grid = gridOf(model.entry);
    const fragment = grid ? `#${encodeLink({ puzzle: grid.puzzle, rows: grid.rows, step: player.step })}` : "";
    if (fragment === location.hash) return;
    history.replaceState(null, "", location.pathname + location.search + fragment);
    timer = window.setTimeout(() => {
      timer = 0;
      if (isDue) write();
    }, LEAST_GAP_MS);
  }

  /** @param {string} fragment */
  function open(fragment) {
    try {
      const { puzzle, rows, step } = decodeLink(fragment);
      const grid = gridOf(model.entry);
      // The draft may hold this very board, as the user wrote it.
      if (grid?.puzzle !== puzzle || String(grid.rows) !== String(rows)) model.showBoard(rows, puzzle);
      player.step = step;
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      const empty = /** @type {const} */ ({ text: "", choice: "auto" });
      keepsLinkFor = empty;
      model.replace(empty);
      messages.notify((language) => error.describe(language));
    }
  }

  // The bar may lag behind the last change, so a reload goes by the draft.
  addEventListener("pagehide", () => remember("address", { step: player.step, isSaved: model.isSaved }));
  const left = recall("address");
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type === "reload" && left.isSaved && model.input.text) player.step = Number(left.step);
  else if (location.hash.length > 1) open(location.hash.slice(1));
  addEventListener("hashchange", () => location.hash.length > 1 && open(location.hash.slice(1)));
  model.watch(write);
  player.addEventListener("stepchange", write);
}
