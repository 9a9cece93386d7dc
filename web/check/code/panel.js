// The left column of the Check view, with code. From top to bottom:
//
//     bar.js, run-buttons.js   the puzzle, the language, Undo, and the main button
//     box.js, editor.js        the editor, which `walk-lines.js` ties to the player
//     sample.js                a wrong solution to try, while there is no code
//     notes.js                 starter code, offers and warnings
//     counterexamples.js       the boards that the code got wrong before

/** @import { CheckContext } from "../context.js" */
/** @import { CheckTask } from "../task.js" */

import { html } from "lit-html";
import { openCheck } from "../../model/checking.js";
import { linkButton } from "../../ui/view.js";
import { codeBar } from "./bar.js";
import { createCodeBox } from "./box.js";
import { earlierCounterexamples } from "./counterexamples.js";
import { createCodeNotes } from "./notes.js";
import { javaNotice, judgeLink, mainButton } from "./run-buttons.js";
import { sampleOffer } from "./sample.js";
import { followWalk } from "./walk-lines.js";

/**
 * @param {CheckContext} context
 * @param {CheckTask} task
 * @returns {() => unknown} the column's template
 */
export function createCodePanel(context, task) {
	const { model, t } = context;
	const editor = createCodeBox(context);
	const notes = createCodeNotes(context);
	followWalk(context, editor);

	function openTools() {
		openCheck(model, "answer");
	}

	return function codePanel() {
		return html`
			<section id="check" class="card">
				<div class="bar">
					${codeBar(context)}
					${mainButton(context, task)}
				</div>
				${javaNotice(context, task)}
				${editor.element}
				${sampleOffer(context, task)}
				${notes()}
				<div class="bar foot">
					${earlierCounterexamples(context)}
					${judgeLink(context, task)}
					${linkButton(t("without_code"), openTools, "without-code")}
				</div>
			</section>
		`;
	};
}
