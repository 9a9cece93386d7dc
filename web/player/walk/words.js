import en from "../../locales/en/walk.json" with { type: "json" };
import { translator } from "../../locales/format.js";
import ko from "../../locales/ko/walk.json" with { type: "json" };

export const say = translator(en, ko);
