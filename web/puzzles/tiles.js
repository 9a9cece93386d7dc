// The size and colour of a tile.

/** @import { PuzzleModule, Scene } from "./types.js" */
/** @import { View } from "./view.js" */

import { WALL } from "./grid.js";

const SMALLEST_SPARSE_TILE = 15;
/** Leaves room for a route to show between two neighbours. */
const SPARSE_SHARE = 0.8;

/** The side of a drawn tile. @param {PuzzleModule} puzzle @param {View} view */
export function tileSize({ isSparse }, { cell, unit }) {
  return Math.round(isSparse ? Math.max(cell * SPARSE_SHARE, SMALLEST_SPARSE_TILE * unit) : cell);
}

/** @param {Scene} scene @param {number} code */
export function colourOf({ frame, theme }, code) {
  return code === WALL ? theme.wall : theme.tiles[frame.letters.indexOf(code)];
}
