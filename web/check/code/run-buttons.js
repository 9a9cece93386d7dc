// The buttons that start a check. For Java, which cannot run in the browser, each
// copies the code with a harness instead.

/** @import { SourceLanguage } from "../../wasm/checker-types.js" */
/** @import { CheckContext } from "../context.js" */
/** @import { CheckTask } from "../task.js" */

import { html, nothing } from "lit-html";
import { CLANG_MEGABYTES } from "../../run/clang-files.js";
import { linkButton } from "../../ui/view.js";
import { copyHarnessButton, recordableRows } from "../harness/copy.js";
import { parserFailure } from "../harness/parser.js";
import { goToStep, STEP } from "../harness/position.js";
import { ignoreRepeatedEnter, isRepeatedClick } from "./single-press.js";

/**
 * The language that the buttons are for. There is none during a check, so that
 * Stop stays in place even if other code is pasted meanwhile.
 * @param {CheckContext} context
 * @param {CheckTask} task
 * @returns {SourceLanguage | undefined}
 */
function idleLanguage({ solution }, task) {
	return task.progress.value ? undefined : solution().language;
}

/**
 * The C++ compiler is large, so a button that would download it says so.
 * @param {CheckContext} context
 * @param {CheckTask} task
 */
function wouldDownloadClang(context, task) {
	return idleLanguage(context, task) === "C++" && !task.hasClang.value;
}

/**
 * @param {CheckContext} context
 * @param {CheckTask} task
 */
function mainButtonLabel(context, task) {
	const { t } = context;
	if (task.progress.value) return t("stop");
	if (!wouldDownloadClang(context, task)) return t("find");
	return t("with_download", { label: t("find"), size: CLANG_MEGABYTES });
}

/**
 * Starts the search for a counterexample, or stops the check that is running.
 * @param {CheckContext} context
 * @param {CheckTask} task
 */
export function mainButton(context, task) {
	if (idleLanguage(context, task) === "Java") {
		return copyHarnessButton(context, {
			id: "check-run",
			name: context.t("with_harness"),
			className: "primary",
		});
	}

	/** @param {MouseEvent} event */
	function startOrStop(event) {
		if (isRepeatedClick(event)) return;
		if (task.progress.value) task.stop();
		else void task.start();
	}
	return html`
		<button
			type="button"
			id="check-run"
			class="primary"
			@click=${startOrStop}
			@keydown=${ignoreRepeatedEnter}
		>${mainButtonLabel(context, task)}</button>
	`;
}

/**
 * Says why the main button copies Java code, and does not run it.
 * @param {CheckContext} context
 * @param {CheckTask} task
 */
export function javaNotice(context, task) {
	if (idleLanguage(context, task) !== "Java") return nothing;
	return html`
		<p id="java-notice" class="offer">${context.t("java_on_judge")}</p>
		${parserFailure(context)}
	`;
}

/**
 * @param {CheckContext} context
 * @param {CheckTask} task
 */
function runHereLabel(context, task) {
	const { t } = context;
	if (!wouldDownloadClang(context, task)) return t("run_here");
	return t("with_size", { label: t("run_here"), size: CLANG_MEGABYTES });
}

/**
 * Runs the code on the board on show. It stands beside the board's box.
 * @param {CheckContext} context
 * @param {CheckTask} task
 */
export function runHereButton(context, task) {
	const { model, t } = context;
	if (idleLanguage(context, task) === "Java") {
		if (!recordableRows(context)) return nothing;
		return copyHarnessButton(context, {
			id: "check-here",
			name: t("record_here"),
			isOfBoard: true,
		});
	}

	function runHere() {
		if (model.result.value) void task.start(model.result.value);
	}
	const isDisabled = task.progress.value !== undefined || !model.result.value;
	return html`
		<button
			type="button"
			id="check-here"
			aria-disabled=${isDisabled}
			@click=${runHere}
		>${runHereLabel(context, task)}</button>
	`;
}

/**
 * C++ can be checked on the judge too, which needs no download.
 * @param {CheckContext} context
 * @param {CheckTask} task
 */
export function judgeLink(context, task) {
	const { model, t } = context;
	if (idleLanguage(context, task) !== "C++") return nothing;
	const openSteps = () => goToStep(model, STEP.copy);
	return linkButton(t("on_judge"), openSteps, "harness-open");
}
