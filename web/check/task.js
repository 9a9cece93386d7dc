// Starts and stops a check of the user's code in the browser, and holds its
// progress for the view. `runs.js` has what is done while the code is running.

/** @import { Observer as CompileObserver } from "../run/clang.js" */
/** @import { RunObserver } from "../run/runner.js" */
/** @import { CheckResult, SourceLanguage, Verdict } from "../wasm/checker-types.js" */
/** @import { Result } from "../wasm/types.js" */
/** @import { CheckContext, MessageId } from "./context.js" */
/** @import { RunContext } from "./runs.js" */

import { signal } from "@preact/signals-core";
import { setCheckResult, showResult } from "../model/checking.js";
import { endComparison } from "../model/subject.js";
import { hasClang } from "../run/clang-download.js";
import { CLANG_MEGABYTES } from "../run/clang-files.js";
import { withRunner } from "../run/runner.js";
import { startRuntimesEarly } from "./head-start.js";
import { isUnjudgedFor } from "./outcomes.js";
import { presentCheckResult } from "./present.js";
import {
	runOnBoard,
	search,
	searchGuessedPuzzle,
	verdictOnError,
} from "./runs.js";
import { runnableOf, runsInBrowser } from "./solution.js";

/**
 * @typedef {object} Progress
 * @property {MessageId} phase the message to show, whose values are the other
 *   two fields
 * @property {number} [done] how many boards have been tried, or how many
 *   megabytes downloaded
 * @property {number} [total] how many there are in all
 */

/**
 * A count can change hundreds of times a second, and is shown only this often.
 */
const PROGRESS_INTERVAL_MS = 80;
const BYTES_PER_MEGABYTE = 1e6;

/**
 * What a check does first, in a language that cannot be run at once.
 * @type {Partial<Record<SourceLanguage, MessageId>>}
 */
const FIRST_PHASES = {
	Python: "loading_python",
	"C++": "compiling",
};

export class CheckTask {
	/** How far the check has come. There is none while nothing runs. */
	progress = signal(/** @type {Progress | undefined} */ (undefined));
	/** The board on which the code seems to hang, while that is being confirmed. */
	hangingBoard = signal(/** @type {string[] | undefined} */ (undefined));
	/** A confirmed counterexample, while its cause and its walk are worked out. */
	found = signal(/** @type {Verdict | undefined} */ (undefined));
	/** Whether C++ can be compiled with no download. */
	hasClang = signal(false);
	#context;
	#abortController = new AbortController();
	/** When `progress` was last set, by `performance.now()`. */
	#progressTime = 0;
	/**
	 * False while Python or the compiler loads. That phase then stays on show.
	 */
	#hasRuntimeStarted = false;

	/** @param {CheckContext} context */
	constructor(context) {
		this.#context = context;
		startRuntimesEarly(context);
		void this.#lookForClang();
	}

	/**
	 * Checks the code in the editor, and presents the result.
	 * @param {Result} [board] the only board to run on. Without one, it searches
	 *   for a counterexample
	 */
	async start(board) {
		if (this.progress.value) return;
		const { model, cases } = this.#context;
		const checkedCode = model.code.value;
		const inputAtStart = model.input.value;
		this.#abortController = new AbortController();
		model.output.value = "";
		setCheckResult(model);
		endComparison(model);

		const checkResult = await this.#check(this.#abortController.signal, board);
		this.hangingBoard.value = undefined;
		this.found.value = undefined;
		this.progress.value = undefined;
		void this.#lookForClang();

		// The code changed during the check, so forget how it did on the saved
		// counterexamples.
		const isEdited = model.code.value !== checkedCode;
		if (isEdited) cases.forgetLatest();
		// The user has gone on to something else meanwhile. The verdict waits for them,
		// with a button that shows its board.
		const isAtEditor =
			model.view.value === "check" && model.check.value.tool === "code";
		if (!isAtEditor || isEdited || model.input.value !== inputAtStart) {
			setCheckResult(model, checkResult);
			return;
		}
		presentCheckResult(this.#context, checkResult);
		// The list of mistakes has trap boards, which work in any language.
		if (isUnjudgedFor(checkResult.verdict, "unknown_language")) {
			model.check.value = { tool: "mistake", showsResult: true };
		}
	}

	stop() {
		this.#abortController.abort();
	}

	async #lookForClang() {
		this.hasClang.value = await hasClang();
	}

	/**
	 * @param {AbortSignal} abortSignal
	 * @param {Result} [board]
	 * @returns {Promise<CheckResult>}
	 */
	async #check(abortSignal, board) {
		const { model, checker, solution } = this.#context;
		const { language, puzzle } = solution();
		const header = {
			puzzle: board?.puzzle ?? puzzle,
			code: model.code.value,
			language,
		};
		if (!runsInBrowser(language)) {
			return { ...header, verdict: checker.unjudged("unknown_language", "") };
		}
		const firstPhase = FIRST_PHASES[language] ?? "running";
		this.#hasRuntimeStarted = firstPhase === "running";
		this.#showProgress({ phase: firstPhase });

		try {
			const checkResult = await this.#run(abortSignal, board);
			// A stopped run has no recording, so do not report that recording failed.
			return { ...header, ...checkResult, wasRecorded: !abortSignal.aborted };
		} catch (error) {
			const verdict = verdictOnError(checker, error, abortSignal);
			return { ...header, verdict };
		}
	}

	/**
	 * @param {AbortSignal} abortSignal
	 * @param {Result} [board]
	 * @returns {Promise<CheckResult>}
	 */
	async #run(abortSignal, board) {
		const { model, checker, cases, solution } = this.#context;
		const { puzzle } = solution();
		const isPuzzleGuessed = model.code.value.puzzle === "auto";
		const program = await runnableOf(checker, solution());
		abortSignal.throwIfAborted();
		const onTryEarlier = () => {
			if (!this.#hasRuntimeStarted) return;
			this.#showProgress({ phase: "trying_earlier" });
		};
		return withRunner(program, this.#createObserver(abortSignal), (runner) => {
			/** @type {RunContext} */
			const context = { checker, runner, cases, onTryEarlier };
			if (board) return runOnBoard(context, board, puzzle);
			if (isPuzzleGuessed) return searchGuessedPuzzle(context, puzzle);
			return search(context, puzzle);
		});
	}

	/**
	 * Turns what the runner reports into `progress`, `hangingBoard` and `found`.
	 * @param {AbortSignal} abortSignal
	 * @returns {RunObserver & CompileObserver}
	 */
	#createObserver(abortSignal) {
		const { model } = this.#context;
		const checkedCode = model.code.value;
		let hasShown = false;
		/** A phone turns to the result only once, and never while the user types. */
		function showOnce() {
			if (!hasShown && model.code.value === checkedCode) showResult(model);
			hasShown = true;
		}
		return {
			signal: abortSignal,
			progress: (phase, done, total) => {
				this.#showProgress({ phase, done, total });
			},
			onDownload: (bytes) => {
				const megabytes = Math.floor(bytes / BYTES_PER_MEGABYTE);
				this.#showProgress({
					phase: "loading_clang",
					done: Math.min(megabytes, CLANG_MEGABYTES),
					total: CLANG_MEGABYTES,
				});
			},
			onCompile: () => this.#showProgress({ phase: "compiling" }),
			onStarted: () => {
				this.#hasRuntimeStarted = true;
				this.#showProgress({ phase: "running" });
			},
			onSuspectedHang: (rows) => {
				if (this.found.value) return;
				this.hangingBoard.value = rows;
				showOnce();
			},
			onFound: (verdict) => {
				this.found.value = verdict;
				showOnce();
			},
			onFalseAlarm: () => {
				this.hangingBoard.value = undefined;
			},
		};
	}

	/** @param {Progress} progress */
	#showProgress(progress) {
		const now = performance.now();
		const isOnlyNewCount =
			Boolean(progress.total) && progress.phase === this.progress.value?.phase;
		const isTooSoon = now < this.#progressTime + PROGRESS_INTERVAL_MS;
		if (isOnlyNewCount && isTooSoon) return;
		this.#progressTime = now;
		this.progress.value = progress;
	}
}
