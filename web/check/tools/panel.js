// The left column of the Check view, without code. It has three tools, for those
// who cannot paste their code or would rather not:
//
//     answer    which known mistakes give the answer that my code gave?
//     mistake   what does each known mistake do, and which boards expose it?
//     prints    where do the rounds that my code printed go wrong?
//
// The last one only makes a comparison, and is in `web/compare`.

/** @import { CheckContext } from "../context.js" */
/** @import { ToolName } from "./names.js" */

import { html } from "lit-html";
import { createPrintsTool } from "../../compare/prints-tool.js";
import { openCheck } from "../../model/checking.js";
import { linkButton, segments } from "../../ui/view.js";
import { createAnswerTool } from "./answer.js";
import { createMistakesTool } from "./mistakes.js";
import { TOOL_NAMES } from "./names.js";
import "./tools.css";

/**
 * @param {CheckContext} context
 * @param {ToolName} openTool
 */
function toolTabs({ model, t }, openTool) {
	/** @type {[value: ToolName, label: string][]} */
	const tabs = TOOL_NAMES.map((name) => [name, t(`tool_${name}`)]);
	return segments(t("without_code"), tabs, openTool, (name) =>
		openCheck(model, name),
	);
}

/**
 * @param {CheckContext} context
 * @returns {(openTool: ToolName) => unknown} the column's template
 */
export function createToolsPanel(context) {
	const { model, checker, t } = context;
	/** @type {Record<ToolName, () => unknown>} */
	const templates = {
		answer: createAnswerTool(context),
		mistake: createMistakesTool(context),
		prints: createPrintsTool(model, checker),
	};

	function openCode() {
		openCheck(model, "code");
	}

	return function toolsPanel(openTool) {
		return html`
			<section id="check" class="card">
				<div class="bar">${toolTabs(context, openTool)}</div>
				<div class="stack tool">${templates[openTool]()}</div>
				<div class="bar foot">
					${linkButton(t("with_code"), openCode, "with-code")}
				</div>
			</section>
		`;
	};
}
