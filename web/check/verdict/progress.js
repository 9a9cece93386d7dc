// How far a running check has come.

/** @import { CheckContext } from "../context.js" */
/** @import { CheckTask, Progress } from "../task.js" */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { thumbnailOf } from "../../player/thumbnail.js";

/** A large board's text would fill the card. Its picture shows all of it. */
const MAX_BOARD_TEXT_LENGTH = 60;

/**
 * How full the bar is, from 0 to 1. Only a search and a download know their
 * length.
 * @param {Progress} progress
 */
function fractionDone({ phase, done, total }) {
	if (phase !== "searching" && phase !== "loading_clang") return undefined;
	return Number(done) / Number(total);
}

/**
 * Confirming a hang takes seconds, so the board is shown in the meantime.
 * @param {CheckContext} context
 * @param {string[] | undefined} rows
 */
function hangNotice({ t }, rows) {
	if (!rows) return nothing;
	const text = rows.join("/").slice(0, MAX_BOARD_TEXT_LENGTH);
	return html`
		<p id="check-suspect" class="row">
			<img alt="" src=${thumbnailOf(rows)}>
			<span>${t("seems_to_hang")}<br><code>${text}</code></span>
		</p>
	`;
}

/**
 * @param {CheckContext} context
 * @param {CheckTask} task
 * @returns {() => unknown} the template of the bar and its words
 */
export function createProgress(context, task) {
	const { t } = context;
	// The board's picture is drawn once, and not at each step of the bar.
	const notice = computed(() => hangNotice(context, task.hangingBoard.value));

	return function progressBar() {
		const progress = task.progress.value;
		if (!progress) return nothing;
		return html`
			${notice.value}
			<progress
				aria-label=${t("progress")}
				value=${fractionDone(progress) ?? nothing}
			></progress>
			<p id="check-phase" class="hint">${t(progress.phase, progress)}</p>
		`;
	};
}
