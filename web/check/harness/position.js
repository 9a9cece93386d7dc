// Which step of checking on the judge the user has come to.

/** @import { Model } from "../../model/model.js" */

import { showResult } from "../../model/checking.js";

/** The values of `model.harness.step`. They are stored, and shown as "2 / 3". */
export const STEP = /** @type {const} */ ({
	none: 0,
	copy: 1,
	run: 2,
	paste: 3,
});

/**
 * @param {Model} model
 * @param {number} step
 * @param {boolean} [isOfBoard] whether the harness records the board on show,
 *   instead of searching. If it is omitted, the current choice is kept
 */
export function goToStep(
	model,
	step,
	isOfBoard = model.harness.value.isOfBoard,
) {
	model.harness.value = { step, isOfBoard };
	showResult(model);
}
