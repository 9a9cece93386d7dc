// The Check view, which finds where the user's own solution goes wrong. This
// file makes its parts and hands them to the page.
//
//     code -> task.js -> runs.js -> the checker (Rust) -> CheckResult -> present.js
//     code -> harness/ -> the judge -> pasted output  -> CheckResult -> present.js
//
// Python, JavaScript and C++ take the first route, and run in the browser. Java
// takes the second, as can C++. `presentCheckResult` stores the result in the model, and
// all that is on screen is drawn from there.
//
//     code/      the left column with code: the editor and what is round it
//     tools/     the left column without code: three other ways to find a mistake
//     verdict/   the card above the board
//     harness/   the three steps of checking on the judge

/** @import { Context, Parts } from "../ui/context.js" */
/** @import { CheckContext } from "./context.js" */

import { computed } from "@preact/signals-core";
import { nothing } from "lit-html";
import { say } from "../locales/check.js";
import { Cases } from "../model/cases.js";
import { openCheck, showResult } from "../model/checking.js";
import { on } from "../model/signals.js";
import { segments, translator } from "../ui/view.js";
import { loadChecker } from "../wasm/checker.js";
import { isValidCase } from "./code/counterexamples.js";
import { createCodePanel } from "./code/panel.js";
import { runHereButton } from "./code/run-buttons.js";
import { createCover } from "./cover.js";
import { createHarnessSteps } from "./harness/steps.js";
import { solutionOf } from "./solution.js";
import { CheckTask } from "./task.js";
import { toolNamed } from "./tools/names.js";
import { createToolsPanel } from "./tools/panel.js";
import { createVerdictCard } from "./verdict/card.js";
import "./panel.css";

/**
 * The earlier counterexamples, kept in step with other tabs and with the code.
 * @param {Context} context
 */
function createCases({ model }) {
	const cases = new Cases(model.stores, isValidCase);
	addEventListener("storage", ({ key }) => cases.record.refresh(key));
	on(
		() => model.code.value,
		() => cases.forgetLatest(),
	);
	return cases;
}

/**
 * A phone has room for only one column, and these tabs choose which.
 * @param {CheckContext} context
 */
function phoneTabs({ model, t }) {
	const { tool, showsResult } = model.check.value;
	/** @type {[value: string, label: string][]} */
	const tabs = [
		["work", t(tool === "code" ? "source" : "without_code")],
		["result", t("result")],
	];
	/** @param {string} tab */
	function choose(tab) {
		if (tab === "result") showResult(model);
		else openCheck(model, tool);
	}
	return segments(t("tabs"), tabs, showsResult ? "result" : "work", choose);
}

/**
 * @param {Context} pageContext
 * @returns {Promise<Parts>}
 */
export async function createCheck(pageContext) {
	const { model } = pageContext;
	const checker = await loadChecker();
	const solution = computed(() => solutionOf(checker, model.code.value));
	/** @type {CheckContext} */
	const context = {
		...pageContext,
		checker,
		cases: createCases(pageContext),
		solution: () => solution.value,
		t: translator(model, say),
	};

	const task = new CheckTask(context);
	const harnessSteps = createHarnessSteps(context);
	const codePanel = createCodePanel(context, task);
	const cover = createCover(context, task);
	const toolsPanel = createToolsPanel(context);
	const verdictCard = createVerdictCard(context, task, harnessSteps);

	return {
		tabs: () => phoneTabs(context),
		panel() {
			const tool = toolNamed(model.check.value.tool);
			return tool ? toolsPanel(tool) : codePanel();
		},
		boxAction() {
			if (model.check.value.tool !== "code") return nothing;
			return runHereButton(context, task);
		},
		verdict: verdictCard,
		cover,
	};
}
