// Paints a board by mouse, touch or keyboard. The text stays the only copy: each stroke rewrites it.

/** @import { Cell } from "../wasm/types.js" */
/** @import { Mount } from "../ui/panel.js" */

import en from "../locales/en/editor.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/editor.json" with { type: "json" };
import { gridOf, sizedList, textOf } from "../model/model.js";
import { Surface } from "../player/surface.js";
import { puzzleNamed } from "../puzzles/index.js";
import { byId, localize, make } from "../ui/dom.js";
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

  /** What the editor has added below other boards, which it must not overwrite. */
  let appended = "";

  /** @param {string[]} next @param {boolean} [continuesStroke] whether it is undone with the change before */
  function commit(next, continuesStroke) {
    if (String(next) === String(gridOf(model.entry)?.rows)) return false;
    const { puzzle, entries, selected } = model;
    let input = { text: textOf(next, puzzle), choice: puzzle, selected: 0 };
    if (entries.length > 1) {
      const isOwn = appended !== "" && model.input.text.endsWith(appended) && selected === entries.length - 1;
      const others = isOwn ? model.input.text.slice(0, -appended.length) : model.input.text;
      appended = `\n\n${sizedList(next)}`;
      input = { text: others + appended, choice: puzzle, selected: isOwn ? selected : entries.length };
    }
    if (continuesStroke) model.update(input);
    else model.replace(input);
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
      if (!stroke || !cell) return;
      stroke = { at: cell, hasChanged: paint(line(stroke.at, cell), brush(), stroke.hasChanged) || stroke.hasChanged };
    });
  }

  host.onkeydown = (event) => {
    const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
    // With the Korean keyboard on, `key` is a jamo, so the letter is taken from the physical key.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.match(/^Key(.)$/)?.[1];
    const typed = { ".": ".", "*": "*", Delete: ".", Backspace: ".", " ": brush(), Enter: brush() }[key] ?? letter;
    if (ctrlKey || metaKey || altKey) {
      if (altKey || (letter !== "Z" && letter !== "Y")) return;
      if (letter === "Y" || shiftKey) model.redo();
      else model.undo();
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

  model.watch(() => {
    const { language, puzzle } = model;
    localize(root, say, language);
    for (const radio of radios.slice(26)) {
      const label = /** @type {HTMLElement} */ (radio.parentElement);
      /** @type {HTMLElement} */ (label.lastChild).textContent = say(
        language,
        /** @type {keyof typeof en} */ (radio.value),
      );
      label.hidden = radio.value !== "pan" && !puzzleNamed(puzzle).brushes.includes(radio.value);
      if (label.hidden && radio.checked) radios[0].checked = true;
    }
    sizes[0].valueAsNumber = rows().length;
    sizes[1].valueAsNumber = rows()[0].length;
    surface.show(rows(), puzzle, !root.hidden);
    describeCursor();
  });
}
