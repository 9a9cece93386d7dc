// The lines above the player: the answer, how it compares with what the pasted
// text expects, and where a comparison comes from.

/** @import { Model } from "../model/model.js" */
/** @import { Context } from "../ui/context.js" */
/** @import { Result } from "../wasm/types.js" */

import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { openCheck } from "../model/checking.js";
import { solveAs } from "../model/editing.js";
import { holdsHarnessOutput } from "../model/input.js";
import { reportOf } from "../model/program.js";
import { chooseSubject, endComparison } from "../model/subject.js";
import { puzzleNamed } from "../puzzles/index.js";
import { linkButton, translator } from "../ui/view.js";

/** In characters. A longer answer is set in smaller type. */
const MAX_SHORT_ANSWER_LENGTH = 12;

/**
 * Offers to solve the board as the other puzzle, if it may be meant for that.
 * @param {Model} model
 */
export function solveAsOtherButton(model) {
	const t = translator(model, say);
	const otherPuzzle = model.otherPuzzle.value;
	if (!otherPuzzle || model.isExample.value || model.isGame.value)
		return nothing;

	const label = t("solve_as", { puzzle: t(otherPuzzle) });
	return linkButton(label, () => solveAs(model, otherPuzzle));
}

/**
 * Opens the check view, to look for the cause of a failed test.
 * @param {Model} model
 */
function diagnoseButton(model) {
	if (model.view.value === "check") return nothing;

	function diagnose() {
		// A harness's output holds a verdict on the code. A plain log holds only
		// the wrong answer.
		const tool = holdsHarnessOutput(model.input.value.text) ? "code" : "answer";
		openCheck(model, tool);
	}
	return linkButton(say(model.language.value, "diagnose"), diagnose);
}

/**
 * A judge's log says which answer was expected, and what the user's code gave.
 * This holds both against our answer. It is empty for a bare board.
 * @param {Model} model
 */
function testOutcome(model) {
	const t = translator(model, say);
	const entry = model.entry.value;
	const result = model.result.value;
	const got = model.got.value;
	const expected = entry?.error ? undefined : entry?.expected;
	const isCodeWrong = got !== undefined && got !== result?.answer;
	const isAsExpected = expected === result?.answer;

	const sentences = [];
	if (isCodeWrong) {
		const hasReturned = reportOf(entry).outcome === "returned";
		const messageId = hasReturned ? "returned" : "no_answer";
		sentences.push(t(messageId, { got: JSON.stringify(got) }));
	}
	if (expected !== undefined) {
		if (!isAsExpected) {
			sentences.push(t("differs", { expected }));
		} else if (!isCodeWrong) {
			// This sentence has a tick, which beside a failed test would read as a
			// pass.
			sentences.push(t("agrees", { expected }));
		}
	}

	const className = isAsExpected && !isCodeWrong ? "agrees" : "differs";
	return html`<span id="expected" class=${className}>${sentences.join(" ")}</span>
		${isCodeWrong ? diagnoseButton(model) : nothing}`;
}

/**
 * Goes to the last step, if the puzzle has steps after its last round. Those
 * are there to explain the answer, such as why it is IMPOSSIBLE.
 * @param {Context} context
 * @param {Result} result
 */
function whyButton({ model, screen }, result) {
	const explainingPhases = puzzleNamed(result.puzzle).phasesAfter(result);
	if (explainingPhases.length === 0) return nothing;

	function showExplanation() {
		if (model.view.value === "paint") model.view.value = "watch";
		screen.goTo(screen.element.steps);
	}
	return linkButton(say(model.language.value, "why"), showExplanation);
}

/**
 * Stands in for the answer while the user works it out in a game.
 * @param {Model} model
 */
function hiddenAnswerLine(model) {
	const t = translator(model, say);
	return html`<div id="result" role="status">
		<span class="hint">${t("answer")}</span>
		<strong id="answer">?</strong>
		<span class="unseen">${t("hidden")}</span>
	</div>`;
}

/**
 * The class by which the style sheet hides the answer line in some views.
 * @param {Model} model
 */
function answerLineClass(model) {
	if (!model.result.value) return "unsolved";
	return model.versus.value ? "compared" : "";
}

/**
 * The line is there even without a board, so that screen readers are already
 * watching it when an answer comes.
 * @param {Context} context
 */
export function answerLine(context) {
	const { model, screen } = context;
	if (screen.hidesAnswer) return hiddenAnswerLine(model);

	const t = translator(model, say);
	const result = model.result.value;
	const answer = result ? String(result.answer) : "";
	const isLong = answer.length > MAX_SHORT_ANSWER_LENGTH;
	return html`<div id="result" role="status" class=${answerLineClass(model)}>
		<span class="hint">${t("answer")}</span>
		<strong id="answer" class=${isLong ? "long" : ""}>${answer}</strong>
		${result ? whyButton(context, result) : nothing}
		<span id="reading" class="hint">${result ? t(result.puzzle) : ""}</span>
		${testOutcome(model)}
		${result ? solveAsOtherButton(model) : nothing}
	</div>`;
}

/**
 * Shows or hides the right board beside the user's code, where the two differ.
 * @param {Model} model
 */
export function rightBoardButton(model) {
	if (!model.programWalk.value || !model.wrongPlay.value) return nothing;
	const isShown = model.versus.value !== undefined;
	const messageId = isShown ? "hide_right_board" : "show_right_board";
	const toggle = () =>
		chooseSubject(model, { kind: "program", isAlone: isShown });
	return linkButton(
		say(model.language.value, messageId),
		toggle,
		"right-board",
	);
}

/**
 * Says where the comparison on show comes from, and offers to end it.
 * @param {Context} context
 */
export function comparisonLine({ model, screen }) {
	if (model.view.value === "paint") return nothing;
	const comparison = model.comparison.value;
	if (!comparison) {
		// The Watch view has this button in its bar of code.
		return model.view.value === "watch" ? nothing : rightBoardButton(model);
	}

	function end() {
		endComparison(model);
		screen.focus();
	}
	const language = model.language.value;
	const note = comparison.note?.(language);
	const endButton = linkButton(say(language, "end_comparison"), end);
	return html`<p id="comparison" class="hint">${note} ${endButton}</p>`;
}
