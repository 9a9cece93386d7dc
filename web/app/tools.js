// The buttons round the box.

/** @import { Model } from "../model/model.js" */

import { say } from "../locales/page.js";
import { EXAMPLES } from "../model/input.js";
import { PUZZLES } from "../puzzles/index.js";
import { byId, enable, make } from "../ui/dom.js";
import { loadFailed } from "./views.js";

/** @param {Model} model */
export function showTools(model) {
  const examples = byId("examples", HTMLSelectElement);
  examples.onchange = () => examples.value && model.showExample(Number(examples.value));
  byId("undo").onclick = () => model.undo();
  byId("redo").onclick = () => model.redo();
  byId("clear").onclick = () => {
    model.replace("");
    byId("board").focus();
  };
  byId("random").onclick = async () => {
    try {
      const checker = await (await import("../wasm/checker.js")).loadChecker();
      model.showBoard(checker.random_board(model.puzzle, Math.random() * 2 ** 32), model.puzzle);
    } catch (error) {
      model.set({ notice: loadFailed(error) });
    }
  };

  const choices = [/** @type {const} */ ("auto"), ...PUZZLES.map(({ name }) => name)];
  const radios = choices.map((value) => {
    const radio = make("input", { type: "radio", name: "puzzle", value, onchange: () => model.choose(value) });
    const text = make("span");
    text.dataset.text = value;
    byId("puzzle").append(make("label", {}, radio, text));
    return radio;
  });

  model.watch(["language"], () => {
    const { language } = model;
    const options = EXAMPLES.map(
      ({ puzzle, number }, index) =>
        new Option(say(language, "example", { puzzle: say(language, puzzle), number }), String(index)),
    );
    examples.replaceChildren(new Option(say(language, "examples"), ""), ...options);
  });
  model.watch(["input", "canUndo", "canRedo", "language"], () => {
    const { text, choice, origin } = model.input;
    for (const radio of radios) radio.checked = radio.value === choice;
    examples.selectedIndex = EXAMPLES.findIndex((example) => origin === "example" && example.text === text) + 1;
    enable("undo", model.canUndo);
    enable("redo", model.canRedo);
    enable("clear", text !== "");
  });
}
