// Makes the editor the listing of the program's own walk: the step's line is
// lit, and a click leads to a line's next run.

/** @import { CheckContext } from "./context.js" */
/** @import { Editor } from "./editor.js" */

import { on } from "../model/signals.js";

/**
 * @param {CheckContext} context
 * @param {Editor} editor
 */
export function showLines({ model, screen }, editor) {
	// Line numbers hold only for the text that was run.
	const shown = () =>
		model.view === "check" && model.ownWalk && !model.outdated
			? screen.player.walk
			: undefined;
	on(
		() => shown()?.line,
		(line) => editor.light(line),
	);
	editor.onLineClick = (line) => shown()?.goToLine(line);
}
