// A box into which the user pastes what a program printed.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { fieldOf } from "../ui/view.js";

/**
 * Each run's output stands alone, so a paste replaces all that is in the box.
 * @param {Event} event
 */
function selectAllBeforePaste(event) {
	fieldOf(event).select();
}

/**
 * @param {object} options
 * @param {string} options.id
 * @param {number} options.rows its height, in lines
 * @param {string} options.label is also shown while the box is empty
 * @param {string} options.text
 * @param {(text: string) => void} options.onInput
 */
export function outputBox({ id, rows, label, text, onInput }) {
	/** @param {Event} event */
	function handleInput(event) {
		onInput(fieldOf(event).value);
	}
	return html`
		<textarea
			id=${id}
			rows=${rows}
			wrap="off"
			spellcheck="false"
			autocomplete="off"
			aria-label=${label}
			placeholder=${label}
			.value=${live(text)}
			@paste=${selectAllBeforePaste}
			@input=${handleInput}
		></textarea>
	`;
}
