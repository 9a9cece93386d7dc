// Words the page, and switches its language.

/** @import { Model } from "../model/model.js" */
/** @import { TileTrace } from "../player/element.js" */

import { say } from "../locales/page.js";
import { byId, localize } from "../ui/dom.js";

/** @param {Model} model @param {TileTrace} player */
export function showLanguage(model, player) {
  byId("language").onclick = () => model.setLanguage(model.language === "ko" ? "en" : "ko");
  model.watch(["language"], () => {
    const { language } = model;
    document.documentElement.lang = player.lang = language;
    document.title = `tiletrace: ${say(language, "tagline")}`;
    localize(document.body, say, language);
    const other = language === "ko" ? "en" : "ko";
    Object.assign(byId("language"), { lang: other, textContent: say(language, "other_language"), hidden: false });
  });
}
