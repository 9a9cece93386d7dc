// The verdict's part on the job that failed: which job it is, what the board
// shows, and which lines do that job.

/** @import { Message } from "../../locales/format.js" */
/** @import { FocusWording } from "../../wasm/generated.js" */
/** @import { CheckContext } from "../context.js" */

import { html, nothing } from "lit-html";
import { render } from "../../locales/check.js";
import { openCheck, showCheckResult } from "../../model/checking.js";
import { openingOf } from "../../player/walk/opening.js";
import { linkButton } from "../../ui/view.js";

/**
 * A job's name, with a sign that a screen reader gets as words.
 * @param {CheckContext} context
 * @param {Message} name
 * @param {"sound" | "failed"} state
 */
function jobChip({ model, t }, name, state) {
	const sign = state === "sound" ? "✓" : "✕";
	return html`<span class="job ${state}">
		<span role="img" aria-label=${t(`job_${state}`)}>${sign}</span>
		${render(model.language.value, name)}
	</span>`;
}

/**
 * Goes back to where the verdict opened. On a phone, it turns to the code.
 * @param {CheckContext} context
 */
function showFocus({ model, screen }) {
	showCheckResult(model);
	openCheck(model);
	const walk = model.checkResult.value?.verdict.walk;
	if (walk?.focus?.steps) screen.goTo(openingOf(walk, 0));
}

/**
 * @param {CheckContext} context
 * @param {FocusWording | null | undefined} focus
 */
export function focusNote(context, focus) {
	if (!focus) return nothing;
	const language = context.model.language.value;
	const soundJobs = focus.sound_jobs.map((job) =>
		jobChip(context, job, "sound"),
	);
	const lines = render(language, focus.lines);
	return html`
		<div id="check-focus">
			<p class="jobs">${soundJobs}${jobChip(context, focus.failed_job, "failed")}</p>
			<p>
				${render(language, focus.symptom)}
				${render(language, focus.code)}
				${linkButton(lines, () => showFocus(context))}
			</p>
		</div>
	`;
}
