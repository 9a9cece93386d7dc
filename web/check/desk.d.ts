import type { Messages } from "../locales/check.js";
import type { Translate } from "../locales/types.js";
import type { Cases } from "../model/cases.js";
import type { Page } from "../ui/page.js";
import type { Checker } from "../wasm/checker.js";
import type { solutionOf } from "./solution.js";

/** What the parts of the check view share. */
export interface Desk extends Page {
  checker: Checker;
  cases: Cases;
  /** What the code in the editor is taken for. */
  solution(): ReturnType<typeof solutionOf>;
  t: Translate<Messages>;
}
