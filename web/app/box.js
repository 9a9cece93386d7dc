// The box: the text area that a board is pasted into. This keeps its text equal
// to the model's, and highlights the rows of the selected board.
//
// A text area cannot colour part of its text. So the highlights are in `#marks`,
// a layer behind it that holds a transparent copy of those lines.

/** @import { Model } from "../model/model.js" */
/** @import { Range } from "../model/selection.js" */
/** @import { Place } from "../wasm/types.js" */

import { effect } from "@preact/signals-core";
import { rangesOf } from "../model/selection.js";
import { on } from "../model/signals.js";
import { byId, make } from "../ui/dom.js";
import { fillBox } from "../ui/text-box.js";
import { acceptEdits } from "./box-edits.js";

/**
 * In characters. A longer text that is nothing but its board is not highlighted,
 * since that would tell the user nothing and be slow to lay out.
 */
const MAX_HIGHLIGHTED_BARE_LENGTH = 2000;

/** A row counts as out of view if less of it than this shows at the right edge. */
const MIN_VISIBLE_ROW_PX = 80;
/** After scrolling sideways to a row, this much of what is before it shows. */
const ROW_LEAD_IN_PX = 48;

/**
 * Selects a place in the box's text, such as that of an error, and scrolls to it.
 * @param {Place} place
 */
export function selectPlace(place) {
	const box = byId("board", HTMLTextAreaElement);
	const [range] = rangesOf(box.value, [place]);
	const [start, end] = range;
	// A browser does not scroll to a selection, but it does scroll to the caret
	// when the box takes the focus.
	box.blur();
	box.setSelectionRange(start, start);
	box.focus();
	box.setSelectionRange(start, end);
}

/**
 * @param {string} text
 * @param {Place[]} places where the selected board's rows are
 * @returns {Range[]}
 */
function rangesToHighlight(text, places) {
	let rowsLength = 0;
	for (const place of places) {
		// One character, such as a line end, separates a row from the next.
		rowsLength += place.length + 1;
	}
	const isBareBoard = rowsLength >= text.length;
	if (isBareBoard && text.length > MAX_HIGHLIGHTED_BARE_LENGTH) return [];
	return rangesOf(text, places);
}

/**
 * @param {string} text
 * @param {number} offset
 * @returns {number} the offset at which that line starts
 */
function startOfLine(text, offset) {
	return text.slice(0, offset).lastIndexOf("\n") + 1;
}

/**
 * Copies into the layer only the lines from the first range to the last, since
 * the text may be long. The style sheet moves the layer down by `--lines`.
 * @param {HTMLElement} layer
 * @param {string} text
 * @param {Range[]} ranges
 */
function drawHighlights(layer, text, ranges) {
	const firstRangeStart = ranges[0]?.[0] ?? 0;
	let copiedUpTo = startOfLine(text, firstRangeStart);
	const skippedLines = text.slice(0, copiedUpTo).split("\n").length - 1;
	layer.style.setProperty("--lines", String(skippedLines));

	const nodes = [];
	for (const [start, end] of ranges) {
		nodes.push(text.slice(copiedUpTo, start));
		nodes.push(make("mark", {}, text.slice(start, end)));
		copiedUpTo = end;
	}
	layer.replaceChildren(...nodes);
}

/**
 * Scrolls the box so that the selected board's first row is at its top.
 * @param {HTMLTextAreaElement} box
 * @param {HTMLElement} layer
 */
function scrollToBoard(box, layer) {
	const firstRow = layer.querySelector("mark");
	if (!firstRow) return;
	const rowRect = firstRow.getBoundingClientRect();
	const boxRect = box.getBoundingClientRect();

	if (box.scrollHeight > box.clientHeight) {
		// Scroll by whole lines, so that no row is cut in half.
		const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
		const rowTop = box.scrollTop + rowRect.top - boxRect.top;
		box.scrollTop = lineHeight * Math.floor(rowTop / lineHeight);
	}

	const isOffLeft = rowRect.left < boxRect.left;
	const isOffRight = rowRect.left > boxRect.right - MIN_VISIBLE_ROW_PX;
	if (isOffLeft || isOffRight) {
		box.scrollLeft += rowRect.left - boxRect.left - ROW_LEAD_IN_PX;
	}
}

/**
 * Connects the box to the model, in both directions. Call this once, after the
 * box has been drawn.
 * @param {Model} model
 */
export function connectBox(model) {
	const box = byId("board", HTMLTextAreaElement);
	const layer = byId("marks");

	acceptEdits(model, box);
	effect(() => {
		// An edit that was refused changes only the notice, but is still in the box.
		void model.notice.value;
		const { text } = model.input.value;
		fillBox(box, text);
		const ranges = rangesToHighlight(text, model.entry.value?.places ?? []);
		drawHighlights(layer, text, ranges);
	});

	box.addEventListener("scroll", () => {
		layer.style.translate = `${-box.scrollLeft}px ${-box.scrollTop}px`;
	});

	// While the user types, the box must keep the caret in view. So it scrolls to
	// the board only after a paste, or a change that was made from outside it.
	const showBoard = () => scrollToBoard(box, layer);
	box.addEventListener("paste", () => setTimeout(showBoard));
	on(
		() => model.entry.value,
		() => {
			if (document.activeElement !== box) requestAnimationFrame(showBoard);
		},
	);
}
