// The bar above the player while code is the subject. It has a tab for the user's
// own code, and one for the method in each of its languages.

/** @import { Model } from "../model/model.js" */
/** @import { ListingLanguage } from "../puzzles/types.js" */
/** @import { Method } from "./method.js" */

import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { answerGivenIn } from "../model/check-result.js";
import { openCheck } from "../model/checking.js";
import { LISTING_LANGUAGES } from "../model/link.js";
import { chooseSubject, PROGRAM } from "../model/subject.js";
import { copyButton } from "../ui/copy.js";
import { otherAnswerWarning } from "../ui/method-warning.js";
import {
	linkButton,
	optionalParagraph,
	segments,
	translator,
} from "../ui/view.js";
import { rightBoardButton } from "./answer.js";
import "./code-bar.css";

const OWN_CODE = "mine";

/** @param {Model} model */
function tabs(model) {
	const t = translator(model, say);
	/** @type {[value: ListingLanguage | typeof OWN_CODE, label: string][]} */
	const options = [[OWN_CODE, t("my_code")]];
	for (const language of LISTING_LANGUAGES) options.push([language, language]);

	/** @param {ListingLanguage | typeof OWN_CODE} tab */
	function choose(tab) {
		if (tab === OWN_CODE) chooseSubject(model, PROGRAM);
		else chooseSubject(model, { kind: "method", language: tab });
	}
	const chosen = model.method.value ?? OWN_CODE;
	return segments(t("which_code"), options, chosen, choose);
}

/**
 * @param {Model} model
 * @param {Method} method
 */
function methodTools(model, method) {
	const t = translator(model, say);
	const walk = method.walk.value;
	const failure = method.failure.value;
	const copyCodeButton = copyButton(model.language.value, {
		name: t("method_copy_code"),
		className: "link",
		text: () => method.walk.value?.code,
	});

	return html`
		${copyCodeButton}
		${optionalParagraph("error", failure && t("method_failed", { cause: failure }))}
		${otherAnswerWarning(model, walk)}
	`;
}

/**
 * Says that the run on show is wrong, unless the right board beside it does.
 * @param {Model} model
 */
function wrongAnswerNote(model) {
	const t = translator(model, say);
	const verdict = model.programRun.value?.verdict;
	if (verdict?.verdict !== "counterexample" || model.versus.value)
		return nothing;
	const got = answerGivenIn(verdict);
	const hasReturned = got !== "threw" && got !== "hung";
	const text = hasReturned ? t("returned", { got }) : t("my_code_no_answer");
	return html`<b class="differs">${text}</b>`;
}

/** @param {Model} model */
function ownCodeTools(model) {
	if (!model.code.value.text) return nothing;
	const label = say(model.language.value, "edit_code");
	return html`
		${linkButton(label, () => openCheck(model), "edit-code")}
		${rightBoardButton(model)}
		${wrongAnswerNote(model)}
	`;
}

/**
 * @param {Model} model
 * @param {Method} method
 */
export function codeBar(model, method) {
	const isProgram = model.isProgram.value;
	if (!isProgram && !model.method.value) return nothing;
	return html`<div id="method" class="row">
		${tabs(model)}
		${isProgram ? ownCodeTools(model) : methodTools(model, method)}
	</div>`;
}
