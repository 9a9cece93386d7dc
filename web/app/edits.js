// What the keyboard and the clipboard do to the board's text, in the box and
// outside it. The model's history takes the place of the browser's, which knows
// nothing of text that the page put there.

/** @import { Model } from "../model/model.js" */

import { historyKey, withPlainLineEnds } from "../ui/text-box.js";

/**
 * @param {Model} model
 * @param {HTMLTextAreaElement} box
 */
export function acceptEdits(model, box) {
	const isInOtherField = () =>
		document.activeElement !== box &&
		!!document.activeElement?.matches(":read-write");
	/**
	 * Text that is dragged within the box is being moved, and is no new board.
	 */
	let isMoving = false;
	box.ondragstart = box.ondragend = ({ type }) => {
		isMoving = type === "dragstart";
	};

	document.addEventListener("keydown", (event) => {
		const action = historyKey(event);
		if (!action || event.defaultPrevented || isInOtherField()) return;
		event.preventDefault();
		model[action]();
	});
	document.addEventListener("paste", (event) => {
		if (document.activeElement === box || isInOtherField()) return;
		const text = withPlainLineEnds(event.clipboardData?.getData("text") ?? "");
		if (model.pasteBoard(text)) event.preventDefault();
		else if (text && model.view === "watch") box.focus();
	});

	box.onbeforeinput = (event) => {
		const { inputType } = event;
		const { selectionStart: start, selectionEnd: end, value } = box;
		const text = withPlainLineEnds(
			event.data ?? event.dataTransfer?.getData("text") ?? "",
		);
		// A phone's keyboard offers the clipboard as if it were typed.
		const isTypedAtOnce = inputType === "insertText" && text.length > 2;
		const isPaste =
			isTypedAtOnce || (/^insertFrom(Paste|Drop)/.test(inputType) && !isMoving);
		const isOverPart =
			start < end && (value.slice(0, start) + value.slice(end)).trim() !== "";
		if (inputType.startsWith("history")) {
			model[inputType === "historyUndo" ? "undo" : "redo"]();
		} else if (isPaste && !isOverPart && model.pasteBoard(text)) {
			if (box.value === text) box.setSelectionRange(text.length, text.length);
		} else if (isTypedAtOnce) {
			// The browser would report it line by line.
			box.setRangeText(text, start, end, "end");
			model.edit({ text: box.value, isPaste });
		} else {
			return;
		}
		event.preventDefault();
	};
	box.oninput = (event) => {
		const { inputType = "", isComposing } = /** @type {InputEvent} */ (event);
		model.edit({
			text: box.value,
			isPaste: /^insertFrom(Paste|Drop)/.test(inputType),
			isComposing,
		});
	};
	box.onclick = () => model.pickAt(box.selectionStart);
}
