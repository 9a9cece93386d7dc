// The messages under the box: errors and warnings about its text, and offers
// such as checking code that was pasted there.

/** @import { Model } from "../model/model.js" */
/** @import { Problem } from "../wasm/types.js" */

import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { checkPastedCode, openCheck } from "../model/checking.js";
import { holdsHarnessOutput } from "../model/input.js";
import { holdsSolution } from "../model/program.js";
import { leaveVisit } from "../model/visits.js";
import { linkButton, translator } from "../ui/view.js";
import { describe } from "../wasm/problems.js";
import { solveAsOtherButton } from "./answer.js";
import { selectPlace } from "./box.js";

/** @typedef {Omit<Problem, "message">} TextProblem */

/**
 * What is wrong with the box's text, if anything is.
 * @param {Model} model
 * @returns {TextProblem | undefined}
 */
export function textError(model) {
	const entry = model.entry.value;
	const input = model.input.value;
	if (entry) return entry.error;

	const { text } = input;
	if (text.trim() === "") return undefined;
	// Code, and what a harness printed, get an offer in place of an error.
	if (holdsSolution(text) || holdsHarnessOutput(text)) return undefined;
	return { code: "no_board" };
}

/**
 * @param {"error" | "warning" | "offer"} kind
 * @param {unknown} text
 * @param {unknown} [buttons]
 */
function messageItem(kind, text, buttons = nothing) {
	return html`<li class=${kind}>${text} ${buttons}</li>`;
}

/**
 * Selects the problem's place in the box, if it has one.
 * @param {Model} model
 * @param {TextProblem} problem
 */
function showPlaceButton(model, { line, column = 1, code, found }) {
	if (!line) return nothing;
	// A row of the wrong length is selected whole: `found` is its length. Any
	// other problem is at one character.
	const length = code === "ragged_row" && found ? found : 1;
	const label = say(model.language.value, "show_place");
	return linkButton(label, () => selectPlace({ line, column, length }));
}

/**
 * @param {Model} model
 * @param {TextProblem} error
 */
function errorItem(model, error) {
	const buttons = html`${showPlaceButton(model, error)} ${solveAsOtherButton(model)}`;
	return messageItem("error", describe(error, model.language.value), buttons);
}

/**
 * @param {Model} model
 * @param {TextProblem} warning
 */
function warningItem(model, warning) {
	const button = showPlaceButton(model, warning);
	return messageItem(
		"warning",
		describe(warning, model.language.value),
		button,
	);
}

/**
 * @param {Model} model
 * @returns {unknown[]}
 */
function offerItems(model) {
	const t = translator(model, say);
	const { text } = model.input.value;
	const isCheckOpen = model.view.value === "check";
	const items = [];

	if (model.hidesDraft.value) {
		const button = linkButton(t("back_to_draft"), () => leaveVisit(model));
		items.push(messageItem("offer", t("draft_kept"), button));
	}

	const isInCodeEditor = isCheckOpen && text === model.code.value.text;
	if (holdsSolution(text) && !isInCodeEditor) {
		const button = linkButton(t("check_code"), () => checkPastedCode(model));
		items.push(messageItem("offer", t("is_code"), button));
	}

	if (holdsHarnessOutput(text) && !isCheckOpen) {
		const button = linkButton(t("see_verdict"), () => openCheck(model));
		items.push(messageItem("offer", t("is_evidence"), button));
	}
	return items;
}

/**
 * @param {Model} model
 * @returns {unknown[]} an `<li>` for each message
 */
export function messageItems(model) {
	const entry = model.entry.value;
	const notice = model.notice.value;
	const saving = model.saving.value;
	const language = model.language.value;
	const error = textError(model);
	const items = [];

	if (notice) items.push(messageItem("error", notice(language)));
	items.push(...offerItems(model));
	if (error) items.push(errorItem(model, error));
	for (const warning of entry?.warnings ?? []) {
		items.push(warningItem(model, warning));
	}
	if (saving !== "saved") {
		items.push(messageItem("warning", say(language, `saving_${saving}`)));
	}
	return items;
}
