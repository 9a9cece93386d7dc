// What is said under the editor: starter code while it is empty, an offer to
// move a board that was pasted there by mistake, and warnings.

/** @import { CheckContext } from "../context.js" */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { codeUndoControls, editCode, openCheck } from "../../model/checking.js";
import { replaceText } from "../../model/editing.js";
import { entriesOf } from "../../model/input.js";
import { holdsSolution, MAX_CODE_LENGTH } from "../../model/program.js";
import { puzzleNamed } from "../../puzzles/index.js";
import { linkButton, optionalParagraph } from "../../ui/view.js";
import { assumedPuzzle } from "./bar.js";
import { STARTER_LANGUAGES, starterCode } from "./starter.js";

/** A line that ends in an opening bracket, or an equals sign anywhere. */
const SIGN_OF_CODE = /[{(]\s*$|=/m;

/**
 * Whether the text is a board or the judge's log, and not code that holds one.
 * @param {string} text
 */
function isBoardOrLog(text) {
	if (holdsSolution(text) || SIGN_OF_CODE.test(text)) return false;
	return entriesOf(text).length > 0;
}

/**
 * @param {CheckContext} context
 * @param {string} language
 */
function insertStarter(context, language) {
	const { model } = context;
	const puzzle = assumedPuzzle(context);
	const text = starterCode(language, puzzleNamed(puzzle).emptyAnswer);
	editCode(model, { text, isPaste: true });
}

/** @param {CheckContext} context */
function starters(context) {
	const { model, t } = context;
	if (model.code.value.text.trim()) return nothing;
	const buttons = STARTER_LANGUAGES.map((language) =>
		linkButton(language, () => insertStarter(context, language)),
	);
	return html`
		<p id="starters" class="row">
			<span class="hint">${t("starter")}</span>
			${buttons}
		</p>
	`;
}

/** @param {CheckContext} context */
function offerToMove({ model, t }) {
	const { text } = model.code.value;
	function moveToBoardBox() {
		// Undo brings back the code that the paste replaced.
		codeUndoControls(model).undo();
		replaceText(model, text);
		openCheck(model, "answer");
	}
	const button = linkButton(t("read_as_log"), moveToBoardBox);
	return html`<p class="offer">${t("is_log")} ${button}</p>`;
}

/**
 * Says that an edit was refused, or that the code could not be stored.
 * @param {CheckContext} context
 */
function warning({ model, t }) {
	const wasRefused = model.refusedCodeEdits.value > 0;
	const state = wasRefused ? "too_long" : model.codeSaving.value;
	if (state === "saved") return nothing;
	return optionalParagraph(
		"warning",
		t(`source_${state}`, { limit: MAX_CODE_LENGTH }),
	);
}

/**
 * @param {CheckContext} context
 * @returns {() => unknown} the notes' template
 */
export function createCodeNotes(context) {
	const isMisplaced = computed(() =>
		isBoardOrLog(context.model.code.value.text),
	);
	return function codeNotes() {
		return html`
			${starters(context)}
			${isMisplaced.value ? offerToMove(context) : nothing}
			${warning(context)}
		`;
	};
}
