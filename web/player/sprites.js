// Each tile is painted once at its size and then stamped, which keeps a frame of 900 blocks cheap.

import { WALL } from "../puzzles/grid.js";
import { inkOn } from "../puzzles/tiles.js";
import { FONT } from "./theme.js";

/** Enough for a few players of different sizes. */
const MOST_SPRITES = 400;
/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @param {number} width @param {number} height @param {CanvasRenderingContext2DSettings} [settings] */
export function newContext(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/** @param {number} code a letter or a wall @param {string} colour @param {number} size in whole pixels */
export function sprite(code, colour, size) {
  const key = `${code} ${colour} ${size}`;
  let canvas = sprites.get(key);
  if (!canvas) {
    if (sprites.size >= MOST_SPRITES) sprites.clear();
    canvas = paint(code, colour, size);
    sprites.set(key, canvas);
  }
  return canvas;
}

/** @param {number} code @param {string} colour @param {number} size */
function paint(code, colour, size) {
  const context = newContext(size, size);
  const gap = Math.round(size * 0.04);
  const side = size - Math.max(1, 2 * gap);
  context.fillStyle = colour;
  context.roundRect(gap, gap, side, side, size * (code === WALL ? 0.06 : 0.17));
  context.fill();
  // The context gives any colour back as hex.
  context.fillStyle = context.strokeStyle = inkOn(context.fillStyle);
  if (code === WALL) {
    context.clip();
    context.beginPath();
    for (let at = size / 4; at < 2 * size; at += size / 4) {
      context.moveTo(at, 0);
      context.lineTo(0, at);
    }
    context.globalAlpha = 0.22;
    context.lineWidth = size / 20;
    context.stroke();
  } else {
    context.font = `700 ${Math.round(size * (size < 24 ? 0.76 : 0.52))}px ${FONT}`;
    context.textAlign = "center";
    const capitals = context.measureText("H").actualBoundingBoxAscent;
    context.fillText(String.fromCharCode(code), gap + side / 2, Math.round(gap + (side + capitals) / 2));
  }
  return context.canvas;
}
