// Covers the player with a sentence while its board has nothing to do with the
// check. Beside the user's code, any board would be taken for a counterexample.

/** @import { Model } from "../model/model.js" */
/** @import { CheckContext } from "./context.js" */
/** @import { Job } from "./job.js" */

import { signal } from "@preact/signals-core";
import { boardOf } from "../model/check-result.js";
import { onChange } from "../model/signals.js";
import { optionalParagraph } from "../ui/view.js";

/** @param {Model} model */
function showsBoardOfVerdict(model) {
	const { checkResult } = model;
	if (!checkResult) return false;
	const board = boardOf(checkResult);
	return board !== undefined && model.shows(board, checkResult.puzzle);
}

/**
 * @param {CheckContext} context
 * @param {Job} job
 * @returns {() => unknown} gives the cover, or undefined to show the player
 */
export function createCover({ model, t }, job) {
	/** What the board's box held when the last verdict came or went. */
	const inputAtVerdict = signal(model.checkResult ? model.input : undefined);
	function noteInput() {
		inputAtVerdict.value = model.input;
	}
	onChange(() => model.checkResult, noteInput);

	/**
	 * A board is unrelated if it is an example, or is left over from before the
	 * verdict. One that the user has put in since then is meant to be seen.
	 */
	function isBoardUnrelated() {
		if (model.versus || model.check.tool !== "code") return false;
		if (showsBoardOfVerdict(model)) return false;
		const { input } = model;
		return input === inputAtVerdict.value || input.origin === "example";
	}

	function explanation() {
		const { checkResult } = model;
		if (!checkResult || job.progress) return t("how_it_goes");
		return boardOf(checkResult) ? t("other_board_shown") : t("no_board_yet");
	}

	return function cover() {
		if (!isBoardUnrelated()) return undefined;
		return optionalParagraph("nothing", explanation());
	};
}
