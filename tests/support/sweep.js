/** Set by `npm test -- --all`. */
export const IS_FULL = !!process.env.TILETRACE_ALL;

/**
 * All of a long list in a full run, and otherwise just the items that pass
 * `isSample`.
 */
export function sweep(items, isSample) {
	const samples = items.filter(isSample);
	if (samples.length === 0) throw new Error("no item is a sample");
	return IS_FULL ? items : samples;
}

/** For `sweep`, to take every so many. */
export const every = (count) => (_, at) => at % count === 0;

/**
 * Options for a Node test that is slow, and whose kind a quicker test covers.
 */
export const FULL_ONLY = { skip: !IS_FULL && "only with --all" };
