// One run of the user's code: a search for a counterexample, or a call on one
// board.

/** @import { CheckResult } from "../wasm/checker-types.js" */
/** @import { Result } from "../wasm/types.js" */
/** @import { CheckContext } from "./context.js" */
/** @import { Tools } from "./runs.js" */

import { asSignals, on } from "../model/signals.js";
import { PUZZLES } from "../puzzles/index.js";
import { hasClang } from "../run/clang-download.js";
import { CLANG_MEGABYTES } from "../run/clang-files.js";
import { NotRun } from "../run/not-run.js";
import { fetchPyodide } from "../run/pyodide.js";
import { withRunner } from "../run/runner.js";
import { messageOf } from "../ui/view.js";
import { announce } from "./rounds.js";
import { runOn, search } from "./runs.js";

/**
 * @typedef {{ phase: Parameters<CheckContext["t"]>[0], boards?: number, planned?: number }} Progress
 */

const PROGRESS_EVERY_MS = 80;

/**
 * If the puzzle was only guessed, and wrongly, the others are tried.
 * @param {Tools} tools
 * @param {CheckResult["puzzle"]} puzzle
 * @param {boolean} isGuessed
 */
async function searchEach(tools, puzzle, isGuessed) {
	let checkResult = await search(tools, puzzle);
	for (const other of PUZZLES.filter(
		({ name }) => isGuessed && name !== puzzle,
	)) {
		const { verdict } = checkResult;
		if (verdict.verdict === "unjudged" && verdict.cause === "other_puzzle")
			checkResult = await search(tools, other.name);
	}
	return checkResult;
}

export class Job {
	/**
	 * There is none while nothing runs.
	 * @type {Progress | undefined}
	 */
	progress;
	/**
	 * The board on which the code seems to hang, while that is being confirmed.
	 * @type {string[] | undefined}
	 */
	suspect;
	/** Whether C++ can be compiled with no download. */
	hasClang = false;
	#context;
	#control = new AbortController();
	#shownAt = 0;

	/** @param {CheckContext} context */
	constructor(context) {
		asSignals(this, "progress", "suspect", "hasClang");
		this.#context = context;
		// Python is large, so it starts to come as soon as it will be needed. A
		// failure is met again when the code is run.
		on(
			() => context.solution().language === "Python",
			(isPython) => isPython && fetchPyodide().catch(() => {}),
		);
		void this.#lookForClang();
	}

	async #lookForClang() {
		this.hasClang = await hasClang();
	}

	stop() {
		this.#control.abort();
	}

	/** @param {Result} [board] the only one to run on */
	async start(board) {
		if (this.progress) return;
		const { model, cases } = this.#context;
		const { code } = model;
		this.#control = new AbortController();
		model.output = "";
		model.conclude();
		const checkResult = await this.#check(this.#control.signal, board);
		this.progress = this.suspect = undefined;
		void this.#lookForClang();
		if (model.code !== code) cases.latest = new Map();
		announce(this.#context, checkResult);
		if (
			checkResult.verdict.verdict === "unjudged" &&
			checkResult.verdict.cause === "unknown_language"
		)
			model.check = { tool: "traps", showsResult: true };
	}

	/**
	 * @param {Progress["phase"]} phase
	 * @param {number} [boards]
	 * @param {number} [planned]
	 */
	#show(phase, boards, planned) {
		if (
			planned &&
			phase === this.progress?.phase &&
			performance.now() < this.#shownAt + PROGRESS_EVERY_MS
		)
			return;
		this.#shownAt = performance.now();
		this.progress = { phase, boards, planned };
	}

	/**
	 * @param {AbortSignal} signal
	 * @param {Result} [board]
	 * @returns {Promise<CheckResult>}
	 */
	async #check(signal, board) {
		const { model, checker, cases, solution } = this.#context;
		const { code } = model;
		const { source, language, puzzle } = solution();
		const about = { puzzle: board?.puzzle ?? puzzle, code, language };
		if (!["JavaScript", "Python", "C++"].includes(language))
			return { ...about, verdict: checker.unjudged("unknown_language", "") };
		let isStarted = language === "JavaScript";
		this.#show(
			isStarted
				? "running"
				: language === "Python"
					? "loading_python"
					: "compiling",
		);
		/** @type {Parameters<typeof withRunner>[1]} */
		const observer = {
			signal,
			progress: (...values) => this.#show(...values),
			onDownload: (bytes) =>
				this.#show(
					"loading_clang",
					Math.min(Math.floor(bytes / 1e6), CLANG_MEGABYTES),
					CLANG_MEGABYTES,
				),
			onCompile: () => this.#show("compiling"),
			onStarted: () => {
				isStarted = true;
				this.#show("running");
			},
			onSuspect: (rows) => {
				this.suspect = rows;
				if (rows) model.showResult();
			},
		};
		try {
			const checkResult = await withRunner(
				{
					source,
					language,
					maxPrinted: checker.max_printed(),
					cpp: language === "C++" ? checker.cpp_program(source) : undefined,
				},
				observer,
				(runner) => {
					/** @type {Tools} */
					const tools = {
						checker,
						runner,
						cases,
						announce: (phase) => isStarted && this.#show(phase),
					};
					return board
						? runOn(tools, board, puzzle)
						: searchEach(tools, puzzle, code.puzzle === "auto");
				},
			);
			// A recording that was stopped says nothing of whether the board can be
			// followed.
			return { ...about, ...checkResult, wasRecorded: !signal.aborted };
		} catch (error) {
			const cause = signal.aborted
				? "stopped"
				: error instanceof NotRun
					? error.why
					: "checker_failed";
			return {
				...about,
				verdict: checker.unjudged(
					cause,
					signal.aborted ? "" : messageOf(error),
				),
			};
		}
	}
}
