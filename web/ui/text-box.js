// What every text box needs: the keys of Undo and Redo, and a way to change its
// text.

import { difference } from "../model/edit.js";

/**
 * With the Korean keyboard on, `key` is a jamo, so the letter is taken from the
 * physical key.
 * @param {KeyboardEvent} event
 */
export const letterOf = ({ key, code }) =>
	/^[a-z]$/i.test(key) ? key.toUpperCase() : code.match(/^Key(.)$/)?.[1];

/**
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | undefined}
 */
export function historyKey(event) {
	if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
	const letter = letterOf(event);
	if (letter === "Z") return event.shiftKey ? "redo" : "undo";
	return letter === "Y" && event.ctrlKey ? "redo" : undefined;
}

/**
 * As a text box holds them.
 * @param {string} text
 */
export const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");

/**
 * Leaves the caret where the text changed.
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
export function fillBox(box, text) {
	if (box.value === text) return;
	const { start, added } = difference(box.value, text);
	box.value = text;
	if (document.activeElement === box)
		box.setSelectionRange(start + added, start + added);
}
