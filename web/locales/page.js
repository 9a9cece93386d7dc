import en from "../locales/en/page.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/page.json" with { type: "json" };

export const say = translator(en, ko);
