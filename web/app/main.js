// Starts the page: wires the box and the buttons to the model, and the model to what is shown.

/** @import { Problem } from "../wasm/types.js" */
/** @import { Input } from "./model.js" */

import { languageOf } from "../locales/format.js";
import { describe } from "../locales/problems.js";
import { TileTrace } from "../player/element.js";
import { parse_boards } from "../wasm/api.js";
import { init, solveEither } from "../wasm/solver.js";
import { followAddress } from "./address.js";
import { boardList, showAnswer } from "./answer.js";
import { byId, localize, messageOf } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { acceptFiles } from "./files.js";
import { Messages } from "./messages.js";
import { Model } from "./model.js";
import { say } from "./words.js";

/** @typedef {(root: HTMLElement, model: Model, player: TileTrace) => void | Promise<void>} Mount */

/** Each is fetched when it is first opened. @type {Record<string, () => Promise<{ mount: Mount }>>} */
const PANELS = {
  check: () => import("../check/panel.js"),
  share: () => import("../share/panel.js"),
  "test-case": () => import("./test-case.js"),
  rules: () => import("./rules.js"),
  editor: () => import("./editor.js"),
};

const box = byId("board", HTMLTextAreaElement);
const player = byId("player", TileTrace);
const examples = byId("examples", HTMLSelectElement);

/** @param {Model} model @param {number} index */
function showExample(model, index) {
  model.showBoard(EXAMPLES[index].board.split("/"), EXAMPLES[index].puzzle);
}

/** @param {Model} model */
function showLanguage({ language }) {
  if (document.documentElement.lang === language && player.lang) return;
  document.documentElement.lang = player.lang = language;
  document.title = `tiletrace: ${say(language, "tagline")}`;
  localize(document.body, say, language);
  const other = language === "ko" ? "en" : "ko";
  Object.assign(byId("language"), { lang: other, textContent: say(other, "language"), hidden: false });
  const options = EXAMPLES.map(({ puzzle }, index) => {
    const number = index + 1 - EXAMPLES.findIndex((example) => example.puzzle === puzzle);
    return new Option(say(language, "example", { puzzle: say(language, puzzle), number }), String(index));
  });
  examples.replaceChildren(new Option(say(language, "examples"), ""), ...options);
}

/** @param {Model} model */
function showInput({ input, past, future, result }) {
  if (box.value !== input.text) box.value = input.text;
  for (const radio of byId("puzzle").querySelectorAll("input")) radio.checked = radio.value === input.choice;
  byId("undo").setAttribute("aria-disabled", String(past.length === 0));
  byId("redo").hidden = future.length === 0;
  const example = EXAMPLES.findIndex(({ board }) => board === input.text.replaceAll("\n", "/"));
  examples.value = example < 0 ? "" : String(example);

  if (player.result !== result) player.result = result;
  const isEditing = !byId("editor").hidden;
  player.hidden = isEditing || !result;
  byId("nothing").hidden = isEditing || !!result;
}

/** @param {Model} model @param {Messages} messages */
function listen(model, messages) {
  /** @param {unknown} error */
  const loadFailed = (error) => say(model.language, "load_failed", { cause: messageOf(error) });

  /** @param {string} name @param {HTMLElement} root */
  async function mountOnce(name, root) {
    if (root.classList.contains("panel")) return;
    root.classList.add("panel");
    try {
      await (await PANELS[name]()).mount(root, model, player);
    } catch (error) {
      root.classList.remove("panel");
      root.textContent = loadFailed(error);
    }
  }

  box.oninput = (event) => {
    const inputType = event instanceof InputEvent ? event.inputType : "";
    // Typing mends the board that is picked. A paste starts afresh.
    const isTyped = inputType === "insertText" || inputType.startsWith("delete");
    model.update({ text: box.value, selected: isTyped ? model.selected : undefined });
  };
  byId("puzzle").onchange = ({ target }) => {
    model.update({ choice: /** @type {Input["choice"]} */ (/** @type {HTMLInputElement} */ (target).value) });
  };
  examples.onchange = () => examples.value && showExample(model, Number(examples.value));
  byId("undo").onclick = () => model.undo();
  byId("redo").onclick = () => model.redo();
  byId("language").onclick = () => model.setLanguage(model.language === "ko" ? "en" : "ko");
  byId("random").onclick = async () => {
    try {
      const checker = await (await import("../wasm/checker.js")).loadChecker();
      model.showBoard(checker.random_board(model.puzzle, Math.random() * 2 ** 32), model.puzzle);
    } catch (error) {
      messages.notify(() => loadFailed(error));
    }
  };
  byId("edit").onclick = () => {
    const editor = byId("editor");
    editor.hidden = !editor.hidden;
    byId("edit").setAttribute("aria-pressed", String(!editor.hidden));
    player.pause();
    showInput(model);
    void mountOnce("editor", editor);
  };
  for (const details of document.querySelectorAll("details")) {
    const root = /** @type {HTMLElement} */ (details.lastElementChild);
    if (details.id in PANELS) details.ontoggle = () => details.open && mountOnce(details.id, root);
  }
}

/** Browsers compile wasm on first use, and optimise it once it is hot. Better now than during the first paste. */
function warmUp() {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".padEnd(60, ".");
  const rows = [alphabet, ...Array(40).fill(".".repeat(60)), alphabet];
  parse_boards(rows.join("\n"));
  solveEither(rows);
}

function start() {
  const model = new Model();
  const hasDraft = model.restore();
  if (!hasDraft && location.hash.length < 2) showExample(model, 0);
  const showBoards = boardList(model);
  model.watch(() => {
    showLanguage(model);
    showInput(model);
    showAnswer(model);
    showBoards();
  });
  const messages = new Messages(model);
  listen(model, messages);
  acceptFiles(model, messages);
  followAddress(model, player, messages);
  byId("failure").remove();
  byId("app").hidden = false;
  setTimeout(warmUp, 100);
}

init().then(start, (/** @type {Problem} */ error) => {
  const language = languageOf(navigator.language);
  Object.assign(byId("failure"), { className: "known", lang: language, textContent: describe(error, language) });
});
