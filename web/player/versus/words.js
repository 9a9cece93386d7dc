// The wording of comparisons.

import en from "../../locales/en/versus.json" with { type: "json" };
import { translator } from "../../locales/format.js";
import ko from "../../locales/ko/versus.json" with { type: "json" };

export const say = translator(en, ko);
