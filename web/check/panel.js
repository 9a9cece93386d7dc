// The check view: the code, or the ways without code, beside the verdict and
// its board.

/** @import { Context, Parts } from "../ui/context.js" */
/** @import { CheckContext } from "./context.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { createMistakes, createPrints } from "../compare/tools.js";
import { Cases } from "../model/cases.js";
import { boardOf } from "../model/check-result.js";
import { derived, on, onChange } from "../model/signals.js";
import { CLANG_MEGABYTES } from "../run/clang-files.js";
import { linkButton, remark, segments, speaker } from "../ui/view.js";
import { loadChecker } from "../wasm/checker.js";
import { createCodeBox } from "./code-box.js";
import { counterexamples, isSound } from "./counterexamples.js";
import { createGuess } from "./guess.js";
import { createHarness } from "./harness.js";
import { Job } from "./job.js";
import { showLines } from "./lines.js";
import "./panel.css";
import { say } from "../locales/check.js";
import { solutionOf } from "./solution.js";
import { createTraps } from "./traps.js";
import { createVerdict } from "./verdict.js";

/**
 * Whether the board on show has nothing to do with the check: an example, or
 * the board from before a verdict that has none.
 * @param {CheckContext} context
 */
function watchUnrelated({ model }) {
	const { checkResult, input } = model;
	const unrelated = signal(checkResult ? input : undefined);
	onChange(
		() => model.checkResult,
		() => (unrelated.value = model.input),
	);
	return () => {
		const board = model.checkResult && boardOf(model.checkResult);
		if (
			model.versus ||
			model.check.tool !== "code" ||
			(board && model.shows(board, model.checkResult.puzzle))
		)
			return false;
		return model.input === unrelated.value || model.input.origin === "example";
	};
}

/**
 * @param {Context} pageContext
 * @returns {Promise<Parts>}
 */
export async function createCheck(pageContext) {
	const { model } = pageContext;
	const checker = await loadChecker();
	const t = speaker(model, say);
	const cases = new Cases(model.stores, isSound);
	/** @type {CheckContext} */
	const context = {
		...pageContext,
		checker,
		cases,
		t,
		solution: derived(() => solutionOf(checker, model.code)),
	};
	addEventListener(
		"storage",
		({ key }) => key?.endsWith(".cases") && cases.refresh(),
	);
	// A tick holds only for the code that earned it.
	on(
		() => model.code,
		() => (cases.latest = new Map()),
	);

	const job = new Job(context);
	const harness = createHarness(context);
	const { editor, bar, notes } = createCodeBox(context);
	showLines(context, editor);
	const isUnrelated = watchUnrelated(context);
	const tools = {
		answer: createGuess(context),
		mistake: createMistakes(model, checker),
		prints: createPrints(model, checker),
		traps: createTraps(context),
	};
	const names = /** @type {(keyof typeof tools)[]} */ (Object.keys(tools));
	const isIn = (/** @type {string} */ language) =>
		!job.progress && context.solution().language === language;
	/**
	 * The download is large, so the button that starts it says so.
	 * @param {"find" | "run_here"} key
	 */
	const withSize = (key) =>
		isIn("C++") && !job.hasClang
			? t(key === "find" ? "with_download" : "with_size", {
					label: t(key),
					size: CLANG_MEGABYTES,
				})
			: t(key);

	function whyNoBoard() {
		if (!model.checkResult || job.progress) return "how_it_goes";
		return boardOf(model.checkResult) ? "other_board_shown" : "no_board_yet";
	}

	function withCode() {
		const run = html`<button type="button" id="check-run" class="primary" @click=${() => (job.progress ? job.stop() : job.start())}>${job.progress ? t("stop") : withSize("find")}</button>`;
		return html`<section id="check" class="card">
      <div class="bar">${bar()}${isIn("Java") ? harness.button() : run}</div>
      ${editor.element}${notes()}
      <div class="bar foot">${counterexamples(context)}${isIn("C++") ? harness.link() : nothing}${linkButton(t("without_code"), () => model.openCheck("answer"), "without-code")}</div>
    </section>`;
	}

	/** @param {keyof typeof tools} tool */
	const withoutCode = (tool) =>
		html`<section id="check" class="card">
      <div class="bar">${segments(
				t("without_code"),
				names.map((name) => [name, t(`tool_${name}`)]),
				tool,
				(name) => model.openCheck(name),
			)}</div>
      <div class="stack tool">${tools[tool]()}</div>
      <div class="bar foot">${linkButton(t("with_code"), () => model.openCheck(), "with-code")}</div>
    </section>`;

	return {
		tabs() {
			const { tool, showsResult } = model.check;
			/** @type {[string, string][]} */
			const tabs = [
				["work", t(tool === "code" ? "source" : "without_code")],
				["result", t("result")],
			];
			return segments(t("tabs"), tabs, tabs[Number(showsResult)][0], (tab) =>
				tab === "result" ? model.showResult() : model.openCheck(tool),
			);
		},
		panel() {
			const tool = names.find((name) => name === model.check.tool);
			return tool ? withoutCode(tool) : withCode();
		},
		boxAction() {
			if (model.check.tool !== "code") return nothing;
			if (isIn("Java")) return harness.boardButton();
			return html`<button type="button" id="check-here" aria-disabled=${!!job.progress || !model.result} @click=${() => model.result && job.start(model.result)}>${withSize("run_here")}</button>`;
		},
		verdict: createVerdict(context, job, harness.steps),
		cover: () =>
			isUnrelated() ? remark("nothing", t(whyNoBoard())) : undefined,
	};
}
