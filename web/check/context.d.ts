import type { Messages } from "../locales/check.js";
import type { Translate } from "../locales/types.js";
import type { Cases } from "../model/cases.js";
import type { Context } from "../ui/context.js";
import type { Checker } from "../wasm/checker.js";
import type { solutionOf } from "./solution.js";

/** What the parts of the check view share. */
export interface CheckContext extends Context {
	checker: Checker;
	cases: Cases;
	/** What the code in the editor is taken for. */
	solution(): ReturnType<typeof solutionOf>;
	t: Translate<Messages>;
}
