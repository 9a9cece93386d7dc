// Paints a board by mouse, touch or keyboard. The text stays the only copy: each stroke rewrites it.

/** @import { Cell } from "../wasm/types.js" */
/** @import { Mount } from "../ui/panel.js" */

import en from "../locales/en/editor.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/editor.json" with { type: "json" };
import { gridOf, sizedList, textOf } from "../model/input.js";
import { Surface } from "../player/surface.js";
import { puzzleNamed } from "../puzzles/index.js";
import { byId, localize, make } from "../ui/dom.js";
import { letterOf } from "../ui/text-box.js";
import "./editor.css";
import markup from "./editor.html?raw";

const say = translator(en, ko);
const BRUSHES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ.*", "pan"];
const BLANK = Array(5).fill(".....");

/** The cells from one to another, since a quick drag skips some. @param {Cell} from @param {Cell} to */
function line(from, to) {
  const count = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  return Array.from(
    { length: count + 1 },
    (_, index) => /** @type {Cell} */ (from.map((at, axis) => Math.round(at + ((to[axis] - at) * index) / count))),
  );
}

/** @param {HTMLInputElement} radio */
const faceOf = (radio) => /** @type {HTMLElement} */ (radio.nextElementSibling);

/** @type {Mount} */
export function mount(root, model) {
  root.innerHTML = markup;
  const host = byId("editor-stage");
  const surface = new Surface(host, describeCursor);
  const sizes = [byId("editor-height", HTMLInputElement), byId("editor-width", HTMLInputElement)];
  const radios = BRUSHES.map((value) => make("input", { type: "radio", name: "brush", value, checked: value === "A" }));
  byId("editor-brushes").append(...radios.map((radio) => make("label", {}, radio, make("span", {}, radio.value))));
  const brush = () => radios.find((radio) => radio.checked)?.value ?? "A";
  /** @returns {string[]} */
  const rows = () => gridOf(model.entry)?.rows ?? BLANK;

  /** The text that the editor wrote last. */
  let painted = "";

  /** @param {string[]} next @param {boolean} [continuesStroke] whether it is undone with the change before */
  function commit(next, continuesStroke = false) {
    if (String(next) === String(gridOf(model.entry)?.rows)) return false;
    const { puzzle, entries, selected, input } = model;
    const letters = (/** @type {string} */ text) => text.replace(/\P{L}/gu, "").length;
    if (entries.length > 1 || (gridOf(model.entry) && letters(input.text) > letters(rows().join("")))) {
      // Other boards and notes stay as they were pasted. The painted board goes below them, in place of its last state.
      const lastState = `\n\n${sizedList(rows())}`;
      const isLast = selected === entries.length - 1 && input.text.endsWith(lastState);
      painted = `${isLast ? input.text.slice(0, -lastState.length) : input.text}\n\n${sizedList(next)}`;
      model.paint({ text: painted, selected: isLast ? selected : entries.length }, continuesStroke);
    } else {
      painted = textOf(next, puzzle);
      model.paint({ text: painted, origin: "page" }, continuesStroke);
    }
    return true;
  }

  /** @param {Cell[]} cells @param {string} tile @param {boolean} [continuesStroke] */
  function paint(cells, tile, continuesStroke) {
    const next = [...rows()];
    for (const [row, col] of cells) next[row] = next[row].slice(0, col) + tile + next[row].slice(col + 1);
    return commit(next, continuesStroke);
  }

  function describeCursor() {
    const [row, col] = surface.cursor ?? [-1, -1];
    const tile = rows()[row]?.[col];
    const name = tile === "." || tile === "*" ? say(model.language, tile) : tile;
    byId("editor-cell").textContent = tile ? say(model.language, "cell", { row, col, name }) : "";
  }

  /** @type {{ at: Cell, hasChanged: boolean } | undefined} */
  let stroke;
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    surface.canvas.addEventListener(type, (event) => {
      const pans = brush() === "pan";
      surface.pans = pans;
      const cell = surface.cellUnder(event);
      if (type === "pointerdown") stroke = cell && { at: cell, hasChanged: false };
      if (event.buttons !== 1 || pans) stroke = undefined;
      // If a message below went away, a page that is scrolled to its end would slide under the finger.
      if (type === "pointerdown") document.body.style.minHeight = `${document.body.offsetHeight}px`;
      if (!stroke || !cell) return;
      stroke = { at: cell, hasChanged: paint(line(stroke.at, cell), brush(), stroke.hasChanged) || stroke.hasChanged };
    });
  }

  host.onkeydown = (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const typed =
      { ".": ".", "*": "*", Delete: ".", Backspace: ".", " ": brush(), Enter: brush() }[key] ?? letterOf(event);
    if (ctrlKey || metaKey || altKey) {
      return;
    } else if (key.startsWith("Arrow")) {
      surface.moveCursor(key);
    } else if (typed?.length === 1) {
      paint([surface.moveCursor(key)], typed);
    } else {
      return;
    }
    event.preventDefault();
    describeCursor();
  };

  for (const input of sizes) {
    input.onchange = () => {
      if (!sizes.every((each) => each.reportValidity())) return;
      const [height, width] = sizes.map((each) => each.valueAsNumber);
      const board = rows();
      const shift = puzzleNamed(model.puzzle).growsAtTop ? board.length - height : 0;
      commit(Array.from({ length: height }, (_, row) => (board[row + shift] ?? "").slice(0, width).padEnd(width, ".")));
    };
  }
  byId("editor-clear").onclick = () => commit(rows().map((row) => ".".repeat(row.length)));
  byId("editor-zoom-in").onclick = () => surface.zoomIn();
  byId("editor-zoom-out").onclick = () => surface.zoomOut();
  byId("editor-blank").onclick = () => commit(BLANK);

  model.watch(["language", "puzzle"], () => {
    const { language, puzzle } = model;
    localize(root, say, language);
    for (const radio of radios.slice(26)) {
      faceOf(radio).textContent = say(language, /** @type {keyof typeof en} */ (radio.value));
      const isOffered = radio.value === "pan" || puzzleNamed(puzzle).brushes.includes(radio.value);
      /** @type {HTMLElement} */ (radio.parentElement).hidden = !isOffered;
      if (!isOffered && radio.checked) radios[0].checked = true;
    }
  });
  model.watch(["input", "view", "language"], () => {
    if (model.view !== "paint") {
      document.body.style.minHeight = painted = "";
      return;
    }
    // A blank grid in place of text with a mistake would overwrite that text at the first stroke.
    const isPaintable = !!gridOf(model.entry) || model.input.text.trim() === "";
    byId("editor-tools").hidden = !isPaintable;
    byId("editor-question").hidden = isPaintable;
    sizes[0].valueAsNumber = rows().length;
    sizes[1].valueAsNumber = rows()[0].length;
    surface.show(rows(), model.puzzle, model.input.text === painted);
    for (const [letter, style] of surface.tileStyles()) faceOf(radios[BRUSHES.indexOf(letter)]).style.cssText = style;
    describeCursor();
  });
}
