// How far a running check has come.

/** @import { CheckContext } from "../context.js" */
/** @import { CheckTask, Progress } from "../task.js" */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { render } from "../../locales/check.js";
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
 * @param {string} id
 * @param {string[]} rows
 * @param {string} sentence
 * @param {boolean} [isDelayed] whether it stays hidden for a moment
 */
function boardNotice(id, rows, sentence, isDelayed = false) {
	const text = rows.join("/").slice(0, MAX_BOARD_TEXT_LENGTH);
	return html`
		<p id=${id} class="row board-notice ${isDelayed ? "delayed" : ""}">
			<img alt="" src=${thumbnailOf(rows)}>
			<span>${sentence}<br><code>${text}</code></span>
		</p>
	`;
}

/**
 * What is known before the verdict: a counterexample that has no walk yet, or
 * else a board on which the code seems to hang.
 * @param {CheckContext} context
 * @param {CheckTask} task
 */
function earlyNotice({ model, t }, task) {
	const found = task.found.value;
	const hangingBoard = task.hangingBoard.value;
	if (found?.verdict === "counterexample") {
		const sentences = found.wording.headline.map((message) =>
			render(model.language.value, message),
		);
		// In the place of another notice, a delay would leave a gap.
		const isDelayed = !hangingBoard;
		return boardNotice(
			"check-found",
			found.board,
			sentences.join(" "),
			isDelayed,
		);
	}
	if (!hangingBoard) return nothing;
	return boardNotice("check-suspect", hangingBoard, t("seems_to_hang"));
}

/**
 * @param {CheckContext} context
 * @param {CheckTask} task
 * @returns {() => unknown} the template of the bar and its words
 */
export function createProgress(context, task) {
	const { t } = context;
	// The board's picture is drawn once, and not at each step of the bar.
	const notice = computed(() => earlyNotice(context, task));

	return function progressBar() {
		const progress = task.progress.value;
		if (!progress) return nothing;
		return html`
			${notice.value}
			<progress
				aria-label=${t("progress")}
				value=${fractionDone(progress) ?? nothing}
			></progress>
			<div class="row">
				<p id="check-phase" class="hint">${t(progress.phase, progress)}</p>
				<button type="button" id="check-stop" class="link" @click=${() => task.stop()}>${t("stop")}</button>
			</div>
		`;
	};
}
