// An author's marks: how the `marks` attribute spells them, and how they are drawn.

/** @import { Scene } from "../../puzzles/types.js" */

import { centreOf } from "../../puzzles/view.js";

/**
 * A circle round one cell, or else an arrow through several.
 * @typedef {{ cells: number[][], isIllegal: boolean }} Mark
 */

/** `x 0,0 0,2 1,2`: rows and columns, after an `x` if it is illegal. @param {string} text @param {string[]} rows @returns {Mark | undefined} */
export function readMark(text, rows) {
  const tidy = text.trim().replace(/\s+/g, " ").replace(/ ?, ?/g, ",");
  const [, sign, places] = tidy.match(/^(x?) ?(\d+,\d+(?: \d+,\d+)*)$/i) ?? [];
  const cells = places?.split(" ").map((place) => place.split(",").map(Number));
  return cells?.every(([row, col]) => rows[row]?.[col]) ? { cells, isIllegal: !!sign } : undefined;
}

/** @param {Mark} mark */
export const writeMark = ({ cells, isIllegal }) => (isIllegal ? "x " : "") + cells.join(" ");

/** An illegal one is dashed and ends in a cross, so that it differs by more than colour. @param {Scene} scene @param {Mark} mark */
export function drawMark({ context, theme, view }, { cells, isIllegal }) {
  const width = Math.max(3 * view.unit, view.cell / 12);
  const reach = Math.max(view.cell * 0.46, 10 * view.unit);
  const points = cells
    .map((cell) => centreOf(view, cell))
    .filter((point, at, all) => String(point) !== String(all[at - 1]));
  const [line, tip] = [new Path2D(), new Path2D()];
  const end = points[points.length - 1];
  if (points.length === 1) {
    line.arc(...end, reach, 0, 7);
  } else {
    // The arrow starts and ends clear of the letters.
    const towards = (/** @type {number[]} */ from, /** @type {number[]} */ to) =>
      Math.atan2(to[1] - from[1], to[0] - from[0]);
    /** @param {number[]} from @param {number} angle @param {number} length @returns {[number, number]} */
    const along = ([x, y], angle, length) => [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
    const back = towards(end, points[points.length - 2]);
    const last = along(end, back, view.cell * (isIllegal ? 0.4 : 0.27));
    for (const point of [
      along(points[0], towards(points[0], points[1]), view.cell * 0.27),
      ...points.slice(1, -1),
      last,
    ])
      line.lineTo(point[0], point[1]);
    for (const turn of isIllegal ? [-0.785, 0.785] : [-0.6, 0.6]) {
      tip.moveTo(...along(last, back + turn, isIllegal ? -2 * width : 0));
      tip.lineTo(...along(last, back + turn, (isIllegal ? 2 : 2.8) * width));
    }
  }
  context.globalAlpha = 1;
  for (const [strokeStyle, lineWidth] of [
    [theme.background, width + 2.5 * view.unit],
    [isIllegal ? theme.blocked : theme.accent, width],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.setLineDash(isIllegal ? [width * 1.6, width * 2] : []);
    context.stroke(line);
    context.setLineDash([]);
    context.stroke(tip);
  }
}
