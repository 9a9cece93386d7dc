// The rules of the puzzle in full, how it is solved, and whose it is.

/** @import { Model } from "../model/model.js" */

import { html } from "lit-html";
import { say } from "../locales/page.js";
import { speaker } from "../ui/view.js";

/** @param {Model} model */
export function rules(model) {
	const [t, { puzzle }] = [speaker(model, say), model];
	return html`<ol>${/** @type {const} */ ([1, 2, 3]).map((at) => html`<li>${t(`${puzzle}_rule_${at}`)}</li>`)}</ol>
    <p>${t(`${puzzle}_method`)}</p>
    <p class="hint">${t("about")}</p>`;
}
