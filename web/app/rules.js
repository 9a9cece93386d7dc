// The rules of the puzzles.

/** @import { Mount } from "../ui/panel.js" */

import en from "../locales/en/rules.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/rules.json" with { type: "json" };
import { PUZZLES } from "../puzzles/index.js";
import { make } from "../ui/dom.js";

const say = translator(en, ko);

/** @type {Mount} */
export function mount(root, model) {
  model.watch(() => {
    const { language } = model;
    const sections = PUZZLES.map(({ name }) => {
      const rules = /** @type {const} */ ([1, 2, 3]).map((at) => make("li", {}, say(language, `${name}_rule_${at}`)));
      return make("section", {}, make("h2", {}, say(language, `${name}_title`)), make("ol", {}, ...rules));
    });
    root.replaceChildren(make("div", { className: "columns" }, ...sections));
  });
}
