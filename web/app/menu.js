// The menu behind the "⋯" button under the box, for what is seldom needed.

/** @import { Model } from "../model/model.js" */
/** @import { Result } from "../wasm/types.js" */

import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { openCheck } from "../model/checking.js";
import { replaceText } from "../model/editing.js";
import { copyButton } from "../ui/copy.js";
import { byId } from "../ui/dom.js";
import { TEST_WRITERS, testCase } from "../ui/test-case.js";
import { linkButton, translator } from "../ui/view.js";

/**
 * A button for each programming language, which copies the board as a test.
 * @param {Model} model
 * @param {Result} result
 */
function testCaseButtons(model, { rows, answer }) {
	const title = say(model.language.value, "test_case");
	const buttons = Object.keys(TEST_WRITERS).map((languageName) =>
		copyButton(model.language.value, {
			name: `${title}: ${languageName}`,
			face: languageName,
			text: () => testCase(languageName, rows, answer),
		}),
	);
	return html`
		<h2>${title}</h2>
		<div class="row tight">${buttons}</div>
	`;
}

/**
 * @param {Model} model
 * @param {() => void} closeMenu
 */
export function menu(model, closeMenu) {
	const t = translator(model, say);
	const result = model.result.value;

	function clearBox() {
		replaceText(model, "");
		closeMenu();
		byId("board").focus();
	}

	return html`<div id="menu" class="stack">
		<div class="row">
			${linkButton(t("clear"), clearBox)}
			${linkButton(t("compare"), () => openCheck(model, "mistake"))}
		</div>
		${result ? testCaseButtons(model, result) : nothing}
	</div>`;
}
