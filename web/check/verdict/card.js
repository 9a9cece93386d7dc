// The card above the board. It is drawn from the task's progress and the model's
// check result. From top to bottom, it has:
//
//     progress.js      how far a running check has come
//     explanation.js   the headline, and the reasons for it
//     focus.js         among those, the job that failed and its lines
//     rounds.js        how to see the program's rounds, if they are not on show
//     actions.js       links, and the fold of details
//     ../harness/      the steps of checking on the judge

/** @import { Model } from "../../model/model.js" */
/** @import { CheckResult } from "../../wasm/checker-types.js" */
/** @import { CheckContext } from "../context.js" */
/** @import { CheckTask } from "../task.js" */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { boardOf } from "../../model/check-result.js";
import { isUnjudgedFor } from "../outcomes.js";
import { toolNamed } from "../tools/names.js";
import { createActions } from "./actions.js";
import { headline, isSuccess, reasons } from "./explanation.js";
import { createProgress } from "./progress.js";
import { roundsNote } from "./rounds.js";
import "./card.css";

/**
 * The check result to explain. An outdated counterexample stays, since it helps
 * while the code is being mended. Any other outdated verdict is hidden, since it
 * may no longer be true.
 * @param {Model} model
 * @returns {CheckResult | undefined}
 */
function resultToExplain(model) {
	const checkResult = model.checkResult.value;
	const outdated = model.outdated.value;
	const isCounterexample = checkResult?.verdict.verdict === "counterexample";
	return outdated && !isCounterexample ? undefined : checkResult;
}

/**
 * The card's first line: the verdict's headline, or why that does not apply.
 * @param {CheckContext} context
 */
function status(context) {
	const { model, t } = context;
	const checkResult = model.checkResult.value;
	const outdated = model.outdated.value;
	if (!checkResult) return nothing;
	if (!outdated) return headline(context, checkResult);
	// A result with no code is from a harness that was made for other code.
	return checkResult.code ? t(`outdated_${outdated}`) : t("other_output");
}

/**
 * An outdated verdict's headline, whose place in the first line is taken.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
function earlierHeadline(context, checkResult) {
	const { model, t } = context;
	if (!model.outdated.value) return nothing;
	return html`<p>${t("earlier_verdict")} ${headline(context, checkResult)}</p>`;
}

/**
 * Without this, the verdict would seem to contradict the board under it.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
function otherBoardNote({ model, t }, checkResult) {
	if (!boardOf(checkResult) || model.showsBoardOf(checkResult)) return nothing;
	return html`<p class="warning">${t("not_this_board")}</p>`;
}

/**
 * @param {CheckContext} context
 * @param {CheckResult | undefined} checkResult
 */
function explanation(context, checkResult) {
	if (!checkResult) return nothing;
	const paragraphs = [
		earlierHeadline(context, checkResult),
		reasons(context, checkResult),
		otherBoardNote(context, checkResult),
	];
	return html`
		<div id="check-reasons" class="stack">${paragraphs}</div>
		${roundsNote(context, checkResult)}
	`;
}

/**
 * A verdict is shown beside the code. Code in an unknown language is sent to the
 * list of mistakes for its traps, so that verdict is shown there too.
 * @param {Model} model
 */
function hasVerdictToShow(model) {
	const checkResult = model.checkResult.value;
	const check = model.check.value;
	if (!checkResult) return false;
	if (check.tool === "code") return true;
	return (
		toolNamed(check.tool) === "mistake" &&
		isUnjudgedFor(checkResult.verdict, "unknown_language")
	);
}

/**
 * @param {CheckContext} context
 * @param {CheckTask} task
 * @param {() => unknown} harnessSteps gives undefined while the judge is not
 *   needed
 * @returns {() => unknown} the card's template
 */
export function createVerdictCard(context, task, harnessSteps) {
	const { model, t } = context;
	const progress = createProgress(context, task);
	const actions = createActions(context);
	const explainedResult = computed(() => resultToExplain(model));
	// The explanation has the checker read the program's prints, so it is not worked
	// out again each time that the card is drawn.
	const body = computed(() => explanation(context, explainedResult.value));

	return function verdictCard() {
		const checkResult = model.checkResult.value;
		const outdated = model.outdated.value;
		const kind = outdated ? undefined : checkResult?.verdict.verdict;
		const isRunning = task.progress.value !== undefined;
		const mayShowSteps = !isRunning && model.check.value.tool === "code";
		const steps = mayShowSteps ? harnessSteps() : undefined;

		// A card with nothing to say is hidden, but stays in the document. A screen
		// reader announces a status only if it was there before its text came.
		const isVisible =
			isRunning || steps !== undefined || hasVerdictToShow(model);
		const classes = {
			success: !!checkResult && !outdated && isSuccess(checkResult),
			counterexample: kind === "counterexample",
			unjudged: kind === "unjudged",
			unseen: !isVisible,
		};
		return html`
			<section
				id="check-finding"
				class="card ${classMap(classes)}"
				tabindex=${checkResult ? 0 : nothing}
				aria-label=${t("result")}
			>
				${progress()}
				<div
					id="check-verdict"
					role="status"
					data-verdict=${kind ?? nothing}
				>${status(context)}</div>
				${body.value}
				${actions(explainedResult.value)}
				${steps}
			</section>
		`;
	};
}
