// The card above the board: how far a run has come, and then its verdict, in
// the words that Rust has chosen.

/** @import { Message } from "../locales/format.js" */
/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { CheckContext } from "./context.js" */
/** @import { Job } from "./job.js" */

import { html, nothing } from "lit-html";
import { render } from "../locales/check.js";
import { say as sayOfPage } from "../locales/page.js";
import { boardOf, ownPlayOf } from "../model/check-result.js";
import { derived } from "../model/signals.js";
import { thumbnailOf } from "../player/thumbnail.js";
import { copyButton } from "../ui/copy.js";
import { reloadButton } from "../ui/lazy.js";
import { FORMS, testCase } from "../ui/test-case.js";
import { createFold, linkButton, remark } from "../ui/view.js";
import { mistakeButton, roundsOffer } from "./rounds.js";

/** @param {string} text */
const output = (text) => html`<pre class="output" tabindex="0">${text}</pre>`;

/** @param {string[]} rows */
const asCall = (rows) =>
	`solution(${rows.length}, ${rows[0].length}, ${JSON.stringify(rows).replaceAll(",", ", ")})`;

/** @param {CheckResult["verdict"]} verdict */
function mayNeedReload(verdict) {
	// A browser may never try a script again that has failed to load.
	const causes = ["site_updated", "download_failed", "sandbox_failed"];
	return verdict.verdict === "unjudged" && causes.includes(verdict.cause);
}

/**
 * @param {CheckContext} context
 * @param {Job} job
 * @param {() => unknown} harnessSteps gives nothing while the judge is not
 *   needed
 */
export function createVerdict(context, job, harnessSteps) {
	const { model, solution, t } = context;
	const fold = createFold("check-details");
	/** @param {Message[]} messages */
	const sentences = (messages) =>
		messages.map((message) => render(model.language, message)).join(" ");
	/** @param {CheckResult["puzzle"]} puzzle */
	const nameOf = (puzzle) => sayOfPage(model.language, puzzle);

	/**
	 * The first sentence says which verdict it is, and the rest what was seen.
	 * @param {CheckResult} checkResult
	 */
	function headline({ verdict, puzzle, puzzleOfBoard, language }) {
		const [first, ...rest] = verdict.wording.headline.map((message) =>
			sentences([message]),
		);
		if (puzzleOfBoard)
			rest[0] = t("other_board", {
				board: nameOf(puzzleOfBoard),
				code: nameOf(puzzle),
			});
		if (verdict.verdict === "unjudged" && verdict.cause === "unknown_language")
			rest.push(t("use_traps", { language }));
		return html`<span class="kind">${first}</span> <span class="seen">${rest.join(" ")}</span>`;
	}

	/** @param {CheckResult} checkResult */
	function reasons({ verdict, puzzle, single }) {
		const { detail, cause, mistakes } = verdict.wording;
		if (verdict.verdict !== "counterexample") {
			const call = verdict.example_call;
			const got =
				call &&
				(call.outcome === "hung"
					? t("harness_hung")
					: JSON.stringify(call.got));
			const results = `${t("harness_expected")}: ${JSON.stringify(call?.expected)}, ${t("harness_got")}: ${got}`;
			return [
				detail ? output(sentences([detail])) : nothing,
				call
					? [
							remark("warning", t("example_call")),
							output(`${asCall(call.board)}\n${results}`),
						]
					: nothing,
			];
		}
		const { board, before, suspects } = verdict;
		const got = verdict.outcome === "hung" ? "" : verdict.got;
		const items = suspects.map(
			({ mistake }, at) =>
				html`<li><span>${sentences([mistakes[at]])}</span> ${mistakeButton(context, { board, puzzle, mistake, got })}</li>`,
		);
		const lead = before
			? t("second_call")
			: single?.warnings.length
				? t("not_judges")
				: sentences(cause);
		return [
			remark(items.length > 0 ? "hint" : "", lead),
			before ? output(asCall(before)) : nothing,
			items.length > 0 ? html`<ul>${items}</ul>` : nothing,
		];
	}

	/**
	 * What few people need: how it was checked, and what the code printed.
	 * @param {CheckResult} checkResult
	 */
	function details({ verdict, puzzle, language }) {
		const variable = verdict.walk?.variable;
		const printed = verdict.verdict === "counterexample" && verdict.printed;
		return html`${printed ? html`<div id="check-printed" class="stack"><p>${t("printed")}</p>${output(printed)}</div>` : nothing}
      <p id="check-subject" class="hint">${t(language ? "checked_as" : "from_harness", { puzzle: nameOf(puzzle), language })}
        ${variable ? t("from_variable", { variable }) : ""}</p>`;
	}

	/** @param {CheckResult} checkResult */
	function actions(checkResult) {
		const { verdict, puzzle } = checkResult;
		const board = boardOf(checkResult);
		const isShown = !!board && model.shows(board, puzzle);
		const hasLeft =
			board && (!isShown || (ownPlayOf(checkResult) && !model.showsOwnPlay));
		const form = Object.hasOwn(FORMS, solution().language)
			? solution().language
			: "Python";
		// On its own, the board of a second call would pass.
		const copy =
			verdict.verdict === "counterexample" &&
			!verdict.before &&
			copyButton(model.language, {
				name: t("copy_case"),
				className: "link",
				text: () => testCase(form, verdict.board, verdict.expected),
			});
		return [
			copy || nothing,
			mayNeedReload(verdict) ? reloadButton(model.language) : nothing,
			hasLeft
				? linkButton(t(isShown ? "show_play_again" : "show_again"), () =>
						model.showCheckResult(),
					)
				: nothing,
		];
	}

	/**
	 * An old counterexample helps while the code is being mended. Any other old
	 * verdict would only mislead.
	 */
	const shown = derived(() =>
		!model.outdated || model.checkResult?.verdict.verdict === "counterexample"
			? model.checkResult
			: undefined,
	);
	const body = derived(() => {
		const checkResult = shown();
		if (!checkResult) return nothing;
		const { verdict } = checkResult;
		const blank = verdict.play?.blank;
		const hasNoWalk =
			checkResult.single && verdict.verdict === "pass" && !verdict.walk;
		return html`<div id="check-reasons" class="stack">${model.outdated ? html`<p>${t("earlier_verdict")} ${headline(checkResult)}</p>` : nothing}${reasons(checkResult)}</div>
      <p id="check-rounds" class="hint">${typeof blank === "string" ? t("own_blank", { blank }) : ""} ${hasNoWalk ? t("not_walked") : roundsOffer(context, checkResult)}</p>`;
	});

	const suspect = derived(
		() =>
			job.suspect &&
			html`<p id="check-suspect" class="row"><img alt="" src=${thumbnailOf(job.suspect)}><span>${t("seems_to_hang")}<br><code>${job.suspect.join("/").slice(0, 60)}</code></span></p>`,
	);

	return () => {
		const { checkResult, outdated } = model;
		const { progress } = job;
		const kind =
			checkResult && !outdated ? checkResult.verdict.verdict : undefined;
		const told = shown();
		const steps =
			!progress && model.check.tool === "code" ? harnessSteps() : undefined;
		const share =
			progress?.phase === "searching" || progress?.phase === "loading_clang"
				? Number(progress.boards) / Number(progress.planned)
				: undefined;
		// The status is there before it has anything to say, or a screen reader
		// would not hear of the verdict.
		return html`<section id="check-finding" class="card ${kind ?? ""} ${!progress && !steps && (!checkResult || (model.check.tool !== "code" && model.check.tool !== "traps")) ? "unseen" : ""}" tabindex=${checkResult ? 0 : nothing} aria-label=${t("result")}>
      ${progress ? html`${suspect()}<progress aria-label=${t("progress")} value=${share ?? nothing}></progress><p id="check-phase" class="hint">${t(progress.phase, progress)}</p>` : nothing}
      <div id="check-verdict" role="status" data-verdict=${kind ?? nothing}>${outdated ? t(checkResult?.code ? `outdated_${outdated}` : "other_output") : checkResult && headline(checkResult)}</div>
      ${body()}
      ${told ? html`<div class="row actions">${actions(told)}${fold(t("details"), () => details(told))}</div>` : nothing}
      ${steps}
    </section>`;
	};
}
