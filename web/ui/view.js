// What views are made of: templates of signals, and the few controls that they
// share. Users' text only ever goes in as text.

/** @import { Language } from "../locales/format.js" */
/** @import { Say, Translate } from "../locales/types.js" */

import { effect, signal } from "@preact/signals-core";
import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * Keeps an element filled from a template, which is run again whenever a signal
 * that it read changes.
 * @param {HTMLElement} root
 * @param {() => unknown} template
 */
export const mount = (root, template) =>
	effect(() => void render(template(), root));

/**
 * Binds a `say` to the page's language.
 * @template {Record<string, string>} Messages
 * @param {{ language: Language }} model
 * @param {Say<Messages>} sayIn
 * @returns {Translate<Messages>}
 */
export function speaker(model, sayIn) {
	return (id, ...values) => sayIn(model.language, id, ...values);
}

/** @param {unknown} error */
export const messageOf = (error) =>
	error instanceof Error ? error.message : String(error);

/**
 * The field that an event is of.
 * @param {Event} event
 */
export const fieldOf = (event) =>
	/** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * A button that reads as part of a sentence.
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {string} [id]
 */
export const linkButton = (label, onClick, id) =>
	html`<button type="button" class="link" id=${id ?? nothing} @click=${onClick}>${label}</button>`;

/**
 * One choice among a few, all in sight.
 * @template {string} T
 * @param {string} label
 * @param {[value: T, face: unknown][]} options
 * @param {string} chosen
 * @param {(value: T) => unknown} choose
 */
export const segments = (
	label,
	options,
	chosen,
	choose,
	className = "segments",
) =>
	html`<fieldset class=${className} aria-label=${label}>${options.map(
		([value, face]) =>
			html`<label><input type="radio" name=${label} .value=${value} .checked=${live(value === chosen)} @change=${() => choose(value)}><span>${face}</span></label>`,
	)}</fieldset>`;

/**
 * @template {string} T
 * @param {string} label
 * @param {[value: T, face: string][]} options
 * @param {string} chosen
 * @param {(value: T) => unknown} choose
 */
export const select = (label, options, chosen, choose) =>
	html`<select aria-label=${label} @change=${(/** @type {Event} */ event) => choose(/** @type {T} */ (fieldOf(event).value))}>${options.map(
		([value, face]) =>
			html`<option value=${value} .selected=${live(value === chosen)}>${face}</option>`,
	)}</select>`;

/**
 * @param {string} label
 * @param {boolean} isChecked
 * @param {(isChecked: boolean) => unknown} set
 */
export const checkbox = (label, isChecked, set) =>
	html`<label class="field"><input type="checkbox" .checked=${live(isChecked)} @change=${(/** @type {Event} */ event) => set(fieldOf(event).checked)}>${label}</label>`;

/**
 * Makes a fold whose content is worked out only while it is open.
 * @param {string} id
 */
export function createFold(id) {
	const isOpen = signal(false);
	const toggle = (/** @type {Event} */ event) => {
		isOpen.value = fieldOf(event).hasAttribute("open");
	};
	return (
		/** @type {string} */ summary,
		/** @type {() => unknown} */ content,
	) =>
		html`<details id=${id} ?open=${isOpen.value} @toggle=${toggle}><summary>${summary}</summary><div class="stack">${isOpen.value ? content() : nothing}</div></details>`;
}

/**
 * A paragraph of that class, unless there is nothing to say.
 * @param {string} className
 * @param {unknown} text
 */
export const remark = (className, text) =>
	text ? html`<p class=${className}>${text}</p>` : nothing;

/**
 * They are not `disabled`, which would drop the focus.
 * @param {[undo: string, redo: string]} labels
 * @param {{ canUndo: boolean, canRedo: boolean, undo(): void, redo(): void }} history
 */
export const undoButtons = (labels, history) =>
	html`<span class="history">${
		/** @type {const} */ (["undo", "redo"]).map(
			(action, at) =>
				html`<button type="button" class="icon ${action}" title=${labels[at]} aria-label=${labels[at]} aria-disabled=${!(at ? history.canRedo : history.canUndo)} @click=${() => history[action]()}><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"/></svg></button>`,
		)
	}</span>`;
