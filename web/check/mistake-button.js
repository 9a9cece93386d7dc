// The button "See it played", which follows the name of a known mistake.

/** @import { MistakeOnBoard } from "../compare/sources.js" */
/** @import { CheckContext } from "./context.js" */

import { nothing } from "lit-html";
import { showMistake } from "../compare/sources.js";
import { linkButton } from "../ui/view.js";

/**
 * If the mistake makes no difference on the board, it is played on its trap.
 * @param {CheckContext} context
 * @param {MistakeOnBoard} subject
 */
export function mistakeButton({ model, checker, t }, subject) {
	const { puzzle, mistake } = subject;
	if (!checker.playable_mistakes(puzzle).includes(mistake)) return nothing;

	function play() {
		const isShown = showMistake(model, checker, subject);
		if (isShown) return;
		const trap = checker.trap_for(puzzle, mistake);
		if (trap) showMistake(model, checker, { puzzle, mistake, board: trap });
	}
	return linkButton(t("see_mistake"), play);
}
