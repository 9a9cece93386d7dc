// The errors, warnings and offers under the box.

/** @import { Model } from "../model/model.js" */
/** @import { Problem } from "../wasm/types.js" */

import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { holdsEvidence } from "../model/input.js";
import { holdsSolution } from "../model/program.js";
import { linkButton, speaker } from "../ui/view.js";
import { describe } from "../wasm/problems.js";
import { solveAsOther } from "./answer.js";
import { selectPlace } from "./box.js";

/**
 * What is wrong with the text, if anything is.
 * @param {Model} model
 */
export function errorIn({ entry, input: { text } }) {
	const hasNoBoard =
		!entry &&
		text.trim() !== "" &&
		!holdsSolution(text) &&
		!holdsEvidence(text);
	return hasNoBoard
		? /** @type {const} */ ({ code: "no_board" })
		: entry?.error;
}

/** @param {Model} model */
export function messages(model) {
	const { entry, input, notice, saving, language, view } = model;
	const t = speaker(model, say);
	/**
	 * @param {string} className
	 * @param {unknown} text
	 * @param {unknown[]} buttons
	 */
	const item = (className, text, ...buttons) =>
		html`<li class=${className}>${text} ${buttons}</li>`;

	/**
	 * @param {string} className
	 * @param {Omit<Problem, "message">} problem
	 * @param {unknown[]} offers
	 */
	function problemItem(className, problem, ...offers) {
		const { line, column = 1, code, found } = problem;
		const length = (code === "ragged_row" && found) || 1;
		const place = line
			? linkButton(t("show_place"), () => selectPlace({ line, column, length }))
			: nothing;
		return item(className, describe(problem, language), place, " ", ...offers);
	}

	const error = errorIn(model);
	const isCode =
		holdsSolution(input.text) &&
		(view !== "check" || input.text !== model.code.text);
	const isEvidence = holdsEvidence(input.text) && view !== "check";
	return [
		notice && item("error", notice(language)),
		model.hidesDraft &&
			item(
				"offer",
				t("draft_kept"),
				linkButton(t("back_to_draft"), () => model.showDraft()),
			),
		isCode &&
			item(
				"offer",
				t("is_code"),
				linkButton(t("check_code"), () => model.checkPastedCode()),
			),
		isEvidence &&
			item(
				"offer",
				t("is_evidence"),
				linkButton(t("see_verdict"), () => model.openCheck()),
			),
		error && problemItem("error", error, solveAsOther(model)),
		entry?.warnings.map((warning) => problemItem("warning", warning)),
		saving !== "saved" && item("warning", t(`saving_${saving}`)),
	].filter(Boolean);
}
