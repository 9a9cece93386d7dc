// A verdict in words. Rust chooses the sentences (`verdict.wording`), so that
// the page and the command say the same. This file lays them out, and adds the
// few that only the page needs.

/** @import { Message } from "../../locales/format.js" */
/** @import { CheckResult, Counterexample, ExampleCall, Wording } from "../../wasm/checker-types.js" */
/** @import { Puzzle } from "../../wasm/types.js" */
/** @import { CheckContext } from "../context.js" */

import { html, nothing } from "lit-html";
import { render } from "../../locales/check.js";
import { say as sayOfPage } from "../../locales/page.js";
import { optionalParagraph } from "../../ui/view.js";
import { mistakeButton } from "../mistake-button.js";
import { describeEnding, isUnjudgedFor } from "../outcomes.js";
import { focusNote } from "./focus.js";

/** @typedef {Counterexample & { wording: Wording }} CounterexampleVerdict */

/**
 * Code or its output, exactly as it is. It takes the focus so that the keyboard
 * can scroll it.
 * @param {string} text
 */
export function preformatted(text) {
	return html`<pre class="output" tabindex="0">${text}</pre>`;
}

/**
 * A board as a call, such as `solution(2, 2, ["AA", "AA"])`.
 * @param {string[]} rows
 */
function callOn(rows) {
	const list = rows.map((row) => JSON.stringify(row)).join(", ");
	return `solution(${rows.length}, ${rows[0].length}, [${list}])`;
}

/**
 * @param {CheckContext} context
 * @param {Message[]} messages
 */
function renderEach({ model }, messages) {
	return messages.map((message) => render(model.language.value, message));
}

/**
 * Whether the verdict is good news. A pass is not, if the file's own call of
 * `solution` would make the code fail on the judge.
 * @param {CheckResult} checkResult
 */
export function isSuccess({ verdict }) {
	return verdict.verdict === "pass" && !verdict.example_call;
}

/**
 * The first sentence says which verdict it is, and the rest what was seen.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 */
export function headline(context, checkResult) {
	const { model, t } = context;
	const { verdict, puzzle, puzzleOfBoard, language } = checkResult;
	const wording = renderEach(context, verdict.wording.headline);
	// For a search that passes, Rust says only what was tried, and that it is no proof.
	if (isSuccess(checkResult) && !checkResult.single)
		wording.unshift(t("passed"));
	const [kind, ...sentences] = wording;

	// Rust says only that the code solves another puzzle. After a run on one
	// board, the board may be what the user should change.
	if (puzzleOfBoard) {
		sentences[0] = t("other_board", {
			board: sayOfPage(model.language.value, puzzleOfBoard),
			code: sayOfPage(model.language.value, puzzle),
		});
	}
	if (isUnjudgedFor(verdict, "unknown_language")) {
		sentences.push(t("use_traps", { language }));
	}
	const seen = sentences.join(" ");
	return html`<span class="kind">${kind}</span> <span class="seen">${seen}</span>`;
}

/**
 * The text of the error that kept the code from being judged.
 * @param {CheckContext} context
 * @param {Message | null} detail
 */
function errorDetail({ model }, detail) {
	if (!detail) return nothing;
	return preformatted(render(model.language.value, detail));
}

/**
 * Warns that the file calls `solution` itself, and that this leaves state
 * behind which makes a later call wrong.
 * @param {CheckContext} context
 * @param {ExampleCall | null} call that later call
 */
function exampleCallWarning(context, call) {
	if (!call) return nothing;
	const { t } = context;
	const expected = `${t("harness_expected")}: ${JSON.stringify(call.expected)}`;
	const got = `${t("harness_got")}: ${describeEnding(context, call)}`;
	return [
		optionalParagraph("warning", t("example_call")),
		preformatted(`${callOn(call.board)}\n${expected}, ${got}`),
	];
}

/**
 * The sentence that comes before the list of mistakes.
 * @param {CheckContext} context
 * @param {CounterexampleVerdict} verdict
 * @param {CheckResult["single"]} single
 */
function causeOf({ model, t }, verdict, single) {
	if (verdict.before) return t("second_call");
	if (single?.warnings.length) return t("not_judges");
	const { cause } = verdict.wording;
	return cause ? render(model.language.value, cause) : "";
}

/**
 * The known mistakes that the code behaves like, each with a button to play it.
 * @param {CheckContext} context
 * @param {CounterexampleVerdict} verdict
 * @param {Puzzle} puzzle
 */
function suspectList(context, verdict, puzzle) {
	const { board, suspects, wording } = verdict;
	if (suspects.length === 0) return nothing;
	const got = verdict.outcome === "hung" ? "" : verdict.got;
	const descriptions = renderEach(context, wording.mistakes);
	const items = suspects.map(({ mistake }, index) => {
		const button = mistakeButton(context, { board, puzzle, mistake, got });
		return html`<li><span>${descriptions[index]}</span> ${button}</li>`;
	});
	return html`<ul>${items}</ul>`;
}

/**
 * What stands under the headline: an error's text, or the job that failed and
 * then the likely mistakes.
 * @param {CheckContext} context
 * @param {CheckResult} checkResult
 * @returns {unknown[]}
 */
export function reasons(context, { verdict, puzzle, single }) {
	if (verdict.verdict !== "counterexample") {
		return [
			errorDetail(context, verdict.wording.detail),
			exampleCallWarning(context, verdict.example_call),
		];
	}
	// Where mistakes are named, they matter more than the sentence before them.
	const causeClass = verdict.suspects.length > 0 ? "hint" : "";
	return [
		focusNote(context, verdict.wording.focus),
		optionalParagraph(causeClass, causeOf(context, verdict, single)),
		verdict.before ? preformatted(callOn(verdict.before)) : nothing,
		suspectList(context, verdict, puzzle),
	];
}
