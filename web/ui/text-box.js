// Ties a text box to the model, whose history takes the place of the browser's. The browser's knows nothing
// of text that the page put there, and would undo an old edit into it.

/** @import { Edit } from "../model/edit.js" */

import { difference } from "../model/edit.js";

/** With the Korean keyboard on, `key` is a jamo, so the letter is taken from the physical key. @param {KeyboardEvent} event */
export const letterOf = ({ key, code }) => (/^[a-z]$/i.test(key) ? key.toUpperCase() : code.match(/^Key(.)$/)?.[1]);

/** @param {KeyboardEvent} event @returns {"undo" | "redo" | undefined} */
export function historyKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = letterOf(event);
  if (letter === "Z") return event.shiftKey ? "redo" : "undo";
  return letter === "Y" && event.ctrlKey ? "redo" : undefined;
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {{ edit(edit: Edit): void, undo(): void, redo(): void }} owner
 * @param {() => boolean} [yieldsToPaste] whether a paste replaces all that the box holds
 */
export function bindBox(box, owner, yieldsToPaste) {
  box.onkeydown = (event) => {
    const action = historyKey(event);
    if (!action) return;
    event.preventDefault();
    owner[action]();
  };
  box.onbeforeinput = (event) => {
    const { inputType } = event;
    const text = event.data ?? event.dataTransfer?.getData("text") ?? "";
    // A phone's keyboard offers the clipboard as if it were typed.
    const isPaste = /^insertFrom(Paste|Drop)/.test(inputType) || (inputType === "insertText" && /[\n/,]./.test(text));
    const swapsTiles = text.length === box.selectionEnd - box.selectionStart;
    if (inputType.startsWith("history")) {
      owner[inputType === "historyUndo" ? "undo" : "redo"]();
    } else if (isPaste && text && !swapsTiles && yieldsToPaste?.()) {
      owner.edit({ text: text.replace(/\r\n?/g, "\n"), isPaste });
    } else if (isPaste && inputType === "insertText") {
      // The browser would report it line by line.
      box.setRangeText(text.replace(/\r\n?/g, "\n"), box.selectionStart, box.selectionEnd, "end");
      owner.edit({ text: box.value, isPaste });
    } else {
      return;
    }
    event.preventDefault();
  };
  box.oninput = (event) => {
    const { inputType = "", isComposing } = /** @type {InputEvent} */ (event);
    owner.edit({ text: box.value, isPaste: /^insertFrom(Paste|Drop)/.test(inputType), isComposing });
  };
}

/** Leaves the caret where the text changed. @param {HTMLTextAreaElement} box @param {string} text */
export function fillBox(box, text) {
  if (box.value === text) return;
  const { start, added } = difference(box.value, text);
  box.value = text;
  if (document.activeElement === box) box.setSelectionRange(start + added, start + added);
}
