// Shows a walk, which is a recorded run of a program, line by line.
//
// attribute.js unpacks the walk, and validate.js checks it. For any step,
// state.js rebuilds the program's board and variables, replay.js makes a frame
// of them, and timeline.js gives the caption. comparison.js adds the right play
// beside it. This file has the listing, the variables' bar, and the jumps to a
// line, a cell or a change.

/** @import { Language } from "../../locales/format.js" */
/** @import { Step } from "../../wasm/generated.js" */
/** @import { Cell, Result } from "../../wasm/types.js" */
/** @import { Player } from "../player.js" */
/** @import { Comparison } from "../versus/comparison.js" */
/** @import { ListedWalk } from "./attribute.js" */

import { say } from "../../locales/player.js";
import { adoptStyle, make } from "../controls.js";
import { WalkComparison } from "./comparison.js";
import { WalkReplay } from "./replay.js";
import css from "./style.css?inline";

const KEYWORDS =
	/\b(def|function|return|if|elif|else|for|while|in|of|and|or|not|let|const|var|break|continue|new)\b/;

export class WalkView {
	#player;
	#listing = make("div", "listing");
	#chips = make("div", "variables");
	#jumps = { change: make("button", "jump"), round: make("button", "jump") };
	#bar = make("div", "walk-bar", this.#chips, ...Object.values(this.#jumps));
	/** @type {HTMLElement | undefined} */
	#currentLine;
	#observer = new ResizeObserver(() => this.#scrollToCurrentLine());

	/**
	 * Throws `bad_walk` if the walk cannot be shown on the result's board.
	 * @param {Player} player
	 * @param {Result} result
	 * @param {ListedWalk} data
	 * @param {Comparison} [rounds] given if the right play is shown alongside
	 */
	constructor(player, result, data, rounds) {
		this.#player = player;
		this.replay = rounds
			? new WalkComparison(rounds, data)
			: new WalkReplay(result, data);
		const [listing, { change, round }] = [this.#listing, this.#jumps];
		listing.part = "listing";
		listing.role = this.#chips.role = "group";
		this.#chips.tabIndex = 0;
		this.replay.lines.forEach((text, index) => {
			// Splitting on a pattern with a group puts the keywords at odd indexes.
			const words = text
				.split(KEYWORDS)
				.map((word, wordIndex) => (wordIndex % 2 ? make("b", "", word) : word));
			const line = make(
				"button",
				"",
				make("i", "", String(index + 1)),
				" ",
				...words,
			);
			line.style.setProperty("--_hang", `${7 + text.search(/\S|$/)}ch`);
			listing.append(
				Object.assign(line, {
					tabIndex: index ? -1 : 0,
					onclick: () => this.goToLine(index + 1),
				}),
			);
		});
		// In the listing, Up and Down move among the lines, and Enter goes to one.
		listing.onkeydown = (event) => {
			const line = /** @type {Element} */ (event.target);
			const next = {
				ArrowUp: line.previousSibling,
				ArrowDown: line.nextSibling,
			}[event.key];
			if (next === undefined) return;
			event.preventDefault();
			event.stopPropagation();
			/** @type {HTMLElement | null} */ (next)?.focus();
		};
		change.onclick = () => this.goToChange(1);
		round.onclick = () => player.goToRound(1);
		change.hidden = !data.variable;
		round.hidden = data.round_ends.length === 0;
	}

	open() {
		const { controls } = this.#player;
		adoptStyle(/** @type {ShadowRoot} */ (controls.canvas.getRootNode()), css);
		controls.part("main").prepend(this.#listing);
		controls.part("main").after(this.#bar);
		this.#observer.observe(this.#listing);
	}

	close() {
		this.#observer.disconnect();
		this.#listing.remove();
		this.#bar.remove();
	}

	/** The step of the right play that is shown beside the current line, or 0. */
	get roundStep() {
		return this.replay instanceof WalkComparison
			? this.replay.rightStepAt(this.#player.step)
			: 0;
	}

	/** The number of the line on show. */
	get line() {
		return this.replay.data.steps[this.#player.step - 1]?.line;
	}

	/**
	 * @param {(step: Step) => unknown} test
	 * @returns {number[]}
	 */
	#stepsWhere(test) {
		return this.replay.data.steps.flatMap((step, index) =>
			test(step) ? [index + 1] : [],
		);
	}

	/**
	 * @param {number[]} steps
	 * @param {number | undefined} otherwise where to go if none of them is still
	 *   to come
	 */
	#goToNextOf(steps, otherwise) {
		const { step, playback } = this.#player;
		playback.seek(steps.find((other) => other > step) ?? otherwise ?? step);
	}

	/** @param {number} line */
	goToLine(line) {
		const runs = this.#stepsWhere((step) => step.line === line);
		this.#goToNextOf(runs, runs[0]);
	}

	/** @param {Cell} cell */
	goToCell([row, col]) {
		const touches = this.#stepsWhere(({ reads = [], writes = [] }) =>
			[...reads, ...writes].some((cell) => cell[0] === row && cell[1] === col),
		);
		this.#goToNextOf(touches, touches.at(-1));
	}

	/** @param {1 | -1} direction */
	goToChange(direction) {
		const { step, playback } = this.#player;
		const changes = this.#stepsWhere(({ writes }) => writes);
		if (direction > 0) this.#goToNextOf(changes, playback.last);
		else playback.seek(changes.findLast((other) => other < step) ?? 0);
	}

	/** @param {Language} language */
	update(language) {
		const { step, controls } = this.#player;
		const { line = 0, chips } = this.replay.scopeAt(step);
		this.#listing.ariaLabel = say(language, "walk_listing");
		this.#chips.ariaLabel = say(language, "walk_variables");
		for (const name of /** @type {const} */ (["change", "round"])) {
			const button = this.#jumps[name];
			button.title = button.ariaLabel = say(language, `walk_next_${name}`);
			button.textContent = `${say(language, `walk_${name}`)} ›`;
		}
		this.#chips.replaceChildren(
			...chips.map(({ text, isChanged }) =>
				make(isChanged ? "mark" : "span", "", text),
			),
		);
		if (line)
			controls.slider.ariaValueText += `. ${say(language, "walk_line", { line })}: ${this.replay.lines[line - 1].trim()}`;

		if (this.#currentLine) this.#currentLine.ariaCurrent = null;
		this.#currentLine = /** @type {HTMLElement | undefined} */ (
			this.#listing.children[line - 1]
		);
		if (this.#currentLine) this.#currentLine.ariaCurrent = "step";
		this.#scrollToCurrentLine();
	}

	/** Scrolls only the listing. `scrollIntoView` would move the page too. */
	#scrollToCurrentLine() {
		const listing = this.#listing;
		const currentLine = this.#currentLine;
		if (!currentLine) return;
		const top = currentLine.offsetTop - listing.scrollTop;
		if (top < 0 || top + currentLine.offsetHeight > listing.clientHeight)
			listing.scrollTop =
				currentLine.offsetTop -
				(listing.clientHeight - currentLine.offsetHeight) / 2;
	}
}
