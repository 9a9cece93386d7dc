import en from "../locales/en/check.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/check.json" with { type: "json" };

export const say = translator(en, ko);
