// Ties the editor to the walk of the user's program. The lines of its focus are
// shaded, the line of the player's step is highlighted, and a click on a line goes
// to the next step that runs it.

/** @import { CheckContext } from "../context.js" */
/** @import { Editor } from "./editor.js" */

import { computed } from "@preact/signals-core";
import { isEditorTheListing } from "../../model/checking.js";
import { on } from "../../model/signals.js";

/**
 * @param {CheckContext} context
 * @param {Editor} editor
 */
export function followWalk({ model, screen }, editor) {
	/** The player's walk, if it is of the code that is in the editor. */
	function currentWalk() {
		return isEditorTheListing(model) ? screen.player.walk : undefined;
	}

	/**
	 * After an Undo, the listeners below may run before the editor has the code
	 * back. That change of text would then remove what they had drawn.
	 */
	function catchUpWithCode() {
		editor.setText(model.code.value.text);
	}

	const focus = computed(() => {
		const hasCode = isEditorTheListing(model);
		return hasCode ? model.programWalk.value?.focus : undefined;
	});
	// The editor cannot scroll while it is out of sight, in another view or, on a phone,
	// under another tab.
	on(
		() => [focus.value, model.view.value, model.check.value],
		() => {
			if (focus.value) catchUpWithCode();
			editor.shadeLines(focus.value?.lines ?? []);
		},
	);
	on(
		() => currentWalk()?.line,
		(line) => {
			if (line) catchUpWithCode();
			// The focus often ends on the line of a call, far from the code that it called.
			const isEndOfFocus = screen.element.step === focus.value?.steps?.[1];
			const isCrash = focus.value?.job === "crash";
			editor.highlightLine(line, { scrolls: isCrash || !isEndOfFocus });
		},
	);
	editor.onLineClick = (line) => currentWalk()?.goToLine(line);
}
