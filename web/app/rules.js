// The rules of the puzzles, and how each is solved.

/** @import { Mount } from "../ui/panel.js" */

import en from "../locales/en/rules.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/rules.json" with { type: "json" };
import { PUZZLES } from "../puzzles/index.js";
import { make } from "../ui/dom.js";

const say = translator(en, ko);

/** @type {Mount} */
export function mount(root, model) {
  model.watch(["language"], () => {
    const { language } = model;
    const sections = PUZZLES.map(({ name }) => {
      const rules = /** @type {const} */ ([1, 2, 3]).map((at) => make("li", {}, say(language, `${name}_rule_${at}`)));
      const method = make("p", {}, make("strong", {}, say(language, "method")), " ", say(language, `${name}_method`));
      return make(
        "section",
        { className: "stack" },
        make("h2", {}, say(language, `${name}_title`)),
        make("ol", {}, ...rules),
        method,
      );
    });
    root.replaceChildren(...sections);
  });
}
