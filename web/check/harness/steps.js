// Has the judge run Java or C++: gives the code back with a harness, and reads
// what that printed there.

/** @import { UnjudgedReason } from "../wasm/checker-types.js" */
/** @import { CheckContext } from "./context.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { say } from "../locales/check.js";
import { holdsEvidence } from "../model/input.js";
import { derived, on, onChange } from "../model/signals.js";
import { problemUrl } from "../puzzles/index.js";
import { copyButton } from "../ui/copy.js";
import { fieldOf, linkButton } from "../ui/view.js";
import { answerOf } from "../wasm/reader.js";
import { announce } from "./rounds.js";

/**
 * C++ that the page has left unjudged for one of these may well run on the
 * judge.
 * @type {UnjudgedReason[]}
 */
const LIMITS_OF_THE_PAGE = [
	"no_compiler",
	"compile_timeout",
	"sandbox_failed",
	"runtime_limit",
	"missing_module",
	"load_failed",
	"too_slow",
];

/**
 * Turns each output into a verdict. It gives why the one in the harness's own
 * box is none.
 * @param {CheckContext} context
 */
function watchOutputs(context) {
	const { model, checker, solution } = context;
	/**
	 * @param {string} text
	 * @param {string} code
	 */
	const read = (text, code) =>
		text.trim() ? checker.read_harness_output(text, code) : {};
	/**
	 * @param {string} text
	 * @returns {ReturnType<typeof read>["Err"]} why it gives no verdict
	 */
	function take(text) {
		const { Ok: output, Err: why } = read(text, solution().source);
		if (!output) return why;
		const { puzzle, verdict, only_board: rows, is_of_code: isOfCode } = output;
		// With the editor empty, the harness came from the command.
		const code = isOfCode || !model.code.text ? model.code : undefined;
		announce(context, {
			puzzle,
			verdict,
			code,
			single: rows && { rows, answer: answerOf(rows, puzzle), warnings: [] },
		});
	}
	// What is there after a reload is not news, and its verdict is stored.
	onChange(() => model.output, take);
	// The board's box takes the output too.
	on(
		() => (model.view === "check" ? model.input.text : ""),
		(text) => {
			if (text === model.outputInBox || !holdsEvidence(text)) return;
			model.outputInBox = text;
			const why = take(text);
			if (why) model.notice = (language) => say(language, `unread_${why}`);
		},
	);
	return derived(() => read(model.output, "").Err);
}

/** @param {CheckContext} context */
export function createHarness(context) {
	const { model, checker, solution, t } = context;
	const fault = watchOutputs(context);
	/** @param {number} step */
	function go(step, isOfBoard = model.harness.isOfBoard) {
		model.harness = { step, isOfBoard };
		model.showResult();
	}
	onChange(
		() => model.code,
		() => model.closeHarness(),
	);
	onChange(fault, (why) => why && go(3));
	// The user is back from the judge's tab.
	addEventListener("focus", () => model.harness.step === 2 && go(3));

	/** The board on show, if it can be recorded. */
	function recordable() {
		const { result } = model;
		const fits =
			result && result.rows.join("").length <= checker.max_recorded_cells();
		return fits && result.puzzle === solution().puzzle
			? result.rows
			: undefined;
	}

	/**
	 * @param {Omit<Parameters<typeof copyButton>[1], "text">} look
	 * @param {{ isPlain?: boolean, isOfBoard?: boolean }} [kind]
	 */
	function copier(look, { isPlain = false, isOfBoard = false } = {}) {
		/** Where the code cannot take a harness, the verdict says why. */
		function text() {
			const { source, puzzle, language } = solution();
			const word = (/** @type {string} */ key) =>
				t(/** @type {Parameters<typeof t>[0]} */ (key));
			const rows = isOfBoard ? recordable() : undefined;
			const { Ok: file, Err: cause } = checker.add_harness(
				puzzle,
				language,
				source,
				word,
				isPlain,
				rows,
			);
			if (cause)
				announce(context, {
					puzzle,
					language,
					code: model.code,
					verdict: checker.unjudged(cause, ""),
				});
			return file;
		}
		function onCopied() {
			model.output = "";
			model.conclude();
			go(2, isOfBoard);
		}
		return copyButton(model.language, { ...look, text, onCopied });
	}

	/** Which of the three steps is on show, if any is. */
	function step() {
		const { checkResult, outdated, harness } = model;
		const { language } = solution();
		const verdict = outdated ? undefined : checkResult?.verdict;
		const isBeyondPage =
			checkResult?.language &&
			verdict?.verdict === "unjudged" &&
			LIMITS_OF_THE_PAGE.includes(verdict.cause);
		return (
			harness.step ||
			Number(
				language === "Java"
					? !checkResult
					: language === "C++" && !!isBeyondPage,
			)
		);
	}

	const plain = () =>
		model.harness.isOfBoard
			? nothing
			: copier(
					{ name: t("plain_harness"), className: "link" },
					{ isPlain: true },
				);

	const first = () =>
		html`<p>${t("step_copy", solution())}</p>
      <div class="row">${copier({ id: "harness-copy", name: t("copy_harness") })}${linkButton(t("have_output"), () => go(3))}</div>`;

	const second = () =>
		html`<p>${t("step_run")} <strong>${t("never_submit")}</strong></p>
      <div class="row"><button type="button" id="harness-next" @click=${() => go(3)}>${t("have_output")}</button>
        <a href=${problemUrl(solution().puzzle)} target="_blank" rel="noopener">${t("open_judge")}</a>${plain()}</div>`;

	/** Each run's output stands alone, so a paste replaces the last. */
	const third = () =>
		html`<textarea id="harness-output" rows="2" wrap="off" spellcheck="false" autocomplete="off" aria-label=${t("step_paste")} placeholder=${t("step_paste")} .value=${live(model.output)} @paste=${(/** @type {Event} */ event) => fieldOf(event).select()} @input=${(/** @type {Event} */ event) => (model.output = fieldOf(event).value)}></textarea>
      ${fault() ? html`<p id="harness-fault" class="error" role="alert">${t(`unread_${/** @type {"cut_off"} */ (fault())}`)}</p>` : nothing}
      <div class="row">${linkButton(t("step_back"), () => go(2))}${plain()}</div>`;

	return {
		button: () =>
			copier({
				id: "check-run",
				name: t("with_harness"),
				className: "primary",
			}),
		/** Stands where other languages are run on the board on show. */
		boardButton: () =>
			recordable()
				? copier(
						{ id: "check-here", name: t("record_here") },
						{ isOfBoard: true },
					)
				: nothing,
		link: () => linkButton(t("on_judge"), () => go(1), "harness-open"),
		steps() {
			const at = step();
			if (!at) return undefined;
			return html`<div id="harness" class="stack" aria-live="polite">
        <h2><span class="hint">${at} / 3</span> ${t(`step_${/** @type {1 | 2 | 3} */ (at)}`)}</h2>${[first, second, third][at - 1]()}
      </div>`;
		},
	};
}
