// Words the page, and switches its language.

/** @import { Model, Notice } from "../model/model.js" */
/** @import { TileTrace } from "../player/element.js" */

import { loadLanguage, say } from "../locales/page.js";
import { byId, localize } from "../ui/dom.js";
import { loadFailed } from "./views.js";

/** @param {Model} model @param {TileTrace} player */
export function showLanguage(model, player) {
  // The wording takes a moment to arrive, and a second click meanwhile switches back.
  let wanted = model.language;
  /** @type {Notice | undefined} */
  let failure;
  byId("language").onclick = async () => {
    const language = wanted === "ko" ? "en" : "ko";
    wanted = language;
    try {
      await loadLanguage(language);
      if (model.notice === failure) model.set({ notice: undefined });
      if (language === wanted) model.setLanguage(language);
    } catch (error) {
      wanted = model.language;
      failure = loadFailed(error);
      model.set({ notice: failure });
    }
  };

  model.watch(["language"], () => {
    const { language } = model;
    document.documentElement.lang = player.lang = language;
    document.title = `tiletrace: ${say(language, "tagline")}`;
    localize(document.body, say, language);
    const other = language === "ko" ? "en" : "ko";
    Object.assign(byId("language"), { lang: other, textContent: say(language, "other_language"), hidden: false });
  });
}
