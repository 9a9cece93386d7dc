// Scrolls the editor to a line. CodeMirror's own way would scroll the page too, and
// take the boards out of sight.

import { EditorView } from "@codemirror/view";

/**
 * A line that is closer than this to the editor's bottom counts as out of
 * sight.
 */
const BOTTOM_MARGIN_PX = 8;
/** How many lines are left in sight above the shaded ones. */
const LINES_ABOVE_FOCUS = 2;

/**
 * Brings a line near the top.
 * @param {EditorView} view
 * @param {number} offset a position in the text
 */
export function scrollToTop(view, offset) {
	view.dispatch({ effects: EditorView.scrollIntoView(offset, { y: "start" }) });
}

/**
 * Centres a line, unless it is in sight.
 * @param {EditorView} view
 * @param {number} offset a position in the text
 */
export function scrollIntoSight(view, offset) {
	view.dispatch({
		effects: EditorView.scrollIntoView(offset, { y: "center" }),
	});
}

/**
 * Carries out those two requests. CodeMirror calls it once the editor is in view
 * and its wrapped lines have been measured. Following the caret is left to CodeMirror.
 */
export const scrollsOnlyItself = EditorView.scrollHandler.of(
	(view, range, { y }) => {
		if (y === "nearest") return false;
		const scroller = view.scrollDOM;
		const line = view.lineBlockAt(range.head);
		if (y === "start") {
			scroller.scrollTop =
				line.top - LINES_ABOVE_FOCUS * view.defaultLineHeight;
			return true;
		}
		const visibleBottom = scroller.scrollTop + scroller.clientHeight;
		const isAbove = line.top < scroller.scrollTop;
		const isBelow = line.bottom + BOTTOM_MARGIN_PX > visibleBottom;
		if (isAbove || isBelow) {
			scroller.scrollTop = line.top - scroller.clientHeight / 2;
		}
		return true;
	},
);
