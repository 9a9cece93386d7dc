// What there is to see at a step of a walk. It only applies what the recording
// states, and runs no code.

/** @import { Frame } from "../../puzzles/types.js" */
/** @import { Cell, Result } from "../../wasm/types.js" */
/** @import { ListedWalk } from "./attribute.js" */
/** @import { Label } from "./draw.js" */
/** @import { LegendEntry } from "./legend.js" */

import { say } from "../../locales/player.js";
import { Grid } from "../../puzzles/grid.js";
import { Replay } from "../replay.js";
import { callAt, textOfCall } from "./calls.js";
import { drawStep } from "./draw.js";
import { ProgramState } from "./state.js";
import { WalkTimeline } from "./timeline.js";
import { validateWalk } from "./validate.js";
import { assignSymbols, chipsOf, visibleVariables } from "./variables.js";

/** The replay of a walk. The recorded walk itself is its `data`. */
export class WalkReplay extends Replay {
	#state;
	/**
	 * From a text that the program keeps in cells, to the character it stands
	 * for.
	 */
	#legend;
	#symbols;
	/**
	 * The steps of the call or the loop that the user has picked.
	 * @type {{ first: number, last: number } | undefined}
	 */
	picked;

	/**
	 * Throws `bad_walk` if the walk is damaged, too large, or of another board.
	 * @param {Result} result
	 * @param {ListedWalk} data
	 */
	constructor(result, data) {
		validateWalk(data, result.rows);
		const timeline = new WalkTimeline(result, data);
		super(timeline);
		/**
		 * Set again, so that its type is the narrower one.
		 * @override
		 */
		this.timeline = timeline;
		this.data = data;
		/** The lines of the listing. */
		this.lines = narrowIndents(data.code).split("\n");
		this.#state = new ProgramState(result.rows, data.steps);
		this.#legend = new Map(data.legend);
		this.#symbols = assignSymbols(data.steps);
	}

	/**
	 * The letter, wall or empty cell that a cell's text stands for. There is none
	 * for a text of the program's own, such as a flag for "to be removed".
	 * @param {string} text
	 * @param {number} row
	 * @param {number} col
	 */
	#characterOf(text, row, col) {
		const fromLegend = this.#legend.get(text);
		if (fromLegend !== undefined) return fromLegend;
		const isAsAtStart = text === this.timeline.result.rows[row][col];
		return isAsAtStart ? text : undefined;
	}

	/**
	 * The program's board. A cell with a text of the program's own is empty in
	 * it.
	 * @param {number} step
	 */
	rowsAt(step) {
		this.#state.goTo(step);
		return this.#state.cellTexts.map((texts, row) => {
			const characters = texts.map(
				(text, col) => this.#characterOf(text, row, col) ?? ".",
			);
			return characters.join("");
		});
	}

	/**
	 * The cells that hold something other than what is drawn there. A text that
	 * only stands for an empty cell needs no label.
	 * @param {number} step
	 */
	#labelsAt(step) {
		this.#state.goTo(step);
		/** @type {Label[]} */
		const labels = [];
		for (const [row, texts] of this.#state.cellTexts.entries()) {
			for (let col = 0; col < texts.length; col++) {
				const text = texts[col];
				const character = this.#characterOf(text, row, col);
				const isDrawnAsItIs = text === (character ?? ".");
				if (isDrawnAsItIs || character === ".") continue;
				labels.push({ row, col, text });
			}
		}
		return labels;
	}

	/**
	 * While the step lies within the span, a frame shows all that it has touched.
	 * @param {{ first: number, last: number } | undefined} span
	 */
	pick(span) {
		this.picked = span;
	}

	/**
	 * The signs in view at a step.
	 * @param {number} step
	 * @returns {LegendEntry[]}
	 */
	legendAt(step) {
		if (!this.timeline.recordedStep(step)?.reads) return [];
		return [
			{
				sign: "read",
				text: (language) => say(language, "walk_line", { line: step }),
			},
		];
	}

	/**
	 * A step's line number, its variables, and their chips. Step 0 has no line.
	 * @param {number} step
	 */
	scopeAt(step) {
		const state = this.#state;
		state.goTo(step);
		const { line, vars = [] } = this.timeline.recordedStep(step) ?? {};
		const changedNames = new Set(vars.map(([name]) => name));
		const variables = visibleVariables(state, changedNames, this.#symbols);
		const lineText = line ? this.lines[line - 1] : "";
		const chips = chipsOf(this.#callTextAt(step), variables, lineText);
		return { line, variables, chips };
	}

	/**
	 * The step's function, with its arguments if the walk has them.
	 * @param {number} step
	 */
	#callTextAt(step) {
		this.#state.goTo(step);
		const functionName = this.#state.currentFunction;
		if (!functionName) return undefined;
		const call = callAt(this.data.calls ?? [], functionName, step);
		// The arguments of `solution` are the board, which is in view already.
		const isHelper = call && call.depth > 0;
		return isHelper ? textOfCall(call) : `${functionName}()`;
	}

	/**
	 * A walk has only the program's board, even in mid-round.
	 * @override
	 * @param {number} step
	 */
	rowsAfterRounds(step) {
		return this.rowsAt(step);
	}

	/**
	 * @override
	 * @param {number} step
	 */
	gridAt(step) {
		return Grid.fromRows(this.rowsAt(step));
	}

	/**
	 * No pair can be pointed at, since routes are known only on the right boards.
	 * @override
	 */
	pairsAt() {
		return [];
	}

	/**
	 * @override
	 * @param {number} step a whole number, since a walk is not animated
	 * @returns {Frame}
	 */
	frameAt(step) {
		const recorded = this.timeline.recordedStep(step);
		const reads = recorded?.reads ?? [];
		const writes = recorded?.writes?.map(cellOfWrite) ?? [];
		const labels = this.#labelsAt(step);
		const { variables } = this.scopeAt(step);
		const touched = writes.length > 0 ? writes : reads;
		return {
			...this.staticFrame(Grid.fromRows(this.rowsAt(step))),
			focusCells: touched.length > 0 ? touched : undefined,
			overlay: (scene) => drawStep(scene, { reads, writes, labels, variables }),
		};
	}
}

/**
 * @param {[row: number, col: number, text: string]} write
 * @returns {Cell}
 */
function cellOfWrite([row, col]) {
	return [row, col];
}

/**
 * Makes tabs and indents of four spaces two spaces wide, which leaves a phone
 * more room for the code.
 * @param {string} code
 */
function narrowIndents(code) {
	const withoutTabs = code.replaceAll("\t", "  ");
	const isNarrow = /^ {2}\S/m.test(withoutTabs);
	if (isNarrow) return withoutTabs;
	// The pattern matches an indent as two equal halves, and one of them is kept.
	return withoutTabs.replace(/^( +)\1/gm, "$1");
}
