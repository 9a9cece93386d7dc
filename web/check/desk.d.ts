import type { Cases } from "../model/cases.js";
import type { Page } from "../ui/page.js";
import type { Checker } from "../wasm/checker.js";
import type { solutionOf } from "./solution.js";
import type { say } from "./words.js";

/** What the parts of the check view share. */
export interface Desk extends Page {
  checker: Checker;
  cases: Cases;
  /** What the code in the editor is taken for. */
  solution(): ReturnType<typeof solutionOf>;
  t(key: Parameters<typeof say>[1], values?: Parameters<typeof say>[2]): string;
}
