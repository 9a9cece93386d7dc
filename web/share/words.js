import en from "../locales/en/share.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/share.json" with { type: "json" };

export const say = translator(en, ko);
