// Starts the page: wires the box and the buttons to the model, and the model to what is shown.

/** @import { Mount } from "../ui/panel.js" */
/** @import { Input } from "../model/model.js" */

import { loadLanguage, say } from "../locales/page.js";
import { Model } from "../model/model.js";
import { TileTrace } from "../player/element.js";
import { PUZZLES } from "../puzzles/index.js";
import { byId, localize, make, messageOf } from "../ui/dom.js";
import { parse_boards } from "../wasm/api.js";
import { describe } from "../wasm/problems.js";
import { init, solveEither } from "../wasm/solver.js";
import { followAddress } from "./address.js";
import { boardList, showAnswer } from "./answer.js";
import { acceptFiles } from "./files.js";
import { Messages } from "./messages.js";

/** Each is fetched when it is first opened. @type {Record<string, () => Promise<{ mount: Mount }>>} */
const PANELS = {
  check: () => import("../check/panel.js"),
  share: () => import("../share/panel.js"),
  "test-case": () => import("../ui/test-case.js"),
  rules: () => import("./rules.js"),
  editor: () => import("./editor.js"),
};

const EXAMPLES = PUZZLES.flatMap(({ name, examples }) =>
  examples.map((board, index) => ({ puzzle: name, board, number: index + 1 })),
);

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
  Object.assign(byId("language"), { lang: other, textContent: say(language, "other_language"), hidden: false });
  const options = EXAMPLES.map(
    ({ puzzle, number }, index) =>
      new Option(say(language, "example", { puzzle: say(language, puzzle), number }), String(index)),
  );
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
    // While the user types, the picked board stays picked. After a paste, the first sound board is.
    const isTyped = inputType === "insertText" || inputType.startsWith("delete");
    model.update({ text: box.value, selected: isTyped ? model.selected : undefined });
  };
  byId("puzzle").onchange = ({ target }) => {
    model.update({ choice: /** @type {Input["choice"]} */ (/** @type {HTMLInputElement} */ (target).value) });
  };
  examples.onchange = () => examples.value && showExample(model, Number(examples.value));
  byId("undo").onclick = () => model.undo();
  byId("redo").onclick = () => model.redo();
  // The wording takes a moment to arrive, and a second click meanwhile switches back.
  let wantedLanguage = model.language;
  /** @type {(() => string) | undefined} */
  let languageFailed;
  byId("language").onclick = async () => {
    const language = wantedLanguage === "ko" ? "en" : "ko";
    wantedLanguage = language;
    try {
      await loadLanguage(language);
      messages.withdraw(languageFailed);
      if (language === wantedLanguage) model.setLanguage(language);
    } catch (error) {
      wantedLanguage = model.language;
      languageFailed = () => loadFailed(error);
      messages.notify(languageFailed);
    }
  };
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

function offerPuzzles() {
  for (const { name } of PUZZLES) {
    const text = make("span");
    text.dataset.text = name;
    byId("puzzle").append(make("label", {}, make("input", { type: "radio", name: "puzzle", value: name }), text));
  }
}

/** @param {Model} model */
function start(model) {
  offerPuzzles();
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

const model = new Model();
// Without its wording, the page keeps the message in both languages that it came with.
void Promise.allSettled([loadLanguage(model.language), init()]).then(([wording, solver]) => {
  if (wording.status === "rejected") return;
  if (solver.status === "fulfilled") return start(model);
  const { language } = model;
  Object.assign(byId("failure"), {
    className: "known",
    lang: language,
    textContent: describe(solver.reason, language),
  });
});
