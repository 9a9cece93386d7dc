// The list of boards, when the text holds several.

/** @import { Context } from "../ui/context.js" */
/** @import { Entry } from "../wasm/types.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { derived, on } from "../model/signals.js";
import { speaker } from "../ui/view.js";
import { answerOf } from "../wasm/reader.js";

const BOARDS_AT_A_TIME = 100;

/** @param {Context} context */
export function createBoards({ model, screen }) {
	const t = speaker(model, say);
	const asked = signal(BOARDS_AT_A_TIME);
	const isHidden = derived(() => screen.hidesAnswer);
	const count = derived(() => Math.max(asked.value, model.selected + 1));

	/**
	 * @param {Entry} entry
	 * @param {number} index
	 */
	function face(entry, index) {
		if (entry.error)
			return html`<span class="differs">${t("has_error", { number: index + 1 })}</span>`;
		const { rows, puzzle, got, expected } = entry;
		const code = html`<code>${rows.slice(0, 20).join("/").slice(0, 80)}</code>`;
		if (isHidden()) return code;
		const answer = answerOf(rows, puzzle);
		const fault =
			got !== undefined && got !== answer
				? `✗ ${String(got).slice(0, 26)}`
				: expected !== answer && `≠ ${expected}`;
		const mark = html`<span class=${fault ? "differs" : "agrees"}>${fault || "✓"}</span>`;
		return html`${code}<strong>${answer}</strong>${expected !== undefined || (got ?? answer) !== answer ? mark : nothing}`;
	}
	const faces = derived(() => model.entries.slice(0, count()).map(face));

	function revealPicked() {
		const picked = /** @type {HTMLElement | null} */ (
			document.querySelector("#boards [aria-current=true]")
		);
		const list = picked?.parentElement;
		// Only the list scrolls. `scrollIntoView` would move the page too.
		if (picked && list)
			list.scrollTop =
				picked.offsetTop - (list.clientHeight - picked.offsetHeight) / 2;
	}
	on(
		() => `${model.selected} ${model.entries.length} ${model.view}`,
		() => requestAnimationFrame(revealPicked),
	);

	return () => {
		const { entries, selected } = model;
		if (entries.length < 2) return nothing;
		const left = entries.length - count();
		const more = () => (asked.value = count() + BOARDS_AT_A_TIME);
		return html`<h2 id="boards-title">${t("board_of", { number: selected + 1, count: entries.length })}</h2>
      <div id="boards" role="group" aria-label=${t("boards")}>${faces().map(
				(each, index) =>
					html`<button type="button" aria-current=${index === selected} @click=${() => model.pick(index)}>${each}</button>`,
			)}${left > 0 ? html`<button type="button" @click=${more}>${t("more_boards", { count: left })}</button>` : nothing}</div>`;
	};
}
