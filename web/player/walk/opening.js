// The step that a walk opens on.

/** @import { Walk } from "../../wasm/generated.js" */

import { focusEndOf } from "./focus.js";

/**
 * The end of the focus, which shows what came out wrong.
 * @param {Walk} walk
 * @param {number} fallback for a walk with no focus
 */
export function openingOf(walk, fallback) {
	const step = focusEndOf(walk) ?? fallback;
	const isEndless = walk.is_cut && typeof walk.returned !== "string";
	// An endless walk's last step is only where the recording gave up.
	return isEndless && step === walk.steps.length ? stuckStep(walk) : step;
}

/**
 * Where an endless program gets stuck: in the innermost loop that takes most of
 * the walk, and after its last round.
 * @param {Walk} walk
 */
function stuckStep({ steps, loops = [], round_ends: roundEnds }) {
	const last = steps.length;
	const stuckLoop = loops.findLast(
		(loop) => loop.last === last && loop.first <= last / 2,
	);
	const lastRoundEnd = roundEnds.findLast((end) => end < last) ?? 0;
	return Math.max(stuckLoop?.first ?? 0, lastRoundEnd);
}
