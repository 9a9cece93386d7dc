// Offers a wrong solution to try, so that a newcomer can see a check at work
// before pasting any code.

/** @import { CheckContext } from "../context.js" */
/** @import { CheckTask } from "../task.js" */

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
 * @param {CheckTask} task
 */
function checkSample(context, task) {
	const { model } = context;
	const puzzle = assumedPuzzle(context);
	const text = SAMPLES[`../../puzzles/${puzzle}/wrong-sample.js`];
	// The user may have chosen another language while the editor was empty.
	if (model.code.value.language !== "auto")
		describeCode(model, { language: "auto" });
	editCode(model, { text, isPaste: true });
	void task.start();
}

/**
 * The offer is made only while the editor is empty, so it never replaces code.
 * @param {CheckContext} context
 * @param {CheckTask} task
 */
export function sampleOffer(context, task) {
	const { model, t } = context;
	if (model.code.value.text.trim() || task.progress.value) return nothing;
	return html`
		<p class="row">
			<span class="hint">${t("no_code_yet")}</span>
			<button
				type="button"
				id="try-sample"
				@click=${() => checkSample(context, task)}
			>${t("try_sample")}</button>
		</p>
	`;
}
