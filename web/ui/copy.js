// Buttons that copy a text to the clipboard. Where the browser refuses, the
// text appears under the button, selected, for the user to copy by hand.

/** @import { Language } from "../locales/format.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { fieldOf } from "./view.js";

/** How long a button shows its tick after it has copied. */
const CONFIRMATION_MS = 2500;

/** The height of a `copyBox`, in lines. A longer text scrolls. */
const MIN_BOX_ROWS = 2;
const MAX_BOX_ROWS = 6;

/**
 * @typedef {object} CopyAttempt
 * @property {string} name the name of the button that was pressed
 * @property {string} text what that button gave
 * @property {boolean} isRefused whether the browser would not copy it
 */

/** There is one clipboard, so only the button pressed last shows a result. */
const lastAttempt = signal(/** @type {CopyAttempt | undefined} */ (undefined));
let confirmationTimer = 0;

function clearConfirmation() {
	lastAttempt.value = undefined;
}

/**
 * @param {string} name
 * @param {string} text
 */
function offerCopyByHand(name, text) {
	// Setting the signal draws the text area at once.
	lastAttempt.value = { name, text, isRefused: true };
	const area = document.querySelector(".refused");
	if (area instanceof HTMLTextAreaElement) area.select();
}

/**
 * @param {string} name
 * @param {string} text
 * @param {() => void} [onCopied]
 */
async function copy(name, text, onCopied) {
	clearTimeout(confirmationTimer);
	try {
		await navigator.clipboard.writeText(text);
		lastAttempt.value = { name, text, isRefused: false };
		confirmationTimer = window.setTimeout(clearConfirmation, CONFIRMATION_MS);
		onCopied?.();
	} catch {
		// A page served over plain http has no clipboard, for one.
		offerCopyByHand(name, text);
	}
}

/**
 * @param {Language} language
 * @param {string} text
 */
function copyByHandField(language, text) {
	const advice = say(language, "copy_by_hand");
	const area = html`<textarea class="refused" readonly .value=${text}></textarea>`;
	return html`<label class="by-hand hint">${advice}${area}</label>`;
}

/**
 * @param {Language} language
 * @param {object} options
 * @param {string} options.name what a screen reader calls the button. It also
 *   identifies the button, so it must be unique on the page
 * @param {() => string | undefined} options.text gives the text to copy, and must
 *   change nothing. It is called only on a press, and while its result is shown
 * @param {() => void} [options.onNoText] called on a press that has nothing to copy
 * @param {() => void} [options.onCopied]
 * @param {unknown} [options.face] what the button shows, if not its name
 * @param {string} [options.className]
 * @param {string} [options.id]
 */
export function copyButton(
	language,
	{ name, text, onNoText, onCopied, face = name, className = "", id },
) {
	const attempt = lastAttempt.value;
	// A result holds only while the button would still copy the same text.
	const isOwnAttempt = attempt?.name === name && attempt.text === text();
	const isCopied = isOwnAttempt && !attempt.isRefused;
	const isRefused = isOwnAttempt && attempt.isRefused;
	const confirmation = say(language, "copied");

	function onClick() {
		const textToCopy = text();
		if (textToCopy === undefined) onNoText?.();
		else void copy(name, textToCopy, onCopied);
	}

	return html`<button
			type="button"
			id=${id ?? nothing}
			class="copier ${className} ${isCopied ? "copied" : ""}"
			data-done=${confirmation}
			aria-label=${name}
			@click=${onClick}
		><span>${face}</span></button>
		<span class="unseen" role="status">${isCopied ? confirmation : ""}</span>
		${isRefused ? copyByHandField(language, attempt.text) : nothing}`;
}

/** @param {Event} event */
function selectAll(event) {
	fieldOf(event).select();
}

/**
 * A read-only text, with a button beside it that copies it.
 * @param {Language} language
 * @param {string} label
 * @param {string} text
 */
export function copyBox(language, label, text) {
	const lines = text.split("\n", MAX_BOX_ROWS);
	const face = say(language, "copy");
	const button = copyButton(language, {
		name: `${face}: ${label}`,
		face,
		text: () => text,
	});
	return html`<div class="copy">
		<textarea
			readonly
			spellcheck="false"
			aria-label=${label}
			rows=${Math.max(MIN_BOX_ROWS, lines.length)}
			.value=${text}
			@focus=${selectAll}
		></textarea>
		${button}
	</div>`;
}
