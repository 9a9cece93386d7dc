// Offers a wrong solution to try, so that a newcomer can see a check at work
// before pasting any code.

/** @import { CheckContext } from "../context.js" */
/** @import { Job } from "../job.js" */

import { html, nothing } from "lit-html";
import { describeCode, editCode } from "../../model/checking.js";
import { assumedPuzzle } from "./bar.js";

/**
 * The text of each puzzle's sample, by path. They are in JavaScript, which runs
 * with no large download.
 * @type {Record<string, string>}
 */
const SAMPLES = import.meta.glob("../../puzzles/*/wrong-sample.js", {
	query: "?raw",
	import: "default",
	eager: true,
});

/**
 * @param {CheckContext} context
 * @param {Job} job
 */
function checkSample(context, job) {
	const { model } = context;
	const puzzle = assumedPuzzle(context);
	const text = SAMPLES[`../../puzzles/${puzzle}/wrong-sample.js`];
	// The user may have chosen another language while the editor was empty.
	if (model.code.value.language !== "auto")
		describeCode(model, { language: "auto" });
	editCode(model, { text, isPaste: true });
	void job.start();
}

/**
 * The offer is made only while the editor is empty, so it never replaces code.
 * @param {CheckContext} context
 * @param {Job} job
 */
export function sampleOffer(context, job) {
	const { model, t } = context;
	if (model.code.value.text.trim() || job.progress.value) return nothing;
	return html`
		<p class="row">
			<span class="hint">${t("no_code_yet")}</span>
			<button
				type="button"
				id="try-sample"
				@click=${() => checkSample(context, job)}
			>${t("try_sample")}</button>
		</p>
	`;
}
