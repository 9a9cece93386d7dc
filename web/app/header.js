// The page's header: a tab for each view, a line that says what the page is, and
// the button that switches language.

/** @import { Model } from "../model/model.js" */

import { html } from "lit-html";
import { say } from "../locales/page.js";

/** The paint view has no tab. It is opened from the box, and counts as watching. */
const TABS = /** @type {const} */ (["watch", "check", "share"]);

/**
 * @param {Model} model
 * @param {typeof TABS[number]} view
 */
function viewTab(model, view) {
	const currentTab = model.view.value === "paint" ? "watch" : model.view.value;
	function openView() {
		model.view.value = view;
	}
	return html`<button
		type="button"
		value=${view}
		aria-current=${view === currentTab}
		@click=${openView}
	>${say(model.language.value, view)}</button>`;
}

/** @param {Model} model */
function languageButton(model) {
	const otherLanguage = model.language.value === "ko" ? "en" : "ko";
	function switchLanguage() {
		model.language.value = otherLanguage;
	}
	return html`<button
		id="language"
		type="button"
		lang=${otherLanguage}
		@click=${switchLanguage}
	>${say(model.language.value, "other_language")}</button>`;
}

/** @param {Model} model */
export function header(model) {
	return html`
		<nav id="views">${TABS.map((view) => viewTab(model, view))}</nav>
		<p id="tagline">${say(model.language.value, "tagline")}</p>
		${languageButton(model)}
	`;
}
