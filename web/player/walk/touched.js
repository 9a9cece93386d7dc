// The cells that a span of steps has read or written so far.

/** @import { Step } from "../../wasm/generated.js" */
/** @import { Cell } from "../../wasm/types.js" */
/** @import { Span } from "./nesting.js" */

import { cellKey } from "../../puzzles/cells.js";

export class TouchedCells {
	/**
	 * Each cell, with the step that first touches it.
	 * @type {{ cell: Cell, step: number }[]}
	 */
	#firstTouches = [];

	/**
	 * @param {Step[]} steps
	 * @param {Span} span
	 * @param {(step: Step) => boolean} [counts] which of the span's steps count
	 */
	constructor(steps, span, counts = () => true) {
		const seen = new Set();
		for (let step = span.first; step <= span.last; step++) {
			const recorded = steps[step - 1];
			if (!recorded || !counts(recorded)) continue;
			const { reads = [] } = recorded;
			for (const cell of [...reads, ...writtenCells(recorded)]) {
				if (seen.has(cellKey(cell))) continue;
				seen.add(cellKey(cell));
				this.#firstTouches.push({ cell, step });
			}
		}
	}

	/** @param {number} step */
	upTo(step) {
		const touches = this.#firstTouches.filter((touch) => touch.step <= step);
		return touches.map(({ cell }) => cell);
	}
}

/**
 * @param {Step} step
 * @returns {Cell[]}
 */
export function writtenCells({ writes = [] }) {
	return writes.map(([row, col]) => [row, col]);
}
