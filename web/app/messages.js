// The errors and warnings under the box.

/** @import { Language } from "../locales/format.js" */
/** @import { Problem } from "../wasm/types.js" */
/** @import { Model } from "../model/model.js" */

import { say } from "../locales/page.js";
import { PUZZLES } from "../puzzles/index.js";
import { byId, make } from "../ui/dom.js";
import { describe } from "../wasm/problems.js";

/** @typedef {(language: Language) => string} Notice */

export class Messages {
  #model;
  #box = byId("board", HTMLTextAreaElement);
  /** An error that is not about the text, such as a damaged link. It lasts until the input changes. @type {Notice | undefined} */
  #notice;
  #input;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
    this.#input = model.input;
    model.watch(() => this.#render());
  }

  /** @param {Notice} notice */
  notify(notice) {
    this.#notice = notice;
    this.#input = this.#model.input;
    this.#render();
  }

  /** @param {Notice | undefined} notice */
  withdraw(notice) {
    if (notice === this.#notice) this.#notice = undefined;
    this.#render();
  }

  #render() {
    const { entry, input, language, isSaved } = this.#model;
    if (input !== this.#input) this.#notice = undefined;
    const items = [];
    if (this.#notice) items.push(make("li", { className: "error" }, this.#notice(language)));
    const error = entry ? entry.error : input.text.trim() ? /** @type {const} */ ({ code: "no_board" }) : undefined;
    if (error) items.push(this.#item("error", error));
    if (entry?.error?.code === "unpaired_letter" && input.choice === "auto") {
      for (const { name } of PUZZLES.filter((puzzle) => !puzzle.pairs)) {
        const onclick = () => this.#model.update({ choice: name });
        const label = say(language, "solve_as", { puzzle: say(language, name) });
        items.at(-1)?.append(" ", make("button", { type: "button", className: "link", onclick }, label));
      }
    }
    for (const warning of entry?.warnings ?? []) items.push(this.#item("warning", warning));
    if (!isSaved) items.push(make("li", { className: "warning" }, say(language, "not_saved")));
    byId("messages").replaceChildren(...items);
    this.#box.setAttribute("aria-invalid", String(!!error));
  }

  /** @param {string} className @param {Omit<Problem, "message">} problem */
  #item(className, problem) {
    const { language } = this.#model;
    const { line, column = 1 } = problem;
    const item = make("li", { className }, describe(problem, language));
    if (line) {
      const onclick = () => this.#select(line, column, problem.code === "ragged_row" ? problem.found : undefined);
      item.append(" ", make("button", { type: "button", className: "link", onclick }, say(language, "show_place")));
    }
    return item;
  }

  /** @param {number} line @param {number} column in code points, where the box counts UTF-16 units @param {number} [length] */
  #select(line, column, length) {
    const box = this.#box;
    const lines = box.value.split(/[\n\u0085\u2028\u2029]/, line);
    const characters = [...(lines.pop() ?? "")];
    const start =
      lines.reduce((sum, each) => sum + each.length + 1, 0) + characters.slice(0, column - 1).join("").length;
    // A browser scrolls to the caret when the box takes the focus, but not to a selection.
    box.blur();
    box.setSelectionRange(start, start);
    box.focus();
    box.setSelectionRange(start, start + characters.slice(column - 1, column - 1 + (length || 1)).join("").length);
  }
}
