// Covers the player with a sentence while its board has nothing to do with the
// check. Beside the user's code, any board would be taken for a counterexample.

/** @import { CheckContext } from "./context.js" */
/** @import { CheckTask } from "./task.js" */

import { signal } from "@preact/signals-core";
import { boardOf } from "../model/check-result.js";
import { onChange } from "../model/signals.js";
import { optionalParagraph } from "../ui/view.js";

/**
 * @param {CheckContext} context
 * @param {CheckTask} task
 * @returns {() => unknown} gives the cover, or undefined to show the player
 */
export function createCover({ model, t }, task) {
	/** What the board's box held when the last verdict came or went. */
	const inputAtVerdict = signal(
		model.checkResult.value ? model.input.value : undefined,
	);
	function noteInput() {
		inputAtVerdict.value = model.input.value;
	}
	onChange(() => model.checkResult.value, noteInput);

	/**
	 * A board is unrelated if it is an example, or is left over from before the
	 * verdict. One that the user has put in since then is meant to be seen.
	 */
	function isBoardUnrelated() {
		if (model.versus.value || model.check.value.tool !== "code") return false;
		const checkResult = model.checkResult.value;
		if (checkResult && model.showsBoardOf(checkResult)) return false;
		if (model.programWalk.value) return false;
		const input = model.input.value;
		return input === inputAtVerdict.value || model.isExample.value;
	}

	function explanation() {
		const checkResult = model.checkResult.value;
		if (!checkResult || task.progress.value) return t("how_it_goes");
		return boardOf(checkResult) ? t("other_board_shown") : t("no_board_yet");
	}

	return function cover() {
		if (!isBoardUnrelated()) return undefined;
		return optionalParagraph("nothing", explanation());
	};
}
