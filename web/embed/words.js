// An embed fetches nothing, so it holds both languages. They must be there before the first element is made.

import en from "../locales/en/problems.json" with { type: "json" };
import ko from "../locales/ko/problems.json" with { type: "json" };
import { provide } from "../locales/provided.js";

provide("en", { problems: en });
provide("ko", { problems: ko });
