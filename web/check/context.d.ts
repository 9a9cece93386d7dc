// What every part of the Check view is given.

import type { Messages } from "../locales/check.js";
import type { Translate } from "../locales/types.js";
import type { Cases } from "../model/cases.js";
import type { Context } from "../ui/context.js";
import type { Checker } from "../wasm/checker.js";
import type { Solution } from "./solution.js";

export interface CheckContext extends Context {
	checker: Checker;
	/** The counterexamples that were found before. */
	cases: Cases;
	/** The code in the editor, with its language and its puzzle. */
	solution(): Solution;
	/** Words a message of `check.ftl` in the page's language. */
	t: Translate<Messages>;
}

/** The id of a message in `check.ftl`. */
export type MessageId = keyof Messages & string;
