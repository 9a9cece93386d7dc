// Keeps the address bar on the board and position shown, and opens the one that a link holds. An address that
// the page wrote for the user's own work is marked in `history.state`, so that it leads back to that work.

/** @import { Model } from "../model/model.js" */
/** @import { Shelf } from "../model/storage.js" */
/** @import { TileTrace } from "../player/element.js" */

import { gridOf } from "../model/input.js";
import { decodeLink, encodeLink, LinkError } from "../model/link.js";
import { playerOf } from "../player/element.js";

/**
 * `lineage` names the user's text that the address is of. Work that was not stored has no mark, since it can only
 * come back through the link.
 * @typedef {{ lineage?: unknown, hasOwnNotes?: unknown }} Mark
 */

/** Safari throws after 100 changes of the address in 30 seconds. */
const LEAST_GAP_MS = 350;

/** @param {string} hash */
function read(hash) {
  try {
    return decodeLink(hash.slice(1));
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

/** @param {Model} model @param {TileTrace} player @param {Shelf} tab */
export function followAddress(model, player, tab) {
  /** What the page noted when it last left. The address bar may have lagged behind that. */
  const left = tab.read("address");
  tab.write("address");
  /** The address of the user's own text when a link came in front of it. */
  let behindLink = String(left.behindLink ?? "");
  let timer = 0;
  let isDue = false;

  const showsLink = () => model.input.origin === "link";
  function presentHash() {
    // A damaged link stays in the bar, so that it can be compared with its source.
    if (showsLink() && !model.input.text) return location.hash;
    const grid = gridOf(model.entry);
    const shown = { step: player.step, point: player.point, versus: model.versus, notes: model.notes };
    return grid ? `#${encodeLink({ ...shown, puzzle: grid.puzzle, rows: grid.rows })}` : "";
  }
  /** @returns {Mark} */
  const presentMark = () => ({
    lineage: model.saving === "unsaved" ? undefined : model.input.lineage,
    hasOwnNotes: !model.notebook.linked && model.notesSaving !== "unsaved",
  });

  function write() {
    const mark = presentMark();
    // The board and step may lag. The mark may not, or Back would take the user's work for a link.
    const isMarked = JSON.stringify(mark) === JSON.stringify(history.state);
    isDue = timer !== 0 && isMarked;
    if (isDue) return;
    const hash = presentHash();
    if (hash === location.hash && isMarked) return;
    history.replaceState(mark, "", location.pathname + location.search + hash);
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      timer = 0;
      if (isDue) write();
    }, LEAST_GAP_MS);
  }

  /** Shows all that an address holds besides its board, if that is the board on show. @param {string} hash @param {boolean} hasOwnNotes */
  function restore(hash, hasOwnNotes) {
    const link = read(hash);
    if (link instanceof LinkError || !model.shows(link.rows, link.puzzle)) return;
    if (link.versus || model.versus) model.compare(link.versus);
    model.notebook.visit(link.notes, hasOwnNotes);
    player.step = link.step;
    player.point = link.point;
  }

  /** @param {string} hash @param {Mark} mark @param {boolean} isNew whether the user has just come here, as opposed to a reload */
  function open(hash, { lineage, hasOwnNotes }, isNew) {
    if (lineage === undefined && hash.length > 1) {
      const link = read(hash);
      if (isNew) model.show("watch");
      model.visit(link instanceof LinkError ? undefined : link);
      if (link instanceof LinkError) model.set({ notice: (language) => link.describe(language) });
    } else {
      model.comeBack(lineage);
    }
    model.compare();
    restore(hash, !!hasOwnNotes);
  }

  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isReload = navigation?.type === "reload";
  if (isReload && typeof left.hash === "string") open(left.hash, Object(left.mark), false);
  else open(location.hash, Object(history.state), !isReload);
  if (isReload && left.speed) player.setAttribute("speed", String(left.speed));

  addEventListener("pagehide", () => {
    const [hash, { speed }] = [presentHash(), playerOf(player).playback];
    tab.write("address", { hash, mark: presentMark(), speed, behindLink: showsLink() ? behindLink : hash });
  });
  addEventListener("popstate", () => {
    if (!showsLink()) behindLink = presentHash();
    open(location.hash, Object(history.state), true);
  });
  let showedLink = showsLink();
  model.watch(["input"], () => {
    const hasLeftLink = showedLink && !showsLink();
    showedLink = showsLink();
    if (hasLeftLink) restore(behindLink, true);
  });
  model.watch(["input", "saving", "versus", "notes", "notesPage", "notesSaving"], write);
  for (const type of ["stepchange", "pointchange"]) player.addEventListener(type, write);
}
