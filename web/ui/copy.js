// Buttons that copy a text.

/** @import { Language } from "../locales/format.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { fieldOf } from "./view.js";

const CONFIRM_MS = 2500;

/**
 * The name of the button that was pressed last, with its text if the browser
 * would not copy that.
 */
const pressed = signal(/** @type {{ name?: string, refused?: string }} */ ({}));
let timer = 0;

/**
 * @param {string} name
 * @param {string | undefined} text
 * @param {() => void} [onCopied]
 */
async function copy(name, text, onCopied) {
	if (text === undefined) return;
	clearTimeout(timer);
	try {
		await navigator.clipboard.writeText(text);
		pressed.value = { name };
		timer = window.setTimeout(() => (pressed.value = {}), CONFIRM_MS);
		onCopied?.();
	} catch {
		// A plain http page has no clipboard.
		pressed.value = { name, refused: text };
		document.querySelector(/** @type {"textarea"} */ (".refused"))?.select();
	}
}

/**
 * @param {Language} language
 * @param {object} options
 * @param {string} options.name what a screen reader calls it. No two on the
 *   page have the same
 * @param {() => string | undefined} options.text is asked for when it is
 *   pressed
 * @param {() => void} [options.onCopied]
 * @param {unknown} [options.face]
 * @param {string} [options.className]
 * @param {string} [options.id]
 */
export function copyButton(
	language,
	{ name, text, onCopied, face = name, className = "", id },
) {
	const { name: last, refused } = pressed.value;
	const isCopied = last === name && refused === undefined;
	const byHand = say(language, "copy_by_hand");
	return html`<button type="button" id=${id ?? nothing} class="copier ${className} ${isCopied ? "copied" : ""}" data-done=${say(language, "copied")} aria-label=${name} @click=${() => copy(name, text(), onCopied)}><span>${face}</span></button>
    <span class="unseen" role="status">${isCopied ? say(language, "copied") : ""}</span>
    ${last === name && !isCopied ? html`<label class="by-hand hint">${byHand}<textarea class="refused" readonly .value=${refused}></textarea></label>` : nothing}`;
}

/**
 * A text in sight, and a button that copies it.
 * @param {Language} language
 * @param {string} label
 * @param {string} text
 */
export function copyBox(language, label, text) {
	const face = say(language, "copy");
	return html`<div class="copy">
    <textarea readonly spellcheck="false" aria-label=${label} rows=${Math.max(2, text.split("\n", 6).length)} .value=${text} @focus=${(/** @type {Event} */ event) => fieldOf(event).select()}></textarea>
    ${copyButton(language, { name: `${face}: ${label}`, face, text: () => text })}
  </div>`;
}
