// The wording of comparisons and notes.

import en from "../locales/en/extras.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/extras.json" with { type: "json" };

export const say = translator(en, ko);
