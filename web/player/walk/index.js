// Shows a walk, which is a recorded run of a program, line by line.
//
// This file has the jumps to a line, a cell, a change or an entry of the list of
// calls. The others in the folder, by what they do:
//
//     load the walk      attribute.js unpacks it, and validate.js checks it
//     make a frame       replay.js, from the variables of state.js and the cells
//                        of board.js and empty-value.js. comparison.js adds the
//                        right play, and opening.js chooses the step to open on
//     find the calls     nesting.js, calls.js. lines-in-play.js finds the
//                        functions of a range
//     find the focus     focus.js
//     choose the signs   signs.js, with reading.js, recent.js, trails.js and
//                        touched.js. legend.js names them
//     draw the signs     draw.js, draw-cells.js, draw-paths.js, draw-values.js
//                        and swatch.js
//     word a step        timeline.js, caption.js, summary.js and
//                        variables.js. longest-captions.js helps to size them,
//                        and shorten.js cuts what they quote
//     list the calls     call-tree.js and call-rounds.js arrange them by round,
//                        and call-list.js knows which are in view
//     templates          view.js, and the files whose names end in -view.js

/** @import { Step } from "../../wasm/generated.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Bounds } from "../framing.js" */
/** @import { Player } from "../player.js" */
/** @import { Entry } from "./call-tree.js" */
/** @import { WalkReplay } from "./replay.js" */

import { isSameCell } from "../../puzzles/cells.js";
import { CallList } from "./call-list.js";
import { buildCallTree, pruneTo } from "./call-tree.js";
import { findFalseCalls } from "./calls.js";
import { WalkComparison } from "./comparison.js";
import { isFocusLine, spanOfFocus } from "./focus.js";
import { linesInPlay } from "./lines-in-play.js";
import { writtenCells } from "./touched.js";

export class WalkController {
	/**
	 * The numbers of the lines that the listing has.
	 * @type {number[]}
	 */
	listedLines = [];
	#player;
	#tree;

	/**
	 * @param {Player} player
	 * @param {WalkReplay} replay
	 */
	constructor(player, replay) {
		this.#player = player;
		this.replay = replay;
		/** The steps in which the code of the walk's focus did its job wrongly. */
		this.focusSpan = spanOfFocus(replay.data);
		this.falseCalls = findFalseCalls(replay.data);
		this.#tree = buildCallTree(replay.data, replay.nesting);
		this.callList = new CallList(this.#tree, this.focusSpan);
	}

	/**
	 * Lists only the functions and the calls that run in a range.
	 * @param {Bounds | undefined} range none lists them all
	 */
	confine(range) {
		const { data, lines } = this.replay;
		this.listedLines = range
			? linesInPlay(data, range)
			: lines.map((_, index) => index + 1);
		const tree = range ? pruneTo(this.#tree, range) : this.#tree;
		this.callList = new CallList(tree, this.focusSpan);
	}

	/** @param {number} line */
	isFocusLine(line) {
		return isFocusLine(this.replay.data.focus, line);
	}

	/** Call this when the position may have changed, before it is rendered. */
	follow() {
		this.callList.follow(this.#player.step);
		const { picked } = this.callList;
		this.replay.pick(picked);
		this.replay.timeline.pickedLoop =
			picked?.kind === "loop" ? picked : undefined;
	}

	/**
	 * Goes to the last step of an entry of the list, where the board shows all
	 * that it read and wrote. A page, or the entry that is on show in that way
	 * already, opens or closes instead.
	 * @param {Entry} entry
	 */
	activateEntry(entry) {
		const { step, playback } = this.#player;
		const isOnShow = entry === this.callList.picked && step === entry.last;
		if (entry.kind === "page" || isOnShow) {
			this.toggleEntry(entry);
			return;
		}
		this.callList.pick(entry);
		playback.seek(entry.last);
	}

	/** Lets the board show a single step again. */
	endPick() {
		if (!this.callList.picked) return;
		this.callList.picked = undefined;
		this.#player.update();
	}

	/** @param {Entry} entry */
	toggleEntry(entry) {
		this.callList.toggle(entry);
		this.#player.renderAndScroll();
	}

	/**
	 * @param {string} key
	 * @returns {boolean} whether the list of calls has a use for it
	 */
	pressKeyInList(key) {
		const { cursor } = this.callList;
		if (cursor && (key === "Enter" || key === " ")) {
			this.activateEntry(cursor);
			return true;
		}
		const isUsed = this.callList.pressKey(key);
		if (isUsed) this.#player.renderAndScroll();
		return isUsed;
	}

	/**
	 * The step of the right play that is shown beside the current line, or 0.
	 * @returns {number}
	 */
	get roundStep() {
		if (!(this.replay instanceof WalkComparison)) return 0;
		return this.replay.rightStepAt(this.#player.step);
	}

	/**
	 * The number of the line on show. Step 0 has none.
	 * @returns {number | undefined}
	 */
	get line() {
		return this.replay.timeline.recordedStep(this.#player.playback.passingStep)
			?.line;
	}

	/**
	 * Goes to a line's next run. After its last, it starts again at the first.
	 * @param {number} line
	 */
	goToLine(line) {
		const runs = this.#stepsWhere((step) => step.line === line);
		this.#goToNextOf(runs, runs.at(0));
	}

	/**
	 * Goes to the next line that reads or writes a cell, or else to the last.
	 * @param {Cell} cell
	 */
	goToCell(cell) {
		const touches = this.#stepsWhere((step) => touchesCell(step, cell));
		this.#goToNextOf(touches, touches.at(-1));
	}

	/**
	 * Goes to the next or the previous line that writes to the board.
	 * @param {1 | -1} direction
	 */
	goToChange(direction) {
		const { step, playback } = this.#player;
		const changes = this.#stepsWhere(({ writes }) => writes !== undefined);
		if (direction > 0) this.#goToNextOf(changes, playback.last);
		else playback.seek(changes.findLast((change) => change < step) ?? 0);
	}

	/**
	 * @param {(step: Step) => boolean} test
	 * @returns {number[]} the numbers of the steps in reach that pass it
	 */
	#stepsWhere(test) {
		const { first, last } = this.#player.playback;
		const numbers = [];
		for (let number = first; number <= last; number++) {
			const step = this.replay.timeline.recordedStep(number);
			if (step && test(step)) numbers.push(number);
		}
		return numbers;
	}

	/**
	 * @param {number[]} steps
	 * @param {number | undefined} fallback where to go if none of them is still
	 *   to come
	 */
	#goToNextOf(steps, fallback) {
		const { step, playback } = this.#player;
		const next = steps.find((other) => other > step);
		playback.seek(next ?? fallback ?? step);
	}
}

/**
 * @param {Step} step
 * @param {Cell} cell
 */
function touchesCell(step, cell) {
	const { reads = [] } = step;
	const touched = [...reads, ...writtenCells(step)];
	return touched.some((other) => isSameCell(other, cell));
}
