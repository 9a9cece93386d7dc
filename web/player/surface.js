// A board to paint on: the player's canvas and colours, without its controls.

/** @import { Cell, Puzzle } from "../wasm/types.js" */

import { Grid } from "../puzzles/grid.js";
import { puzzleNamed } from "../puzzles/index.js";
import { adoptStyle } from "./controls.js";
import { ARROWS, Stage } from "./stage.js";
import { readTheme, tileStyle } from "./theme.js";

const ALPHABET = Array.from({ length: 26 }, (_, index) => "A".charCodeAt(0) + index);

export class Surface {
  #stage;
  #sides = [1, 1];
  /** @type {number[]} */
  #letters = [];

  /** @param {HTMLElement} host @param {() => void} onPoint called when the pointer moves the cursor */
  constructor(host, onPoint) {
    const root = host.attachShadow({ mode: "open" });
    adoptStyle(root);
    this.canvas = document.createElement("canvas");
    this.canvas.style.touchAction = "none";
    root.appendChild(Object.assign(document.createElement("div"), { className: "root" })).append(this.canvas);
    this.#stage = new Stage(this.canvas);
    this.#stage.onPoint = onPoint;
    this.#stage.connect();
    host.addEventListener("focus", () => {
      this.#stage.cursor ??= [0, 0];
      this.#stage.invalidate();
    });
  }

  get cursor() {
    return this.#stage.cursor;
  }

  /** Whether dragging moves a zoomed board. @param {boolean} pans */
  set pans(pans) {
    this.#stage.pans = pans;
  }

  /**
   * @param {string[]} rows
   * @param {Puzzle} puzzle
   * @param {boolean} keepsColours whether each letter keeps its own; if not, they are dealt as the player would
   */
  show(rows, puzzle, keepsColours) {
    const grid = Grid.fromRows(rows);
    this.#sides = [grid.height, grid.width];
    this.#letters = [...new Set([...(keepsColours ? this.#letters : grid.letters()), ...ALPHABET])];
    this.#stage.show(() => ({
      puzzle: puzzleNamed(puzzle),
      grid,
      letters: this.#letters,
      phase: "start",
      progress: 1,
    }));
  }

  /** Each letter, with the CSS for its colours. */
  tileStyles() {
    const { tiles } = readTheme(this.canvas);
    return this.#letters.map((code, index) => [String.fromCharCode(code), tileStyle(tiles[index])]);
  }

  /** @param {PointerEvent} event */
  cellUnder(event) {
    return this.#stage.cellUnder(event);
  }

  /** Brings the cursor into view, one cell further if `key` is an arrow. @param {string} key */
  moveCursor(key) {
    const by = ARROWS[key] ?? [0, 0];
    const moved = (this.cursor ?? [0, 0]).map((at, axis) =>
      Math.max(0, Math.min(this.#sides[axis] - 1, at + by[axis])),
    );
    this.#stage.cursor = /** @type {Cell} */ (moved);
    this.#stage.centreOn(moved);
    return this.#stage.cursor;
  }

  zoomIn() {
    if (this.#stage.canZoomIn) this.#stage.zoomTo(this.#stage.zoom * 2);
  }

  zoomOut() {
    this.#stage.zoomTo(this.#stage.zoom / 2);
  }
}
