// The method is written for the judge's boards. On any other, such as one with a
// floating block, it may return another answer than the solver does.

/** @import { Model } from "../model/model.js" */
/** @import { ListedWalk } from "../player/walk/attribute.js" */

import { nothing } from "lit-html";
import { say } from "../locales/page.js";
import { optionalParagraph } from "./view.js";

/**
 * @param {Model} model
 * @param {ListedWalk | undefined} walk the method's, on the board on show
 */
export function otherAnswerWarning(model, walk) {
	if (typeof walk?.returned !== "string") return nothing;
	if (walk.returned === String(model.result.value?.answer)) return nothing;
	const message = say(model.language.value, "method_not_for_board");
	return optionalParagraph("warning", message);
}
