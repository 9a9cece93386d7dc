// A text field that serves one step, picture or board after another.

import { signal } from "@preact/signals-core";
import { make } from "../ui/dom.js";

/**
 * For a line that is no prose.
 * @param {string} id
 */
export const lineBox = (id) =>
	make("input", { id, type: "text", spellcheck: false, autocomplete: "off" });

export class Field {
	#isRefused = signal(false);
	#element;
	#place = "";
	#text = "";
	#isTypedIn = false;
	#hasUndoSteps = false;

	/**
	 * @param {HTMLInputElement | HTMLTextAreaElement} element
	 * @param {(text: string) => boolean} keep says whether it took the text
	 */
	constructor(element, keep) {
		this.#element = element;
		element.oninput = () => {
			this.#isTypedIn = this.#hasUndoSteps = true;
			this.#isRefused.value = !keep(element.value);
			this.#isTypedIn = false;
		};
	}

	/**
	 * Whether it holds text that was too long to keep. That text stays, so that
	 * it can be shortened.
	 */
	get isRefused() {
		return this.#isRefused.value;
	}

	/**
	 * The element, for a template. What is being typed is left as it is, since
	 * half a mark is not yet one.
	 * @param {string} place whose text it is
	 * @param {string} text
	 * @param {{ ariaLabel?: string, placeholder?: string }} [words]
	 */
	filled(place, text, words) {
		const element = this.#element;
		const isElsewhere = place !== this.#place;
		if (isElsewhere && this.#hasUndoSteps && !this.#isTypedIn) {
			// Ctrl+Z would replay the last place's typing here. A browser forgets
			// that once the field leaves the page.
			element.replaceWith(element);
			this.#hasUndoSteps = false;
		}
		if (isElsewhere || (!this.#isTypedIn && text !== this.#text)) {
			if (element.value !== text) element.value = text;
			this.#isRefused.value = false;
		}
		[this.#place, this.#text] = [place, text];
		return Object.assign(element, words);
	}
}
