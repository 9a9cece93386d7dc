// Tiles and walls: dimmed, shrinking or falling as the frame says.

/** @import { Scene } from "./draw.js" */
/** @import { Frame } from "./frame.js" */
/** @import { View } from "./view.js" */

import { EMPTY, WALL } from "./grid.js";
import { newContext, sprite } from "./sprites.js";
import { cellAt } from "./view.js";

/** Below this many CSS pixels a cell has no room for a letter. */
const SMALLEST_CELL = 6;
const SMALLEST_SPARSE_TILE = 15;
/** Leaves room for a route to show between two neighbours. */
const SPARSE_SHARE = 0.8;
const DIMMED = 0.48;

/** The side of a drawn tile. @param {boolean | undefined} sparse @param {View} view */
export function tileSize(sparse, { cell, unit }) {
  return Math.round(sparse ? Math.max(cell * SPARSE_SHARE, SMALLEST_SPARSE_TILE * unit) : cell);
}

/** @param {Scene} scene @param {number} code */
export function colourOf({ frame, theme }, code) {
  return code === WALL ? theme.wall : theme.tiles[frame.letters.indexOf(code)];
}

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

/**
 * @param {Scene} scene
 * @param {() => void} underTiles draws what lies over the walls and under the tiles
 */
export function drawTiles(scene, underTiles) {
  const { context, frame, view } = scene;
  const { grid, phase, progress } = frame;
  const { perCell, furthest } = motion(frame);
  // All blocks speed up alike, and each stops where it lands.
  const fallen = furthest * progress ** 2;
  const shrink = phase === "remove" || phase === "take" ? 1 - progress ** 2 : 1;
  const spotlight = phase === "mark" ? progress : phase === "remove" ? Math.min(1, 4 - 4 * progress) : 0;
  const rest = 1 - (1 - DIMMED) * spotlight;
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

  const isTiny = view.cell < (frame.sparse ? 12 : SMALLEST_CELL) * view.unit;
  if (isTiny) {
    const image = new ImageData(grid.width, grid.height);
    const pixels = new Uint32Array(image.data.buffer);
    const [strong, weak] = [shrink, rest].map((alpha) => packedColours(scene, alpha));
    eachInSight((code, row, col, isLeaving) => {
      if (code === WALL || !frame.sparse)
        pixels[Math.round(row) * grid.width + col] = (isLeaving ? strong : weak)[code];
    });
    const small = newContext(grid.width, grid.height);
    small.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = view.cell < 1;
    context.drawImage(small.canvas, view.x, view.y, grid.width * view.cell, grid.height * view.cell);
    context.imageSmoothingEnabled = true;
    if (!frame.sparse) return;
  }

  const size = tileSize(frame.sparse, view);
  /** @type {HTMLCanvasElement[]} */
  const stamps = [];
  /** @param {number} code @param {number} row @param {number} col @param {number} side */
  function stamp(code, row, col, side) {
    stamps[code] ??= sprite(code, colourOf(scene, code), code === WALL ? side : size);
    const offset = (view.cell - side) / 2;
    const [x, y] = [Math.round(view.x + col * view.cell + offset), Math.round(view.y + row * view.cell + offset)];
    context.drawImage(stamps[code], x, y, side, side);
  }

  if (frame.sparse && !isTiny) eachInSight((code, row, col) => code === WALL && stamp(code, row, col, view.cell));
  underTiles();
  let alpha = -1;
  eachInSight((code, row, col, isLeaving) => {
    if (code === WALL && frame.sparse) return;
    const wanted = isLeaving ? 1 : rest;
    if (wanted !== alpha) context.globalAlpha = alpha = wanted;
    if (!isLeaving || shrink > 0) stamp(code, row, col, isLeaving ? size * shrink : size);
  });
  // A faint tile stays where one has just gone. Among many small ones, fading it in would not be seen.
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
