// The head of the stage: the answer, what the text says of it, and where a
// comparison comes from.

/** @import { Model } from "../model/model.js" */
/** @import { Context } from "../ui/context.js" */

import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { holdsEvidence } from "../model/input.js";
import { reportOf } from "../model/program.js";
import { puzzleNamed } from "../puzzles/index.js";
import { linkButton, speaker } from "../ui/view.js";

/**
 * A button, if the board may be another puzzle's.
 * @param {Model} model
 */
export function solveAsOther(model) {
	const { otherPuzzle, input } = model;
	const t = speaker(model, say);
	if (!otherPuzzle || input.origin === "example" || model.isPlayed)
		return nothing;
	return linkButton(t("solve_as", { puzzle: t(otherPuzzle) }), () =>
		model.solveAs(otherPuzzle),
	);
}

/** @param {Model} model */
function expectation(model) {
	const { entry, result, got } = model;
	const t = speaker(model, say);
	const expected = entry?.error ? undefined : entry?.expected;
	const isWrong = got !== undefined && got !== result?.answer;
	const verdict = expected === result?.answer ? "agrees" : "differs";
	const remarks = [];
	if (isWrong)
		remarks.push(
			t(reportOf(entry).outcome === "returned" ? "returned" : "no_answer", {
				got: JSON.stringify(got),
			}),
		);
	// A tick beside a failed test would read as a pass.
	if (expected !== undefined && !(isWrong && verdict === "agrees"))
		remarks.push(t(verdict, { expected }));
	const diagnose = () =>
		model.openCheck(holdsEvidence(model.input.text) ? "code" : "answer");
	return html`<span id="expected" class=${isWrong ? "differs" : verdict}>${remarks.join(" ")}</span>
    ${isWrong && model.view !== "check" ? linkButton(t("diagnose"), diagnose) : nothing}`;
}

/** @param {Context} context */
export function answerLine({ model, screen }) {
	const { result } = model;
	const t = speaker(model, say);
	if (screen.hidesAnswer)
		return html`<div id="result" role="status"><span class="hint">${t("answer")}</span><strong id="answer">?</strong><span class="unseen">${t("hidden")}</span></div>`;
	const answer = result ? String(result.answer) : "";
	function explain() {
		if (model.view === "paint") model.view = "watch";
		screen.goTo(screen.element.steps);
	}
	// Steps after the last round are there to explain the answer.
	const hasReason =
		result && puzzleNamed(result.puzzle).phasesAfter(result).length > 0;
	return html`<div id="result" role="status" class=${!result ? "unsolved" : model.versus ? "compared" : ""}>
    <span class="hint">${t("answer")}</span><strong id="answer" class=${answer.length > 12 ? "long" : ""}>${answer}</strong>
    ${hasReason ? linkButton(t("why"), explain) : nothing}
    <span id="reading" class="hint">${result ? t(result.puzzle) : ""}</span>
    ${expectation(model)}${result ? solveAsOther(model) : nothing}
  </div>`;
}

/** @param {Context} context */
export function comparisonLine({ model, screen }) {
	const { versus, language, view } = model;
	// The program's own play belongs to its verdict, and goes with that.
	if (!versus || view === "paint" || (view === "check" && model.showsOwnPlay))
		return nothing;
	function close() {
		model.endComparison();
		screen.focus();
	}
	return html`<p id="comparison" class="hint">${versus.note?.(language)} ${linkButton(say(language, "end_comparison"), close)}</p>`;
}
