// The rules of the puzzles.

/** @import { Mount } from "./main.js" */

import en from "../locales/en/rules.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/rules.json" with { type: "json" };
import { localize } from "./dom.js";
import markup from "./rules.html?raw";

const say = translator(en, ko);

/** @type {Mount} */
export function mount(root, model) {
  root.innerHTML = markup;
  model.watch(() => localize(root, say, model.language));
}
