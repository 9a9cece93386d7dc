// Tiles and walls: dimmed, shrinking or falling as the frame says.

/** @import { Frame, Scene } from "../puzzles/types.js" */

import { EMPTY, WALL } from "../puzzles/grid.js";
import { colourOf, isRaising, tileSize } from "../puzzles/tiles.js";
import { cellAt } from "../puzzles/view.js";
import { newContext, sprite } from "./sprites.js";

/** Below this many CSS pixels a cell has no room for a letter. */
const SMALLEST_CELL = 6;
const DIMMED = 0.48;

/** For each cell, whether it is leaving or how far it falls. Kept while a step lasts. */
let cached = { source: /** @type {unknown} */ (null), perCell: new Uint16Array(0), furthest: 0 };

/** @param {Frame} frame */
function motion({ grid, leaving, falls }) {
  const source = leaving ?? falls ?? grid;
  if (cached.source !== source) {
    const perCell = new Uint16Array(grid.cells.length);
    let furthest = 0;
    for (const cell of leaving ?? []) perCell[grid.index(cell)] = 1;
    for (const { col, row, length, distance } of falls ?? []) {
      const top = grid.index([row + distance, col]);
      perCell.fill(distance, top, top + length);
      furthest = Math.max(furthest, distance);
    }
    cached = { source, perCell, furthest };
  }
  return cached;
}

/** @param {Scene} scene */
export function drawTiles(scene) {
  const { context, frame, view } = scene;
  const { puzzle, grid, progress, leavingSize: shrink = 1, spotlight = 0 } = frame;
  const { perCell, furthest } = motion(frame);
  // All blocks speed up alike, and each stops where it lands.
  const fallen = furthest * progress ** 2;
  const rest = 1 - (1 - DIMMED) * (isRaising(scene) ? shrink : spotlight);
  const [first, last] = [cellAt(view, view.left, view.top), cellAt(view, view.right - 1, view.bottom - 1)];

  /** @param {(code: number, row: number, col: number, isLeaving: boolean) => void} visit */
  function eachInSight(visit) {
    for (let col = first[1]; col <= Math.min(last[1], grid.width - 1); col++) {
      for (let row = first[0], at = col * grid.height + row; row < grid.height; row++, at++) {
        const code = grid.cells[at];
        if (code === EMPTY) continue;
        const shown = furthest ? row - Math.max(0, perCell[at] - fallen) : row;
        if (shown >= last[0] + 1) break;
        visit(code, shown, col, !furthest && perCell[at] === 1);
      }
    }
  }

  const isTiny = view.cell < (puzzle.isSparse ? 12 : SMALLEST_CELL) * view.unit;
  if (isTiny) {
    const image = new ImageData(grid.width, grid.height);
    const pixels = new Uint32Array(image.data.buffer);
    const [strong, weak] = [shrink, rest].map((alpha) => packedColours(scene, alpha));
    eachInSight((code, row, col, isLeaving) => {
      if (code === WALL || !puzzle.isSparse)
        pixels[Math.round(row) * grid.width + col] = (isLeaving ? strong : weak)[code];
    });
    const small = newContext(grid.width, grid.height);
    small.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = view.cell < 1;
    context.drawImage(small.canvas, view.x, view.y, grid.width * view.cell, grid.height * view.cell);
    context.imageSmoothingEnabled = true;
    if (!puzzle.isSparse) return;
  }

  const size = tileSize(puzzle, view);
  /** @type {HTMLCanvasElement[]} */
  const stamps = [];
  /** @param {number} code @param {number} row @param {number} col @param {number} side */
  function stamp(code, row, col, side) {
    stamps[code] ??= sprite(code, colourOf(scene, code), code === WALL ? side : size);
    const offset = (view.cell - side) / 2;
    const [x, y] = [Math.round(view.x + col * view.cell + offset), Math.round(view.y + row * view.cell + offset)];
    context.drawImage(stamps[code], x, y, side, side);
  }

  if (puzzle.isSparse && !isTiny) eachInSight((code, row, col) => code === WALL && stamp(code, row, col, view.cell));
  puzzle.drawUnderTiles?.(scene);
  let alpha = -1;
  eachInSight((code, row, col, isLeaving) => {
    if (code === WALL && puzzle.isSparse) return;
    const wanted = isLeaving ? 1 : rest;
    if (wanted !== alpha) context.globalAlpha = alpha = wanted;
    if (!isLeaving || shrink > 0) stamp(code, row, col, isLeaving ? size * shrink : size);
  });
  // A removed tile leaves a faint copy. Small ones skip the fade-in, which would cost a pass and not be seen.
  if (shrink === 0 || (shrink < 1 && size >= 24 * view.unit)) {
    context.globalAlpha = 0.16 * progress;
    eachInSight((code, row, col, isLeaving) => isLeaving && stamp(code, row, col, size));
  }
}

/** Each code's colour as one pixel. @param {Scene} scene @param {number} alpha */
function packedColours(scene, alpha) {
  const codes = [WALL, ...scene.frame.letters];
  const swatches = newContext(codes.length, 1, { willReadFrequently: true });
  swatches.globalAlpha = alpha;
  codes.forEach((code, index) => {
    swatches.fillStyle = colourOf(scene, code);
    swatches.fillRect(index, 0, 1, 1);
  });
  const pixels = new Uint32Array(swatches.getImageData(0, 0, codes.length, 1).data.buffer);
  const byCode = new Uint32Array(128);
  codes.forEach((code, index) => {
    byCode[code] = pixels[index];
  });
  return byCode;
}
