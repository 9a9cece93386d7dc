// The left column of the Check view, without code. It has four tools, for those
// who cannot paste their code or would rather not:
//
//     answer    which known mistakes give the answer that my code gave?
//     mistake   what does a known mistake do on this board?
//     prints    where do the rounds that my code printed go wrong?
//     traps     which boards should I add to the judge's own tests?
//
// The middle two only make comparisons, and are in `web/compare`.

/** @import { CheckContext } from "../context.js" */

import { html } from "lit-html";
import { createMistakesTool } from "../../compare/mistakes-tool.js";
import { createPrintsTool } from "../../compare/prints-tool.js";
import { linkButton, segments } from "../../ui/view.js";
import { createAnswerTool } from "./answer.js";
import { createTrapsTool } from "./traps.js";
import "./tools.css";

/** In the order of their tabs. */
const TOOL_NAMES = /** @type {const} */ ([
	"answer",
	"mistake",
	"prints",
	"traps",
]);

/** @typedef {typeof TOOL_NAMES[number]} ToolName */

/**
 * @param {string} name
 * @returns {name is ToolName}
 */
export function isToolName(name) {
	return TOOL_NAMES.some((toolName) => toolName === name);
}

/**
 * @param {CheckContext} context
 * @param {ToolName} openTool
 */
function toolTabs({ model, t }, openTool) {
	/** @type {[value: ToolName, label: string][]} */
	const tabs = TOOL_NAMES.map((name) => [name, t(`tool_${name}`)]);
	return segments(t("without_code"), tabs, openTool, (name) =>
		model.openCheck(name),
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
		mistake: createMistakesTool(model, checker),
		prints: createPrintsTool(model, checker),
		traps: createTrapsTool(context),
	};

	function openCode() {
		model.openCheck("code");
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
