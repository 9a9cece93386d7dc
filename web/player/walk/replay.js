// What there is to see at a step of a walk. It runs no code, but a recording
// does not state all that is drawn. empty-value.js guesses which cells are empty,
// and signs.js infers from the shape of the loops which earlier reads to show.

/** @import { Frame } from "../../puzzles/types.js" */
/** @import { Step } from "../../wasm/generated.js" */
/** @import { Cell, Fall, Result } from "../../wasm/types.js" */
/** @import { ListedWalk } from "./attribute.js" */
/** @import { Label } from "./board.js" */
/** @import { Span } from "./nesting.js" */
/** @import { Signs } from "./signs.js" */

import { Grid } from "../../puzzles/grid.js";
import { Replay } from "../replay.js";
import { callAt, textOfCall } from "./calls.js";
import { drawStep } from "./draw.js";
import { legendOf } from "./legend.js";
import { Nesting } from "./nesting.js";
import { openingOf } from "./opening.js";
import { SignChooser } from "./signs.js";
import { ProgramState } from "./state.js";
import { WalkTimeline } from "./timeline.js";
import { writtenCells } from "./touched.js";
import { validateWalk } from "./validate.js";
import { assignListStyles, chipsOf, visibleVariables } from "./variables.js";

/**
 * All that a step has on its board.
 * @typedef {{ rows: string[], labels: Label[], signs: Signs }} StepView
 */

/** The replay of a walk. The recorded walk itself is its `data`. */
export class WalkReplay extends Replay {
	#state;
	#listStyles;
	#signChooser;
	/**
	 * The step that was last asked for, since its frames, its legend and its
	 * score all ask again.
	 * @type {{ step: number, view: StepView } | undefined}
	 */
	#cache;

	/**
	 * Throws `bad_walk` if the walk is damaged, too large, or of another board.
	 * @param {Result} result
	 * @param {ListedWalk} data
	 */
	constructor(result, data) {
		validateWalk(data, result.rows);
		const nesting = new Nesting(data);
		const timeline = new WalkTimeline(result, data, nesting);
		super(timeline);
		/**
		 * Set again, so that its type is the narrower one.
		 * @override
		 */
		this.timeline = timeline;
		this.data = data;
		this.nesting = nesting;
		/** The lines of the listing. */
		this.lines = narrowIndents(data.code).split("\n");
		this.#state = new ProgramState(result.rows, data);
		this.#listStyles = assignListStyles(data);
		const hasRoutes = timeline.puzzle.pairs !== undefined;
		this.#signChooser = new SignChooser(data, nesting, hasRoutes);
	}

	/** The step that the player opens on. */
	get opening() {
		return openingOf(this.data, 0);
	}

	/**
	 * While the step lies within the span, a frame shows all that it has touched.
	 * The list of calls owns the pick, and a replay is only told of it.
	 * @param {Span | undefined} span
	 */
	pick(span) {
		if (span === this.#signChooser.pickedSpan) return;
		this.#signChooser.pick(span);
		this.#cache = undefined;
	}

	/**
	 * @param {number} step
	 * @returns {StepView}
	 */
	viewAt(step) {
		if (this.#cache?.step !== step) {
			const signs = this.#signChooser.signsAt(step, this.variablesAt(step));
			const { board } = this.#state;
			const view = { rows: board.rows(), labels: board.labels(), signs };
			this.#cache = { step, view };
		}
		return this.#cache.view;
	}

	/**
	 * The program's board. A cell that holds a stored value still has its tile.
	 * @param {number} step
	 */
	rowsAt(step) {
		return this.viewAt(step).rows;
	}

	/**
	 * The signs in view at a step.
	 * @param {number} step
	 */
	legendAt(step) {
		const { signs, labels } = this.viewAt(step);
		return legendOf(signs, labels.length > 0);
	}

	/**
	 * A step's line number, and the chips of its call and its variables. Step 0
	 * has no line.
	 * @param {number} step
	 */
	scopeAt(step) {
		const line = this.timeline.recordedStep(step)?.line;
		const chips = chipsOf(this.#callTextAt(step), this.variablesAt(step));
		return { line, chips };
	}

	/**
	 * The variables that a step shows. This also brings `#state` to the step.
	 * @param {number} step
	 */
	variablesAt(step) {
		this.#state.goTo(step);
		const { vars = [] } = this.timeline.recordedStep(step) ?? {};
		const changedNames = new Set(vars.map(([name]) => name));
		return visibleVariables(this.#state, changedNames, this.#listStyles);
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
	 * Whether a block slides to its cell on the way to a step.
	 * @param {number} step
	 */
	hasMotion(step) {
		const { moves = [] } = this.timeline.recordedStep(step) ?? {};
		return fallsOf(moves).length > 0;
	}

	/**
	 * @override
	 * @param {number} position has a fraction only while a block slides
	 * @returns {Frame}
	 */
	frameAt(position) {
		const step = Math.ceil(position);
		const { rows, labels, signs } = this.viewAt(step);
		const recorded = this.timeline.recordedStep(step);
		const isSliding = position < step;
		return {
			...this.staticFrame(Grid.fromRows(rows)),
			falls: isSliding ? fallsOf(recorded?.moves ?? []) : undefined,
			progress: position - step + 1,
			cellsToKeepInView: mostTellingCells(signs, recorded),
			overlay: (scene) => drawStep(scene, signs, labels),
		};
	}
}

/**
 * The cells that are wrong, or else those that a step wrote, or else read.
 * @param {Signs} signs
 * @param {Step | undefined} step
 */
function mostTellingCells({ wrong }, step) {
	if (wrong.length > 0) return wrong;
	const touched = step?.writes ? writtenCells(step) : step?.reads;
	return touched?.length ? touched : undefined;
}

/**
 * The moves that go down, which the player can animate. A block moves only
 * within its column, but a swap may take it up.
 * @param {[from: Cell, to: Cell][]} moves
 * @returns {Fall[]}
 */
function fallsOf(moves) {
	const falls = [];
	for (const [[row, col], [toRow]] of moves) {
		const distance = toRow - row;
		if (distance <= 0) continue;
		falls.push({ col, row, length: 1, distance });
	}
	return falls;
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
