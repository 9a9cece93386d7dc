// The "method" is our own solution of a puzzle, which the user can watch line by
// line. This records its walk on the current board, whenever it is the subject.
//
// One recording serves every language: `walkOnListing` maps its steps to the lines
// of the chosen listing.

/** @import { Model } from "../model/model.js" */
/** @import { Walk } from "../wasm/checker-types.js" */
/** @import { Result } from "../wasm/types.js" */

import { computed, signal } from "@preact/signals-core";
import { on } from "../model/signals.js";
import { recordMethod, walkOnListing } from "../run/method.js";
import { messageOf } from "../ui/view.js";

/**
 * What came of recording the method. Both fields are undefined until that ends.
 * @typedef {object} Outcome
 * @property {Walk} [walk]
 * @property {string} [failure] why there is no walk
 */

/** @typedef {ReturnType<typeof followMethod>} Method */

/**
 * @param {Result} result
 * @param {AbortSignal} abortSignal
 * @returns {Promise<Outcome>}
 */
async function tryToRecord({ puzzle, rows }, abortSignal) {
	try {
		return { walk: await recordMethod(puzzle, rows, abortSignal) };
	} catch (error) {
		return { failure: messageOf(error) };
	}
}

/**
 * Call this once, outside any template.
 * @param {Model} model
 */
export function followMethod(model) {
	const latest = signal(/** @type {Outcome & { boardKey?: string }} */ ({}));
	/** The outcome on the current board. */
	const outcome = computed(() =>
		latest.value.boardKey === model.boardKey.value ? latest.value : {},
	);
	let controller = new AbortController();

	/** @param {string | undefined} boardKey undefined if the method is not on show */
	async function record(boardKey) {
		controller.abort();
		const result = model.result.value;
		if (!boardKey || !result || outcome.value.walk) return;

		controller = new AbortController();
		const abortSignal = controller.signal;
		const recorded = await tryToRecord(result, abortSignal);
		if (!abortSignal.aborted) latest.value = { boardKey, ...recorded };
	}
	on(() => (model.method.value ? model.boardKey.value : undefined), record);

	return {
		failure: computed(() => outcome.value.failure),
		/** The walk on the listing that is on show. */
		walk: computed(() => {
			const { walk } = outcome.value;
			const listing = model.method.value;
			if (!walk || !listing) return undefined;
			const puzzle = model.puzzle.value;
			return walkOnListing(walk, puzzle, listing, model.language.value);
		}),
	};
}
