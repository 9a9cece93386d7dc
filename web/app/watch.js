// The watch view. Its column has the choice of puzzle, the examples and the
// rules. Above the player, it offers the three modes: the rounds, code,
// and a game.

/** @import { Model } from "../model/model.js" */
/** @import { Context, Parts } from "../ui/context.js" */
/** @import { Puzzle } from "../wasm/types.js" */
/** @import { CourseLoader } from "./course.js" */
/** @import { Method } from "./method.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { solveAs } from "../model/editing.js";
import { EXAMPLES } from "../model/input.js";
import {
	chooseSubject,
	GAME,
	methodSubject,
	PROGRAM,
	ROUNDS,
} from "../model/subject.js";
import { openVisit } from "../model/visits.js";
import { thumbnailOf } from "../player/thumbnail.js";
import { PUZZLES, problemUrl } from "../puzzles/index.js";
import { createFold, segments, translator } from "../ui/view.js";
import { codeBar } from "./code-bar.js";

const MODES = /** @type {const} */ (["rounds", "code", "play"]);
/** Each puzzle's rules are the messages `PUZZLE_rule_1` and so on. */
const RULE_NUMBERS = /** @type {const} */ ([1, 2, 3]);

/** @typedef {typeof MODES[number]} Mode */

/**
 * @param {Model} model
 * @returns {Mode}
 */
function currentMode(model) {
	if (model.isGame.value) return "play";
	return model.method.value || model.isProgram.value ? "code" : "rounds";
}

/**
 * @param {Model} model
 * @param {Mode} mode
 */
function subjectOfMode(model, mode) {
	if (mode === "rounds") return ROUNDS;
	if (mode === "play") return GAME;
	return model.prefersOwnCode.value ? PROGRAM : methodSubject(model);
}

/**
 * A comparison has no tab. Its own button ends it.
 * @param {Model} model
 */
function modeChoice(model) {
	if (!model.result.value || model.comparison.value) return nothing;
	const t = translator(model, say);
	return segments(
		t("mode"),
		MODES.map((mode) => [mode, t(`mode_${mode}`)]),
		currentMode(model),
		(mode) => chooseSubject(model, subjectOfMode(model, mode)),
		"segments end",
	);
}

/**
 * A game or a lesson gives way to the chosen puzzle's course, and an example to one
 * of its examples. Any other board stays, and is solved as that puzzle.
 * @param {Model} model
 * @param {CourseLoader} course
 * @param {Puzzle} puzzle
 */
function switchPuzzle(model, course, puzzle) {
	if (model.isGame.value || model.visit.value?.source === "lesson") {
		void course.begin(puzzle);
	} else if (model.isExample.value) {
		const example = EXAMPLES.find((each) => each.puzzle === puzzle);
		openVisit(model, "example", example);
	} else {
		solveAs(model, puzzle);
	}
}

/**
 * The rule in one sentence, with a link to the problem on the judge's site.
 * @param {Model} model
 */
function shortRule(model) {
	const t = translator(model, say);
	const puzzle = model.puzzle.value;
	const problemLink = html`<a
		href=${problemUrl(puzzle)}
		target="_blank"
		rel="noopener"
	>${t("problem")}</a>`;
	return html`<p id="rule">${t(`rule_${puzzle}`)} ${problemLink}</p>`;
}

/**
 * The rules in full, how the puzzle is solved, and whose puzzle it is.
 * @param {Model} model
 */
function fullRules(model) {
	const t = translator(model, say);
	const puzzle = model.puzzle.value;
	const rules = RULE_NUMBERS.map(
		(number) => html`<li>${t(`${puzzle}_rule_${number}`)}</li>`,
	);
	return html`
		<ol>${rules}</ol>
		<p>${t(`${puzzle}_method`)}</p>
		<p class="hint">${t("about")}</p>
	`;
}

/**
 * @param {Context} context
 * @param {CourseLoader} course
 * @param {Method} method
 * @returns {Parts}
 */
export function createWatch({ model }, course, method) {
	const t = translator(model, say);
	/** A phone hides the column until the button beside the box is pressed. */
	const isUnfolded = signal(false);
	const thumbnails = EXAMPLES.map(({ rows }) => thumbnailOf(rows));
	const rulesFold = createFold("rules");

	function toggleColumn() {
		isUnfolded.value = !isUnfolded.value;
	}

	function unfoldButton() {
		return html`<button
			type="button"
			id="unfold"
			aria-expanded=${isUnfolded.value}
			@click=${toggleColumn}
		>${t("examples")}</button>`;
	}

	function puzzleChoice() {
		return segments(
			t("puzzle"),
			PUZZLES.map(({ name }) => [name, t(name)]),
			model.puzzle.value,
			(puzzle) => switchPuzzle(model, course, puzzle),
		);
	}

	/**
	 * @param {typeof EXAMPLES[number]} example
	 * @param {number} index
	 */
	function exampleButton(example, index) {
		const isShown = model.isExample.value && model.shows(example);
		const label = t(`example_${example.puzzle}`, { number: example.number });
		function showExample() {
			openVisit(model, "example", example);
			isUnfolded.value = false;
		}
		return html`<button
			type="button"
			aria-current=${isShown}
			@click=${showExample}
		><img alt="" src=${thumbnails[index]}>${label}</button>`;
	}

	function column() {
		return html`<div id="watch" class="stack ${isUnfolded.value ? "unfolded" : ""}">
			${puzzleChoice()}
			<h2>${t("examples")}</h2>
			<div id="examples">${EXAMPLES.map(exampleButton)}</div>
			<h2>${t("rule")}</h2>
			${shortRule(model)}
			${rulesFold(t("rules"), () => fullRules(model))}
		</div>`;
	}

	return {
		panel: column,
		head: () => [modeChoice(model), codeBar(model, method)],
		boxAction: unfoldButton,
	};
}
