// The ui folder holds what the page's views (watch, check and share) have in
// common. A view is a set of lit-html templates that read the model's signals.
// `mount` draws a template again whenever a signal that it read changes, and an
// event handler only changes the model. So data goes one way round:
//
//     event -> model -> template -> DOM
//
// `context.d.ts` says what a view is given and what it gives back, and
// `screen.js` keeps the player in step with the model. This file has `mount`
// and the small controls. lit-html inserts every value as text, never as HTML,
// so a user's text is safe in any of them.
//
// White space between inline elements shows on the page. That is why some
// templates break their lines inside a tag, and not between tags.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Language } from "../locales/format.js" */
/** @import { Say, Translate } from "../locales/types.js" */

import { effect, signal } from "@preact/signals-core";
import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * Draws a template into an element, now and whenever a signal that the template
 * read changes.
 * @param {HTMLElement} root
 * @param {() => unknown} template
 * @returns {() => void} stops the drawing
 */
export function mount(root, template) {
	return effect(() => {
		render(template(), root);
	});
}

/**
 * Makes the function that views call `t`: `t("undo")` is that message in
 * whichever language the page is in at the time of the call.
 * @template {Record<string, string>} Messages
 * @param {{ language: ReadonlySignal<Language> }} model
 * @param {Say<Messages>} say from one of the files in `web/locales`
 * @returns {Translate<Messages>}
 */
export function translator(model, say) {
	return (id, ...values) => say(model.language.value, id, ...values);
}

/**
 * @param {unknown} error anything that was thrown
 * @returns {string}
 */
export function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}

/**
 * The form field whose handler is running. It is typed as an input, which has
 * the properties that handlers use of a select or a text area too.
 * @param {Event} event
 * @returns {HTMLInputElement}
 */
export function fieldOf(event) {
	return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/**
 * A button that looks like a link, so that it can stand in a sentence.
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {string} [id]
 */
export function linkButton(label, onClick, id) {
	return html`<button
		type="button"
		class="link"
		id=${id ?? nothing}
		@click=${onClick}
	>${label}</button>`;
}

/**
 * A segmented control: a few radio buttons, drawn side by side as one bar.
 * @template {string} T
 * @param {string} label names the group, and must be unique on the page
 * @param {[value: T, face: unknown][]} options each with what it shows
 * @param {string} chosen the value of the option that is on
 * @param {(value: T) => unknown} onChoose
 * @param {string} [className]
 */
export function segments(
	label,
	options,
	chosen,
	onChoose,
	className = "segments",
) {
	// `live` compares with the element's own state, which a click has changed
	// even when the model did not follow.
	const radios = options.map(
		([value, face]) => html`<label><input
			type="radio"
			name=${label}
			.value=${value}
			.checked=${live(value === chosen)}
			@change=${() => onChoose(value)}
		><span>${face}</span></label>`,
	);
	return html`<fieldset class=${className} aria-label=${label}>${radios}</fieldset>`;
}

/**
 * A drop-down list.
 * @template {string} T
 * @param {string} label for screen readers
 * @param {[value: T, face: string][]} options each with the text that it shows
 * @param {string} chosen the value of the option that is selected
 * @param {(value: T) => unknown} onChoose
 */
export function select(label, options, chosen, onChoose) {
	/** @param {Event} event */
	function onChange(event) {
		onChoose(/** @type {T} */ (fieldOf(event).value));
	}

	const items = options.map(
		([value, face]) => html`<option
			value=${value}
			.selected=${live(value === chosen)}
		>${face}</option>`,
	);
	return html`<select aria-label=${label} @change=${onChange}>${items}</select>`;
}

/**
 * @param {string} label
 * @param {boolean} isChecked
 * @param {(isChecked: boolean) => unknown} onToggle
 */
export function checkbox(label, isChecked, onToggle) {
	/** @param {Event} event */
	function onChange(event) {
		onToggle(fieldOf(event).checked);
	}

	return html`<label class="field"><input
		type="checkbox"
		.checked=${live(isChecked)}
		@change=${onChange}
	>${label}</label>`;
}

/**
 * Makes the template of a `<details>` element that remembers whether it is
 * open. Call this once, outside any template.
 * @param {string} id
 * @returns {(summary: string, content: () => unknown) => unknown} calls
 *   `content` only while the element is open, since that may be costly
 */
export function createFold(id) {
	const isOpen = signal(false);

	/** @param {Event} event */
	function onToggle(event) {
		const details = /** @type {HTMLDetailsElement} */ (event.currentTarget);
		isOpen.value = details.open;
	}

	return (summary, content) => html`<details
		id=${id}
		?open=${isOpen.value}
		@toggle=${onToggle}
	>
		<summary>${summary}</summary>
		<div class="stack">${isOpen.value ? content() : nothing}</div>
	</details>`;
}

/**
 * A paragraph, or nothing if `text` is falsy. So a message that has a condition
 * is written `optionalParagraph("warning", isTooLong && t("too_long"))`.
 * @param {string} className
 * @param {unknown} text
 */
export function optionalParagraph(className, text) {
	if (!text) return nothing;
	return html`<p class=${className}>${text}</p>`;
}

/**
 * @param {object} options
 * @param {"undo" | "redo"} options.action the style sheet mirrors Redo's arrow
 * @param {string} options.label
 * @param {boolean} options.isEnabled
 * @param {() => void} options.onClick
 */
function historyButton({ action, label, isEnabled, onClick }) {
	const arrow = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path
		d="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
	/></svg>`;
	// With `disabled`, the button would lose the focus at the last step of Undo.
	return html`<button
		type="button"
		class="icon ${action}"
		title=${label}
		aria-label=${label}
		aria-disabled=${!isEnabled}
		@click=${onClick}
	>${arrow}</button>`;
}

/**
 * The pair of buttons for Undo and Redo.
 * @param {[undo: string, redo: string]} labels
 * @param {{ canUndo: boolean, canRedo: boolean, undo(): void, redo(): void }} history
 */
export function undoButtons([undoLabel, redoLabel], history) {
	const undo = historyButton({
		action: "undo",
		label: undoLabel,
		isEnabled: history.canUndo,
		onClick: () => history.undo(),
	});
	const redo = historyButton({
		action: "redo",
		label: redoLabel,
		isEnabled: history.canRedo,
		onClick: () => history.redo(),
	});
	return html`<span class="history">${undo}${redo}</span>`;
}
