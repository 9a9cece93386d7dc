// Passes typing, pasting, Undo and Redo on to the model. Pasting and Undo also
// work while the focus is outside the box, unless it is in another text field.
//
// Undo is the model's and not the browser's, because the browser's knows
// nothing of painting, of opened files or of captions.

/** @import { Model } from "../model/model.js" */

import { MAX_KEYSTROKE_LENGTH } from "../model/edit.js";
import { editText, pasteWhole, pickBoardAt } from "../model/editing.js";
import { redo, undo } from "../model/undo.js";
import { undoShortcutOf, withPlainLineEnds } from "../ui/text-box.js";

/** @param {string} inputType of an `InputEvent` */
function isPasteOrDrop(inputType) {
	return /^insertFrom(Paste|Drop)/.test(inputType);
}

/** @param {HTMLTextAreaElement} box */
function isFocusInOtherField(box) {
	const focused = document.activeElement;
	if (!focused || focused === box) return false;
	return focused.matches(":read-write");
}

/**
 * Whether some of the text is selected, but not all. Pasting over such a part
 * is an ordinary edit, even if what is pasted is a whole board.
 * @param {HTMLTextAreaElement} box
 */
function isPartSelected({ selectionStart, selectionEnd, value }) {
	if (selectionStart === selectionEnd) return false;
	const unselected = value.slice(0, selectionStart) + value.slice(selectionEnd);
	return unselected.trim() !== "";
}

/**
 * @param {Model} model
 * @param {HTMLTextAreaElement} box
 */
function acceptUndoKeys(model, box) {
	document.addEventListener("keydown", (event) => {
		const action = undoShortcutOf(event);
		if (!action || event.defaultPrevented || isFocusInOtherField(box)) return;
		event.preventDefault();
		if (action === "undo") undo(model);
		else redo(model);
	});
}

/**
 * @param {Model} model
 * @param {HTMLTextAreaElement} box
 */
function acceptPasteOutsideBox(model, box) {
	document.addEventListener("paste", (event) => {
		if (document.activeElement === box || isFocusInOtherField(box)) return;
		const text = withPlainLineEnds(event.clipboardData?.getData("text") ?? "");
		const hasReplacedText = pasteWhole(model, text);
		if (hasReplacedText) {
			event.preventDefault();
		} else if (text && model.view.value === "watch") {
			// The browser goes on to paste into whatever has the focus.
			box.focus();
		}
	});
}

/**
 * Makes the edits that the browser would get wrong, before the browser does.
 * @param {Model} model
 * @param {HTMLTextAreaElement} box
 * @param {InputEvent} event a `beforeinput`
 * @param {boolean} isDraggingOwnText whether a drop would only move text within
 *   the box, and so bring no new board
 * @returns {boolean} whether the edit was made. If not, it is left to the
 *   browser
 */
function interceptEdit(model, box, event, isDraggingOwnText) {
	const { inputType } = event;
	if (inputType === "historyUndo") {
		undo(model);
		return true;
	}
	if (inputType === "historyRedo") {
		redo(model);
		return true;
	}

	const inserted = event.data ?? event.dataTransfer?.getData("text") ?? "";
	const text = withPlainLineEnds(inserted);
	// A phone's keyboard offers the clipboard, and inserts it as if it were
	// typed.
	const isKeyboardPaste =
		inputType === "insertText" && text.length > MAX_KEYSTROKE_LENGTH;
	const isPaste =
		isKeyboardPaste || (isPasteOrDrop(inputType) && !isDraggingOwnText);
	if (!isPaste) return false;

	if (!isPartSelected(box)) {
		const hasReplacedText = pasteWhole(model, text);
		if (hasReplacedText) {
			// The box keeps its old text if the model refused this one as too long.
			if (box.value === text) box.setSelectionRange(text.length, text.length);
			return true;
		}
	}
	if (isKeyboardPaste) {
		// The browser would report this as a separate edit for each line.
		box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
		editText(model, { text: box.value, isPaste: true });
		return true;
	}
	return false;
}

/**
 * @param {Model} model
 * @param {HTMLTextAreaElement} box
 */
function acceptInputInBox(model, box) {
	let isDraggingOwnText = false;
	box.addEventListener("dragstart", () => {
		isDraggingOwnText = true;
	});
	box.addEventListener("dragend", () => {
		isDraggingOwnText = false;
	});

	box.addEventListener("beforeinput", (event) => {
		const isHandled = interceptEdit(model, box, event, isDraggingOwnText);
		if (isHandled) event.preventDefault();
	});
	box.addEventListener("input", (event) => {
		// An event that a script or an extension fires may have no `inputType`.
		const { inputType = "", isComposing } = /** @type {InputEvent} */ (event);
		const isPaste = isPasteOrDrop(inputType);
		editText(model, { text: box.value, isPaste, isComposing });
	});
}

/**
 * @param {Model} model
 * @param {HTMLTextAreaElement} box
 */
export function acceptEdits(model, box) {
	acceptUndoKeys(model, box);
	acceptPasteOutsideBox(model, box);
	acceptInputInBox(model, box);
	// In a text with several boards, a click selects the board under it.
	box.addEventListener("click", () => pickBoardAt(model, box.selectionStart));
}
