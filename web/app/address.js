// Keeps the address bar on the board and position shown, and opens the one that a link holds.

/** @import { TileTrace } from "../player/element.js" */
/** @import { Messages } from "./messages.js" */
/** @import { Model } from "../model/model.js" */

import { say } from "../locales/page.js";
import { decodeLink, encodeLink, LinkError } from "../model/link.js";
import { gridOf } from "../model/model.js";
import { recall, remember } from "../model/storage.js";

/** Safari throws after 100 changes of the address in 30 seconds. */
const LEAST_GAP_MS = 350;

/** @param {Model} model @param {TileTrace} player @param {Messages} messages */
export function followAddress(model, player, messages) {
  let timer = 0;
  let isDue = false;
  /** A damaged link stays in the bar, so that it can be compared with its source. */
  let isLinkDamaged = false;

  function write() {
    isLinkDamaged &&= model.input.text === "";
    if (isLinkDamaged) return;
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
      model.returnToBoard(rows, puzzle);
      player.step = step;
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      isLinkDamaged = true;
      model.setAside();
      messages.notify(
        (language) => error.describe(language) + (model.past.length ? ` ${say(language, "undo_hint")}` : ""),
      );
    }
  }

  // The address is written with a delay and may be stale, so after a reload the stored draft wins over it.
  addEventListener("pagehide", () =>
    remember("address", { step: player.step, isSaved: model.isSaved && !isLinkDamaged }),
  );
  const left = recall("address");
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type === "reload" && left.isSaved && model.input.text) player.step = Number(left.step);
  else if (location.hash.length > 1) open(location.hash.slice(1));
  addEventListener("hashchange", () => location.hash.length > 1 && open(location.hash.slice(1)));
  model.watch(write);
  player.addEventListener("stepchange", write);
}
