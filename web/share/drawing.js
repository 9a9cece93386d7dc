// Draws marks on the player's board, by mouse or by touch.

/** @import { Model } from "../model/model.js" */
/** @import { TileTrace } from "../player/element.js" */
/** @import { Mark } from "../player/still.js" */

import { playerOf } from "../player/element.js";
import { writeMark } from "../player/still.js";
import { byId } from "../ui/dom.js";

/** Goes on along rows and columns to a cell. Going back over the route takes that part off. @param {number[][]} trail every cell so far @param {number[]} to */
function extended(trail, to) {
  let cells = trail;
  for (;;) {
    const [last, before = last] = cells.slice(-2).reverse();
    const gaps = to.map((at, axis) => at - last[axis]);
    if (!gaps[0] && !gaps[1]) return cells;
    const heading = last[0] === before[0] ? 1 : 0;
    const axis = gaps[heading] ? heading : 1 - heading;
    const next = last.with(axis, last[axis] + Math.sign(gaps[axis]));
    const seen = cells.findIndex((cell) => String(cell) === String(next));
    cells = seen < 0 ? [...cells, next] : cells.slice(0, seen + 1);
  }
}

/** The ends and the bends of a trail. @param {number[][]} trail */
const cornersOf = (trail) =>
  trail.filter(
    (_, at) => !trail[at - 1] || !trail[at + 1] || trail[at - 1].every((place, axis) => place !== trail[at + 1][axis]),
  );

/**
 * @param {Model} model
 * @param {TileTrace} player
 * @param {{ marks(): Mark[], preview(marks: Mark[]): void, keep(marks: Mark[]): void }} owner of the step's marks
 */
export function offerDrawing(model, player, owner) {
  const { stage, controls } = playerOf(player);
  const fold = byId("share-notes", HTMLDetailsElement);
  const tool = () =>
    (model.view === "share" && fold.open && byId("share-tool").querySelector(":checked")?.getAttribute("value")) ||
    "none";
  function showTool() {
    const isDrawing = tool() !== "none";
    Object.assign(stage.canvas.style, { touchAction: isDrawing ? "none" : "", cursor: isDrawing ? "crosshair" : "" });
  }
  byId("share-tool").onchange = fold.ontoggle = showTool;
  model.watch(["view"], showTool);

  /** @type {{ before: Mark[], trail: number[][], pointer: number } | undefined} */
  let stroke;
  /** @param {number[][]} trail */
  const markOf = (trail) => ({ cells: tool() === "arrow" ? trail : cornersOf(trail), isIllegal: tool() === "illegal" });

  /** @param {PointerEvent} event */
  function handle(event) {
    const cell = stage.cellUnder(event);
    if (event.type === "pointerdown" && cell && !stroke && event.button === 0) {
      player.pause();
      stage.canvas.setPointerCapture(event.pointerId);
      stroke = { before: owner.marks(), trail: [cell], pointer: event.pointerId };
    }
    if (stroke?.pointer !== event.pointerId) return;
    const { before, trail } = stroke;
    if (cell && event.type !== "pointercancel")
      stroke.trail =
        tool() !== "arrow" ? extended(trail, cell) : String(cell) === String(trail[0]) ? [cell] : [trail[0], cell];
    const mark = markOf(stroke.trail);
    if (event.type === "pointerdown" || event.type === "pointermove") return owner.preview([...before, mark]);
    stroke = undefined;
    // As on a chess site, the same mark again takes it away.
    const others = before.filter((each) => writeMark(each) !== writeMark(mark));
    owner.keep(event.type === "pointercancel" ? before : others.length < before.length ? others : [...before, mark]);
  }

  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "click"]) {
    const listener = (/** @type {Event} */ event) => {
      if (tool() === "none") return;
      // The player would pan, or point at a tile.
      event.stopPropagation();
      if (type !== "click") handle(/** @type {PointerEvent} */ (event));
    };
    controls.part("stage").addEventListener(type, listener, { capture: true });
  }
}
