// The rare things to do with a board, which are folded away under its box.

/** @import { Model } from "../model/model.js" */

import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { PUZZLES } from "../puzzles/index.js";
import { copyButton } from "../ui/copy.js";
import { byId } from "../ui/dom.js";
import { FORMS, testCase } from "../ui/test-case.js";
import { linkButton, select, speaker } from "../ui/view.js";

/**
 * @param {Model} model
 * @param {() => void} close
 */
export function menu(model, close) {
	const { result, language, input } = model;
	const t = speaker(model, say);
	function clear() {
		model.replace("");
		close();
		byId("board").focus();
	}
	const choices = [
		/** @type {const} */ ("auto"),
		...PUZZLES.map(({ name }) => name),
	];
	const readAs = select(
		t("read_as"),
		choices.map((each) => [each, t(each)]),
		input.choice,
		(choice) => model.choose(choice),
	);
	/** @param {string} form */
	const copyCase = (form) =>
		copyButton(language, {
			name: `${t("test_case")}: ${form}`,
			face: form,
			text: () => result && testCase(form, result.rows, result.answer),
		});
	return html`<div id="menu" class="stack">
    <div class="row">${linkButton(t("clear"), clear)}${linkButton(t("compare"), () => model.openCheck("mistake"))}</div>
    <label class="field">${t("read_as")}${readAs}</label>
    ${result ? html`<h2>${t("test_case")}</h2><div class="row tight">${Object.keys(FORMS).map(copyCase)}</div>` : nothing}
  </div>`;
}
