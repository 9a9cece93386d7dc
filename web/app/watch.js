// The watch view's column: the puzzle, its examples, and its rule.

/** @import { Context, Parts } from "../ui/context.js" */
/** @import { Puzzle } from "../wasm/types.js" */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { EXAMPLES } from "../model/input.js";
import { thumbnailOf } from "../player/thumbnail.js";
import { PUZZLES, problemUrl } from "../puzzles/index.js";
import { createFold, segments, speaker } from "../ui/view.js";
import { rules } from "./rules.js";

/**
 * @param {Context} context
 * @param {() => { begin: (puzzle: Puzzle) => void } | undefined} course while
 *   it is on show
 * @returns {Parts}
 */
export function createWatch({ model }, course) {
	const t = speaker(model, say);
	/** On a phone, the column is folded away until it is asked for. */
	const isUnfolded = signal(false);
	const pictures = EXAMPLES.map(({ text }) => thumbnailOf(text.split("\n")));
	const fold = createFold("rules");

	/** @param {number} index */
	function showExample(index) {
		model.showExample(index);
		isUnfolded.value = false;
	}
	/**
	 * An untouched example or a course gives way to one of the other puzzle. Any
	 * other board stays.
	 * @param {Puzzle} puzzle
	 */
	function choose(puzzle) {
		const { origin } = model.input;
		if (origin === "example")
			model.showExample(EXAMPLES.findIndex((each) => each.puzzle === puzzle));
		else if (origin === "link" && course()) course()?.begin(puzzle);
		else model.solveAs(puzzle);
	}

	const modes = /** @type {const} */ (["rounds", "code", "play"]);

	return {
		head: () =>
			model.result && !model.versus
				? segments(
						t("mode"),
						modes.map((each) => [each, t(`mode_${each}`)]),
						model.isPlayed ? "play" : model.method ? "code" : "rounds",
						(mode) => model.watch(mode),
						"segments end",
					)
				: nothing,
		boxAction: () =>
			html`<button type="button" id="unfold" aria-expanded=${isUnfolded.value} @click=${() => (isUnfolded.value = !isUnfolded.value)}>${t("examples")}</button>`,
		panel() {
			const { puzzle, input } = model;
			return html`<div id="watch" class="stack ${isUnfolded.value ? "unfolded" : ""}">
        ${segments(
					t("puzzle"),
					PUZZLES.map(({ name }) => [name, t(name)]),
					puzzle,
					choose,
				)}
        <h2>${t("examples")}</h2>
        <div id="examples">${EXAMPLES.map(
					(example, index) =>
						html`<button type="button" aria-current=${input.origin === "example" && input.text === example.text} @click=${() => showExample(index)}><img alt="" src=${pictures[index]}>${t(`example_${example.puzzle}`, example)}</button>`,
				)}</div>
        <h2>${t("rule")}</h2>
        <p id="rule">${t(`rule_${puzzle}`)} <a href=${problemUrl(puzzle)} target="_blank" rel="noopener">${t("problem")}</a></p>
        ${fold(t("rules"), () => rules(model))}
      </div>`;
		},
	};
}
