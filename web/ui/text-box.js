// Keyboard and text helpers for the places where the user types: the board's
// box, the code editor and the paint view.

import { difference } from "../model/edit.js";

/**
 * The Latin letter of a key, in upper case. With the Korean layout on, `key` is
 * a jamo such as "ㅋ", so the letter comes from the physical key ("KeyZ").
 * @param {KeyboardEvent} event
 * @returns {string | undefined} undefined if the key has no letter
 */
export function letterOf({ key, code }) {
	if (/^[a-z]$/i.test(key)) return key.toUpperCase();
	return code.match(/^Key(.)$/)?.[1];
}

/**
 * Recognises the shortcuts of Undo (Ctrl+Z) and Redo (Ctrl+Shift+Z or Ctrl+Y).
 * Cmd stands in for Ctrl, except with Y, where it opens a Mac browser's
 * history.
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | undefined}
 */
export function undoShortcutOf(event) {
	const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
	if (!isShortcut) return undefined;

	const letter = letterOf(event);
	if (letter === "Z") return event.shiftKey ? "redo" : "undo";
	if (letter === "Y" && event.ctrlKey) return "redo";
	return undefined;
}

/**
 * Turns each line end into "\n", as a text area does with its value.
 * @param {string} text
 * @returns {string}
 */
export function withPlainLineEnds(text) {
	return text.replace(/\r\n?/g, "\n");
}

/**
 * Sets the text of a text area. The caret goes to the end of the part that
 * changed, where the browser would put it at the end of the whole text.
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
export function fillBox(box, text) {
	if (box.value === text) return;
	const { start, added } = difference(box.value, text);
	box.value = text;
	if (document.activeElement === box) {
		const caret = start + added;
		box.setSelectionRange(caret, caret);
	}
}
