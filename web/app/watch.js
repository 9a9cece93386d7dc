// The watch view. Its column has the choice of puzzle, the examples and the
// rules. Above the player, it offers the three modes: the rounds, the method's
// code, and a game.

/** @import { Model } from "../model/model.js" */
/** @import { Context, Parts } from "../ui/context.js" */
/** @import { Puzzle } from "../wasm/types.js" */
/** @import { Course } from "./course.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { EXAMPLES } from "../model/input.js";
import { thumbnailOf } from "../player/thumbnail.js";
import { PUZZLES, problemUrl } from "../puzzles/index.js";
import { createFold, segments, translator } from "../ui/view.js";

const MODES = /** @type {const} */ (["rounds", "code", "play"]);
/** Each puzzle's rules are the messages `PUZZLE_rule_1` and so on. */
const RULE_NUMBERS = /** @type {const} */ ([1, 2, 3]);

/**
 * @param {Model} model
 * @returns {typeof MODES[number]}
 */
function currentMode(model) {
	if (model.isPlayed) return "play";
	return model.method ? "code" : "rounds";
}

/** @param {Model} model */
function modeChoice(model) {
	if (!model.result || model.versus) return nothing;
	const t = translator(model, say);
	return segments(
		t("mode"),
		MODES.map((mode) => [mode, t(`mode_${mode}`)]),
		currentMode(model),
		(mode) => model.watch(mode),
		"segments end",
	);
}

/**
 * An untouched example, or a lesson, is replaced by one of the chosen puzzle.
 * Any other board stays, and is solved as that puzzle.
 * @param {Model} model
 * @param {Course | undefined} course if it is on show
 * @param {Puzzle} puzzle
 */
function switchPuzzle(model, course, puzzle) {
	const { origin } = model.input;
	if (origin === "example") {
		const index = EXAMPLES.findIndex((example) => example.puzzle === puzzle);
		model.showExample(index);
	} else if (origin === "link" && course) {
		course.begin(puzzle);
	} else {
		model.solveAs(puzzle);
	}
}

/**
 * The rule in one sentence, with a link to the problem on the judge's site.
 * @param {Model} model
 */
function shortRule(model) {
	const t = translator(model, say);
	const { puzzle } = model;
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
	const { puzzle } = model;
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
 * @param {() => Course | undefined} shownCourse
 * @returns {Parts}
 */
export function createWatch({ model }, shownCourse) {
	const t = translator(model, say);
	/** A phone hides the column until the button beside the box is pressed. */
	const isUnfolded = signal(false);
	const thumbnails = EXAMPLES.map(({ text }) => thumbnailOf(text.split("\n")));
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
			model.puzzle,
			(puzzle) => switchPuzzle(model, shownCourse(), puzzle),
		);
	}

	/**
	 * @param {typeof EXAMPLES[number]} example
	 * @param {number} index
	 */
	function exampleButton(example, index) {
		const { origin, text } = model.input;
		const isShown = origin === "example" && text === example.text;
		const label = t(`example_${example.puzzle}`, { number: example.number });
		function showExample() {
			model.showExample(index);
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
		head: () => modeChoice(model),
		boxAction: unfoldButton,
	};
}
