import en from "./en/page.json" with { type: "json" };
import { translator } from "./format.js";
import ko from "./ko/page.json" with { type: "json" };

export const say = translator(en, ko);
