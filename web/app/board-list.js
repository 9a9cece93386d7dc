// The list under the box, for a text that holds several boards, such as a
// judge's log. Each board is a button that shows its rows and its answer.

/** @import { Context } from "../ui/context.js" */
/** @import { Entry, Reading } from "../wasm/types.js" */

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { pickBoard } from "../model/editing.js";
import { on } from "../model/signals.js";
import { translator } from "../ui/view.js";
import { rightAnswerOf } from "../wasm/reader.js";

/** Each listed board has to be solved, so a long list grows only on request. */
const BOARDS_PER_PAGE = 100;

// A button is one short line, so there is no point in laying out more than
// this.
const MAX_PREVIEW_ROWS = 20;
const MAX_PREVIEW_LENGTH = 80;
/** In characters. The longest right answer has each letter once. */
const MAX_GOT_LENGTH = 26;

/** @param {string[]} rows */
function rowsPreview(rows) {
	const joined = rows.slice(0, MAX_PREVIEW_ROWS).join("/");
	return html`<code>${joined.slice(0, MAX_PREVIEW_LENGTH)}</code>`;
}

/**
 * How the board's test went, if the text tells of one: "✗ 8" if the user's code
 * wrongly gave 8, "≠ 8" if the text wrongly expects 8, and otherwise a tick.
 * @param {Reading} entry
 * @param {number | string | undefined} answer the right one
 */
function testBadge({ got, expected }, answer) {
	if (got !== undefined && got !== answer) {
		const shortGot = String(got).slice(0, MAX_GOT_LENGTH);
		return html`<span class="differs">✗ ${shortGot}</span>`;
	}
	if (expected === undefined) return nothing;
	if (expected !== answer) {
		return html`<span class="differs">≠ ${expected}</span>`;
	}
	return html`<span class="agrees">✓</span>`;
}

/** Scrolls the list so that the selected board is in its middle. */
function centreSelectedBoard() {
	const list = document.getElementById("boards");
	const button = list?.querySelector("[aria-current=true]");
	if (!list || !(button instanceof HTMLElement)) return;
	// `scrollIntoView` would scroll the page too.
	const roomAbove = (list.clientHeight - button.offsetHeight) / 2;
	list.scrollTop = button.offsetTop - roomAbove;
}

/**
 * @param {Context} context
 * @returns {() => unknown} the list's template
 */
export function createBoardList({ model, screen }) {
	const t = translator(model, say);
	const requestedCount = signal(BOARDS_PER_PAGE);
	const listedCount = computed(() =>
		Math.max(requestedCount.value, model.selected.value + 1),
	);
	// `screen.hidesAnswer` is read from the player, and so signals at every step.
	// This signals only when it changes, which saves solving all boards again.
	const hidesAnswers = computed(() => screen.hidesAnswer);

	/**
	 * What a board's button shows.
	 * @param {Entry} entry
	 * @param {number} index
	 */
	function summaryOf(entry, index) {
		if (entry.error) {
			const text = t("has_error", { number: index + 1 });
			return html`<span class="differs">${text}</span>`;
		}
		const preview = rowsPreview(entry.rows);
		if (hidesAnswers.value) return preview;

		const answer = rightAnswerOf(entry.rows, entry.puzzle);
		return html`${preview}<strong>${answer}</strong>${testBadge(entry, answer)}`;
	}
	const summaries = computed(() =>
		model.entries.value.slice(0, listedCount.value).map(summaryOf),
	);

	/**
	 * @param {unknown} summary
	 * @param {number} index
	 */
	function boardButton(summary, index) {
		return html`<button
			type="button"
			aria-current=${index === model.selected.value}
			@click=${() => pickBoard(model, index)}
		>${summary}</button>`;
	}

	function listMore() {
		requestedCount.value = listedCount.value + BOARDS_PER_PAGE;
	}

	function moreButton() {
		const unlistedCount = model.entries.value.length - listedCount.value;
		if (unlistedCount <= 0) return nothing;
		const label = t("more_boards", { count: unlistedCount });
		return html`<button type="button" @click=${listMore}>${label}</button>`;
	}

	// The view counts because some views hide the list, which loses its
	// scrolling.
	on(
		() =>
			`${model.selected.value} ${model.entries.value.length} ${model.view.value}`,
		() => requestAnimationFrame(centreSelectedBoard),
	);

	return () => {
		const count = model.entries.value.length;
		if (count < 2) return nothing;
		const title = t("board_of", { number: model.selected.value + 1, count });
		return html`
			<h2 id="boards-title">${title}</h2>
			<div id="boards" role="group" aria-label=${t("boards")}>
				${summaries.value.map(boardButton)}
				${moreButton()}
			</div>
		`;
	};
}
