// "My code" is the user's own solution, as the subject. This runs it again whenever
// the board changes, and says why there is nothing to show when there is not.
//
// The Check view is left out: code is being edited there, so it runs only on request.

/** @import { Notice } from "../model/model.js" */
/** @import { Context } from "../ui/context.js" */
/** @import { CheckResult } from "../wasm/checker-types.js" */

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { render, say as sayOfCheck } from "../locales/check.js";
import { say } from "../locales/page.js";
import { openCheck } from "../model/checking.js";
import { on } from "../model/signals.js";
import { CLANG_MEGABYTES } from "../run/clang-files.js";
import { explainLoadFailure } from "../ui/lazy.js";
import { linkButton, translator } from "../ui/view.js";

/** A board that is being typed is run only after a pause this long. */
const TYPING_PAUSE_MS = 200;

/**
 * Why the code has not run on the board on show.
 * @typedef {{ kind: "running" | "needs_judge" | "needs_compiler" }
 *   | { kind: "failed", notice: Notice }} Status
 */

/**
 * Why a run has nothing to show.
 * @param {CheckResult} run
 * @returns {Notice}
 */
function explainRun({ verdict, puzzle, puzzleOfBoard }) {
	return (language) => {
		if (puzzleOfBoard) {
			const board = say(language, puzzleOfBoard);
			const code = say(language, puzzle);
			return say(language, "my_code_other_puzzle", { board, code });
		}
		if (verdict.verdict === "pass") return sayOfCheck(language, "not_walked");
		const { headline } = verdict.wording;
		return headline.map((message) => render(language, message)).join(" ");
	};
}

export class MyCode {
	#model;
	#screen;
	#status = signal(/** @type {Status} */ ({ kind: "running" }));
	#abortController = new AbortController();
	#timer = 0;

	/**
	 * Create this once, outside any template.
	 * @param {Context} context
	 */
	constructor({ model, screen }) {
		this.#model = model;
		this.#screen = screen;
		/** The board and the code to run, if a run is wanted. */
		const wantedRun = computed(() => {
			if (!this.#isOnShow() || model.runOfBoard.value) return undefined;
			const code = model.code.value;
			return code.text.trim() ? { board: model.result.value, code } : undefined;
		});
		on(
			() => wantedRun.value,
			(wanted) => {
				this.#stop();
				if (wanted) this.#runAfterPause();
			},
		);
	}

	#isOnShow() {
		const view = this.#model.view.value;
		return (
			this.#model.isProgram.value && (view === "watch" || view === "share")
		);
	}

	#stop() {
		clearTimeout(this.#timer);
		this.#abortController.abort();
		this.#status.value = { kind: "running" };
	}

	#runAfterPause() {
		const run = () => this.#run({ mayDownloadCompiler: false });
		this.#timer = window.setTimeout(run, TYPING_PAUSE_MS);
	}

	/** @param {{ mayDownloadCompiler: boolean }} options */
	async #run(options) {
		const model = this.#model;
		const board = model.result.value;
		const code = model.code.value;
		if (!board) return;
		this.#abortController = new AbortController();
		const abortSignal = this.#abortController.signal;
		this.#status.value = { kind: "running" };

		try {
			// The runner holds the text of every driver, which is large.
			const { rerun } = await import("../check/rerun.js");
			const outcome = await rerun(code, board, abortSignal, options);
			if (abortSignal.aborted) return;
			if (typeof outcome === "string") {
				this.#status.value = { kind: outcome };
				return;
			}
			// This is seen only if the result has no board, as for an unknown language.
			this.#status.value = { kind: "failed", notice: explainRun(outcome) };
			model.rerun.value = outcome;
		} catch (error) {
			const notice = await explainLoadFailure(error);
			if (!abortSignal.aborted) this.#status.value = { kind: "failed", notice };
		}
	}

	/**
	 * What stands in for the player while there is no run to show.
	 * @returns {unknown} undefined if the player is to be seen
	 */
	cover() {
		if (!this.#isOnShow() || this.#screen.isReady.value) return undefined;
		const { text, button } = this.#explanation();
		return html`<div id="my-code" class="nothing" role="status">
			<p>${text}</p>
			${button}
		</div>`;
	}

	/** @returns {{ text: unknown, button: unknown }} */
	#explanation() {
		const model = this.#model;
		const language = model.language.value;
		const t = translator(model, say);
		const checkButton = linkButton(t("to_check_view"), () => openCheck(model));

		const run = model.runOfBoard.value;
		if (run) return { text: explainRun(run)(language), button: checkButton };
		if (!model.code.value.text.trim()) {
			return { text: t("my_code_empty"), button: checkButton };
		}

		const status = this.#status.value;
		switch (status.kind) {
			case "running":
				return { text: t("my_code_running"), button: nothing };
			case "needs_judge":
				return { text: t("my_code_needs_judge"), button: checkButton };
			case "failed":
				return { text: status.notice(language), button: checkButton };
			case "needs_compiler": {
				const label = t("download_and_run", { size: CLANG_MEGABYTES });
				const download = () => this.#run({ mayDownloadCompiler: true });
				const button = linkButton(label, download);
				return { text: t("my_code_needs_compiler"), button };
			}
		}
	}
}
