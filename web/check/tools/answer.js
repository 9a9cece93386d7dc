// The "My answer" tool. The user says what their code did on the board on show.
// The tool lists the known mistakes that would do the same, and gives a board that
// tells those apart.

/** @import { Versus } from "../../model/extras.js" */
/** @import { Model } from "../../model/model.js" */
/** @import { Report } from "../../model/program.js" */
/** @import { Mistake, Prediction, Run } from "../../wasm/checker-types.js" */
/** @import { Result } from "../../wasm/types.js" */
/** @import { CheckContext } from "../context.js" */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { playOfAnswer } from "../../compare/sources.js";
import { render } from "../../locales/check.js";
import { on } from "../../model/signals.js";
import { compare, endComparison } from "../../model/subject.js";
import { fieldOf, select } from "../../ui/view.js";
import { mistakeButton } from "../mistake-button.js";
import { describeEnding, kindOfAnswer } from "../outcomes.js";
import { boardToTry } from "./board-to-try.js";
import { readTypedAnswer } from "./typed-answer.js";

/** @type {Report["outcome"][]} */
const OUTCOMES = ["returned", "threw", "hung"];

/**
 * The run that the user reports, unless the value that they typed cannot be read.
 * @param {Report} report
 * @param {Result} board
 * @returns {Run | undefined}
 */
function reportedRun(report, board) {
	if (report.outcome !== "returned") return { outcome: report.outcome };
	return readTypedAnswer(report.value, kindOfAnswer(board.answer));
}

/**
 * Whether a comparison shows no more than what follows from its answer. One that
 * shows more, such as printed rounds, is worth keeping.
 * @param {Versus} versus
 * @param {Result} board
 */
function followsFromAnswer(versus, board) {
	if (versus.isMistake) return false;
	const play = playOfAnswer(board.rows, board.puzzle, versus.answer);
	return String(play?.rounds) === String(versus.rounds);
}

/**
 * While the tool is open, plays the order that the user types beside the right
 * one. Merely opening the tool never replaces a comparison.
 * @param {Model} model
 */
function compareTypedOrder(model) {
	/** Changes with the board and the typed value. A closed tool has none. */
	function inputKey() {
		const view = model.view.value;
		const check = model.check.value;
		const result = model.result.value;
		const report = model.report.value;
		if (!result || view !== "check" || check.tool !== "answer")
			return undefined;
		const value = report.outcome === "returned" ? report.value : undefined;
		return JSON.stringify([model.boardKey.value, value]);
	}

	let wasOpen = false;
	on(inputKey, (key) => {
		const isEdit = wasOpen;
		wasOpen = key !== undefined;
		const board = model.result.value;
		const report = model.report.value;
		const versus = model.versus.value;
		if (key === undefined || !board) return;

		const answer = reportedRun(report, board)?.text;
		const play = playOfAnswer(board.rows, board.puzzle, answer);
		if (!versus) {
			if (play) compare(model, play);
		} else if (isEdit && followsFromAnswer(versus, board)) {
			if (play) compare(model, play);
			else endComparison(model);
		}
	});
}

/**
 * A mistake has several predictions if its forms end differently.
 * @param {Prediction[]} predictions
 * @returns {Prediction[][]}
 */
function groupByMistake(predictions) {
	/** @type {Map<Mistake, Prediction[]>} */
	const groups = new Map();
	for (const prediction of predictions) {
		const { mistake } = prediction.suspect;
		const group = groups.get(mistake) ?? [];
		group.push(prediction);
		groups.set(mistake, group);
	}
	return [...groups.values()];
}

/**
 * One mistake, and what it would return on the board that tells the suspects apart.
 * @param {CheckContext} context
 * @param {Prediction[]} predictions those of this mistake
 * @param {Result} board
 * @param {Run} run
 */
function suspectItem(context, predictions, board, run) {
	const { model, t } = context;
	const { suspect, message } = predictions[0];
	const endings = predictions.map((prediction) => {
		if (prediction.outcome === "threw") return t("harness_threw");
		return describeEnding(context, prediction);
	});
	const playButton = mistakeButton(context, {
		board: board.rows,
		puzzle: board.puzzle,
		mistake: suspect.mistake,
		got: run.text,
	});
	const description = render(model.language.value, message);
	const forecast = t("would_give", { got: endings.join(" / ") });
	const hint = html`<span class="hint">${forecast}</span>`;
	return html`<li>${description} ${hint} ${playButton}</li>`;
}

/**
 * What the checker makes of a wrong run.
 * @param {CheckContext} context
 * @param {Result} board
 * @param {Run} run
 */
function diagnosis(context, board, run) {
	const { model, checker, t } = context;
	const { puzzle, rows } = board;
	const guess = checker.guess(puzzle, rows, run);
	const fact = guess.fact ? render(model.language.value, guess.fact) : "";
	if (!guess.telling) return `${t("no_suspect")} ${fact}`;

	const items = groupByMistake(guess.predictions).map((predictions) =>
		suspectItem(context, predictions, board, run),
	);
	const nextBoard = { name: t("telling_name"), board: guess.telling, puzzle };
	return [
		html`<p>${fact} ${t(items.length > 1 ? "suspects" : "one_suspect")}</p>`,
		html`<ul>${items}</ul>`,
		html`<p>${t("telling")}</p>`,
		boardToTry(context, nextBoard),
	];
}

/**
 * The reply to what the user has entered so far.
 * @param {CheckContext} context
 */
function replyToReport(context) {
	const { model, t } = context;
	const board = model.result.value;
	const report = model.report.value;
	if (!board) return t("guess_no_board");
	if (report.outcome === "returned" && !report.value.trim()) return nothing;

	const kind = kindOfAnswer(board.answer);
	const run = reportedRun(report, board);
	if (!run) return t(`needs_${kind}`);
	const isRight = run.outcome === kind && run.text === String(board.answer);
	if (isRight) return t("guess_right");
	return diagnosis(context, board, run);
}

/**
 * The fields in which the user says what their code did.
 * @param {CheckContext} context
 */
function reportFields({ model, t }) {
	const report = model.report.value;

	/** @param {Report} typed */
	function setReport(typed) {
		model.typedReport.value = { ...typed, key: model.reportKey.value };
	}
	/** @param {Report["outcome"]} outcome */
	function setOutcome(outcome) {
		setReport({ ...report, outcome });
	}
	/** @param {Event} event */
	function setValue(event) {
		setReport({ ...report, value: fieldOf(event).value });
	}

	/** @type {[value: Report["outcome"], label: string][]} */
	const options = OUTCOMES.map((outcome) => [outcome, t(`guess_${outcome}`)]);
	return html`
		<div class="row tight">
			${select(t("guess_outcome"), options, report.outcome, setOutcome)}
			<input
				type="text"
				size="14"
				spellcheck="false"
				autocomplete="off"
				aria-label=${t("guess_value")}
				?hidden=${report.outcome !== "returned"}
				.value=${live(report.value)}
				@input=${setValue}
			>
		</div>
	`;
}

/**
 * @param {CheckContext} context
 * @returns {() => unknown} the tool's template
 */
export function createAnswerTool(context) {
	const { model, t } = context;
	compareTypedOrder(model);
	const reply = computed(() => replyToReport(context));

	return function answerTool() {
		return html`
			<p class="hint">${t("guess_title")}</p>
			${reportFields(context)}
			<div id="guess-result" class="stack" role="status">${reply.value}</div>
		`;
	};
}
