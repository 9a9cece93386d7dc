// The controls above the editor: the code's puzzle, its language, and Undo.

/** @import { Puzzle } from "../../wasm/types.js" */
/** @import { CheckContext } from "../context.js" */

import { html } from "lit-html";
import { say as sayOfPage } from "../../locales/page.js";
import { codeUndoControls, describeCode } from "../../model/checking.js";
import { PUZZLES } from "../../puzzles/index.js";
import { select, undoButtons } from "../../ui/view.js";
import { LANGUAGE_CHOICES } from "../solution.js";

/**
 * The puzzle that the code is taken to solve. With no code and no choice to go
 * by, that is the puzzle of the board on show.
 * @param {CheckContext} context
 * @returns {Puzzle}
 */
export function assumedPuzzle({ model, solution }) {
	const code = model.code.value;
	if (!code.text.trim() && code.puzzle === "auto") return model.puzzle.value;
	return solution().puzzle;
}

/** @param {CheckContext} context */
function puzzleSelect(context) {
	const { model, t } = context;
	const chosen = model.code.value.puzzle;

	// While the choice is left to the page, that option shows what was guessed.
	const guess = sayOfPage(model.language.value, assumedPuzzle(context));
	const autoLabel =
		chosen === "auto" ? t("detected", { name: guess }) : t("detect");

	/** @type {[value: Puzzle | "auto", label: string][]} */
	const options = [["auto", autoLabel]];
	for (const { name } of PUZZLES) {
		options.push([name, sayOfPage(model.language.value, name)]);
	}
	return select(t("source_puzzle"), options, chosen, (puzzle) =>
		describeCode(model, { puzzle }),
	);
}

/** @param {CheckContext} context */
function languageSelect({ model, solution, t }) {
	const code = model.code.value;
	const chosen = LANGUAGE_CHOICES.has(code.language) ? code.language : "auto";

	const hasGuess = code.language === "auto" && code.text !== "";
	const autoLabel = hasGuess
		? t("detected", { name: solution().language })
		: t("detect");

	/** @type {[value: string, label: string][]} */
	const options = [["auto", autoLabel], ...LANGUAGE_CHOICES];
	return select(t("source_language"), options, chosen, (language) =>
		describeCode(model, { language }),
	);
}

/** @param {CheckContext} context */
function historyButtons({ model, t }) {
	return undoButtons([t("undo_code"), t("redo_code")], codeUndoControls(model));
}

/** @param {CheckContext} context */
export function codeBar(context) {
	return html`
		${puzzleSelect(context)}
		${languageSelect(context)}
		${historyButtons(context)}
	`;
}
