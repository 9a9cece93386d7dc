// "Why is my solution wrong?": three ways to find out.

/** @import { Mount } from "../app/main.js" */

import { localize } from "../app/dom.js";
import { say as sayOfPage } from "../app/words.js";
import { loadChecker } from "../wasm/checker.js";
import { offerGuess } from "./guess.js";
import markup from "./panel.html?raw";
import { offerSearch } from "./search.js";
import { offerTraps } from "./traps.js";
import { say } from "./words.js";

/** @type {Mount} */
export async function mount(root, model) {
  const checker = await loadChecker();
  root.innerHTML = markup;
  model.watch(() => {
    localize(root, say, model.language);
    for (const option of root.querySelectorAll("option")) {
      if (option.value === "friends4" || option.value === "sacheon")
        option.textContent = sayOfPage(model.language, option.value);
    }
  });
  offerSearch(model);
  offerGuess(model, checker);
  offerTraps(model, checker);
}
