// The box: its text, and marks behind the rows of the chosen board.

/** @import { Model } from "../model/model.js" */
/** @import { Place } from "../wasm/types.js" */

import { effect } from "@preact/signals-core";
import { rangesOf } from "../model/selection.js";
import { on } from "../model/signals.js";
import { byId, make } from "../ui/dom.js";
import { fillBox } from "../ui/text-box.js";
import { acceptEdits } from "./edits.js";

/**
 * In characters. A longer text that is nothing but its board has no marks,
 * which would tell nothing and be slow to lay out.
 */
const MAX_BARE_LENGTH = 2000;

/** @param {Place} place */
export function selectPlace(place) {
	const box = byId("board", HTMLTextAreaElement);
	const [[start, end]] = rangesOf(box.value, [place]);
	// A browser scrolls to the caret when the box takes the focus, but not to a
	// selection.
	box.blur();
	box.setSelectionRange(start, start);
	box.focus();
	box.setSelectionRange(start, end);
}

/**
 * @param {Model} model
 * @param {HTMLTextAreaElement} box
 */
export function driveBox(model, box) {
	const marks = byId("marks");
	box.onscroll = () => {
		marks.style.translate = `${-box.scrollLeft}px ${-box.scrollTop}px`;
	};
	acceptEdits(model, box);

	effect(() => {
		const { text } = model.input;
		fillBox(box, text);
		const places = model.entry?.places ?? [];
		const unmarked =
			text.length - places.reduce((sum, { length }) => sum + length + 1, 0);
		const spans = rangesOf(
			text,
			text.length > MAX_BARE_LENGTH && unmarked <= 0 ? [] : places,
		);
		// Only the marked lines are laid out a second time.
		let at = spans.length
			? text.slice(0, spans[0][0]).lastIndexOf("\n") + 1
			: 0;
		marks.style.setProperty(
			"--lines",
			String(text.slice(0, at).split("\n").length - 1),
		);
		const parts = spans.flatMap(([start, end]) => {
			const before = text.slice(at, start);
			at = end;
			return [before, make("mark", {}, text.slice(start, end))];
		});
		marks.replaceChildren(...parts);
	});
	// While the user types, the caret decides what is in sight.
	on(
		() => model.entry,
		() => document.activeElement === box || requestAnimationFrame(reveal),
	);
	box.onpaste = () => setTimeout(reveal);

	function reveal() {
		const first = marks.querySelector("mark");
		if (!first) return;
		const [mark, frame] = [first, box].map((each) =>
			each.getBoundingClientRect(),
		);
		const line = Number.parseFloat(getComputedStyle(box).lineHeight);
		// The board's first row goes to the top. The box scrolls by whole lines, so
		// that no row is cut through.
		if (box.scrollHeight > box.clientHeight)
			box.scrollTop =
				line * Math.floor((box.scrollTop + mark.top - frame.top) / line);
		if (mark.left < frame.left || mark.left > frame.right - 80)
			box.scrollLeft += mark.left - frame.left - 48;
	}
}
