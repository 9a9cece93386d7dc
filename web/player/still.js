// What it takes to draw a player's frames on another canvas.

/** @import { TileTrace } from "./element.js" */

import { readTheme } from "./theme.js";

export { draw } from "./draw.js";
export { Replay } from "./frame.js";
export { newContext } from "./sprites.js";
export { FONT } from "./theme.js";
export { Timeline } from "./timeline.js";

/** The colours that a player has where it stands. @param {TileTrace} player */
export function themeOf(player) {
  return readTheme(/** @type {HTMLCanvasElement} */ (player.shadowRoot?.querySelector("canvas")));
}
