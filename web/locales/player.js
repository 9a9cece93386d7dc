import en from "./en/player.json" with { type: "json" };
import { translator } from "./format.js";
import ko from "./ko/player.json" with { type: "json" };

export const say = translator(en, ko);
