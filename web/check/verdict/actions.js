// The row at the foot of a verdict: its links, and a fold with what few people
// need.

/** @import { CheckResult, UnjudgedReason } from "../../wasm/checker-types.js" */
/** @import { CheckContext } from "../context.js" */

import { html, nothing } from "lit-html";
import { say as sayOfPage } from "../../locales/page.js";
import { boardOf, ownPlayOf } from "../../model/check-result.js";
import { showCheckResult } from "../../model/checking.js";
import { copyButton } from "../../ui/copy.js";
import { reloadButton } from "../../ui/lazy.js";
import { TEST_WRITERS, testCase } from "../../ui/test-case.js";
import { createFold, linkButton } from "../../ui/view.js";
import { isUnjudgedFor } from "../outcomes.js";
import { preformatted } from "./explanation.js";

/**
 * Running again may not help after these, since a browser may never fetch a
 * script a second time once it has failed to load.
 * @type {UnjudgedReason[]}
 */
const REASONS_TO_RELOAD = ["site_updated", "download_failed", "sandbox_failed"];

/**
 * Copies the counterexample as a line of code that tests it.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
function copyTestButton({ model, solution, t }, { verdict }) {
	if (verdict.verdict !== "counterexample") return nothing;
	// A board that fails only on a second call would pass such a test.
	if (verdict.before) return nothing;
	const { language } = solution();
	const testLanguage = Object.hasOwn(TEST_WRITERS, language)
		? language
		: "Python";
	return copyButton(model.language.value, {
		name: t("copy_case"),
		className: "link",
		text: () => testCase(testLanguage, verdict.board, verdict.expected),
	});
}

/**
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
function reloadOffer({ model }, { verdict }) {
	if (!isUnjudgedFor(verdict, ...REASONS_TO_RELOAD)) return nothing;
	return reloadButton(model.language.value);
}

/**
 * Brings back the verdict's board, or the program's own play, once the user has
 * moved on to another.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
function showAgainButton({ model, t }, checkResult) {
	const board = boardOf(checkResult);
	if (!board) return nothing;
	const showAgain = () => showCheckResult(model);
	if (!model.shows(board)) {
		return linkButton(t("show_again"), showAgain);
	}
	if (ownPlayOf(checkResult) && !model.isProgram.value) {
		return linkButton(t("show_play_again"), showAgain);
	}
	return nothing;
}

/**
 * What the code printed on its counterexample.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
function printedOutput({ t }, { verdict }) {
	if (verdict.verdict !== "counterexample" || !verdict.printed) return nothing;
	return html`
		<div id="check-printed" class="stack">
			<p>${t("printed")}</p>
			${preformatted(verdict.printed)}
		</div>
	`;
}

/**
 * The puzzle and the language that the code was checked as, and the variable
 * that was taken for its board.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
function howChecked({ model, t }, { verdict, puzzle, language }) {
	const puzzleName = sayOfPage(model.language.value, puzzle);
	const subject = language
		? t("checked_as", { puzzle: puzzleName, language })
		: t("from_harness", { puzzle: puzzleName });
	const variable = verdict.walk?.variable;
	const variableNote = variable ? t("from_variable", { variable }) : "";
	return html`<p id="check-subject" class="hint">${subject} ${variableNote}</p>`;
}

/**
 * @param {CheckContext} context
 * @returns {(checkResult: CheckResult | undefined) => unknown} the row's
 *   template
 */
export function createActions(context) {
	const fold = createFold("check-details");

	return function actions(checkResult) {
		if (!checkResult) return nothing;
		const details = () => html`
			${printedOutput(context, checkResult)}
			${howChecked(context, checkResult)}
		`;
		return html`
			<div class="row actions">
				${copyTestButton(context, checkResult)}
				${reloadOffer(context, checkResult)}
				${showAgainButton(context, checkResult)}
				${fold(context.t("details"), details)}
			</div>
		`;
	};
}
