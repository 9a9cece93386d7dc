// Checking on the judge, for Java, and for C++ that the browser cannot run. A
// harness is code that we add to a solution. It searches for a counterexample when
// the judge runs it, and prints what it found. The user takes three steps:
//
// 1. Copy the code with a harness (`copy.js`).
// 2. Run that on the judge.
// 3. Paste back what it printed, which becomes the verdict (`output.js`).
//
// This file shows those steps, in the verdict's card.

/** @import { UnjudgedReason, Unread } from "../../wasm/checker-types.js" */
/** @import { CheckContext } from "../context.js" */

import { html, nothing } from "lit-html";
import { outputBox } from "../../compare/output-box.js";
import { closeHarness } from "../../model/checking.js";
import { onChange } from "../../model/signals.js";
import { problemUrl } from "../../puzzles/index.js";
import { linkButton } from "../../ui/view.js";
import { isUnjudgedFor } from "../outcomes.js";
import { copyHarnessButton } from "./copy.js";
import { watchHarnessOutput } from "./output.js";
import { parserFailure, preloadParser } from "./parser.js";
import { goToStep, STEP } from "./position.js";
import "./steps.css";

/**
 * C++ that the page has left unjudged for one of these reasons may well run on
 * the judge.
 * @type {UnjudgedReason[]}
 */
const BROWSER_LIMITS = [
	"no_compiler",
	"compile_timeout",
	"sandbox_failed",
	"runtime_limit",
	"missing_module",
	"load_failed",
	"too_slow",
];

/**
 * Whether the first step is shown before the user asks for it.
 * @param {CheckContext} context
 */
function needsJudge({ model, solution }) {
	const checkResult = model.checkResult.value;
	const outdated = model.outdated.value;
	const { language } = solution();
	if (language === "Java") return !checkResult;
	if (language !== "C++" || !checkResult || outdated) return false;
	// A result with no language came from the judge already.
	if (!checkResult.language) return false;
	return isUnjudgedFor(checkResult.verdict, ...BROWSER_LIMITS);
}

/** @param {CheckContext} context */
function currentStep(context) {
	const { step } = context.model.harness.value;
	if (step !== STEP.none) return step;
	return needsJudge(context) ? STEP.copy : STEP.none;
}

/**
 * A plain harness cannot record, so it is no use for recording one board.
 * @param {CheckContext} context
 */
function plainHarnessButton(context) {
	const { model, t } = context;
	if (model.harness.value.isOfBoard) return nothing;
	return copyHarnessButton(context, {
		name: t("plain_harness"),
		className: "link",
		isPlain: true,
	});
}

/** @param {CheckContext} context */
function copyStep(context) {
	const { model, solution, t } = context;
	const copyButton = copyHarnessButton(context, {
		id: "harness-copy",
		name: t("copy_harness"),
	});
	return html`
		<p>${t("step_copy", { language: solution().language })}</p>
		<div class="row">
			${copyButton}
			${linkButton(t("have_output"), () => goToStep(model, STEP.paste))}
		</div>
	`;
}

/** @param {CheckContext} context */
function runStep(context) {
	const { model, solution, t } = context;
	return html`
		<p>${t("step_run")} <strong>${t("never_submit")}</strong></p>
		<div class="row">
			<button
				type="button"
				id="harness-next"
				@click=${() => goToStep(model, STEP.paste)}
			>${t("have_output")}</button>
			<a
				href=${problemUrl(solution().puzzle)}
				target="_blank"
				rel="noopener"
			>${t("open_judge")}</a>
			${plainHarnessButton(context)}
		</div>
	`;
}

/**
 * @param {CheckContext} context
 * @param {Unread | undefined} whyUnread
 */
function unreadAlert({ t }, whyUnread) {
	if (!whyUnread) return nothing;
	const message = t(`unread_${whyUnread}`);
	return html`<p id="harness-fault" class="error" role="alert">${message}</p>`;
}

/**
 * @param {CheckContext} context
 * @param {Unread | undefined} whyUnread
 */
function pasteStep(context, whyUnread) {
	const { model, t } = context;
	const box = outputBox({
		id: "harness-output",
		rows: 2,
		label: t("step_paste"),
		text: model.output.value,
		onInput(text) {
			model.output.value = text;
		},
	});
	return html`
		${box}
		${unreadAlert(context, whyUnread)}
		<div class="row">
			${linkButton(t("step_back"), () => goToStep(model, STEP.run))}
			${plainHarnessButton(context)}
		</div>
	`;
}

/**
 * @param {CheckContext} context
 * @param {1 | 2 | 3} step
 * @param {unknown} content
 */
function withHeading(context, step, content) {
	const { t } = context;
	return html`
		<div id="harness" class="stack" aria-live="polite">
			<h2><span class="hint">${step} / 3</span> ${t(`step_${step}`)}</h2>
			${content}
			${parserFailure(context)}
		</div>
	`;
}

/**
 * @param {CheckContext} context
 * @returns {() => unknown} gives the present step, or undefined while the judge is
 *   not needed
 */
export function createHarnessSteps(context) {
	const { model } = context;
	preloadParser(context);
	const whyUnread = watchHarnessOutput(context);

	// A harness that was copied is of no use for other code.
	onChange(
		() => model.code.value,
		() => closeHarness(model),
	);
	// An output can be pasted into the editor too. If it cannot be read, the last
	// step is where that is said.
	onChange(whyUnread, (reason) => {
		if (reason) goToStep(model, STEP.paste);
	});
	// The window gets the focus when the user comes back from the judge's tab.
	addEventListener("focus", () => {
		if (model.harness.value.step === STEP.run) goToStep(model, STEP.paste);
	});

	return function harnessSteps() {
		const step = currentStep(context);
		switch (step) {
			case STEP.copy:
				return withHeading(context, step, copyStep(context));
			case STEP.run:
				return withHeading(context, step, runStep(context));
			case STEP.paste:
				return withHeading(context, step, pasteStep(context, whyUnread()));
			default:
				return undefined;
		}
	};
}
