// An embed fetches nothing, so it holds both languages. They must be there before the first element is made.

import enPlayer from "../locales/en/player.json" with { type: "json" };
import enProblems from "../locales/en/problems.json" with { type: "json" };
import koPlayer from "../locales/ko/player.json" with { type: "json" };
import koProblems from "../locales/ko/problems.json" with { type: "json" };
import { provide } from "../locales/provided.js";

provide("en", { player: enPlayer, problems: enProblems });
provide("ko", { player: koPlayer, problems: koProblems });
