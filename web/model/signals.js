// Two ways to act on a change of signals. The page's state is signals
// (`@preact/signals-core`): a template, an effect or a `computed` that reads a
// signal's `value` is run again when that changes.

import { computed } from "@preact/signals-core";

/**
 * Calls `listener` now, and whenever `source` gives a new value. Signals that the
 * listener reads do not make it run again.
 * @template T
 * @param {() => T} source
 * @param {(value: T) => void} listener
 */
export function on(source, listener) {
	computed(source).subscribe(listener);
}

/**
 * As `on`, but not for the value that there is now.
 * @template T
 * @param {() => T} source
 * @param {(value: T) => void} listener
 */
export function onChange(source, listener) {
	let isFirstCall = true;
	on(source, (value) => {
		if (isFirstCall) isFirstCall = false;
		else listener(value);
	});
}
