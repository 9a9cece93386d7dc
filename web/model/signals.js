// The page's state is signals. Whatever reads one in a template or an effect is
// run again when it changes.

import { computed, signal } from "@preact/signals-core";

/**
 * Keeps each of these fields in a signal. They are read and set as before.
 * @template {object} T
 * @param {T} target
 * @param {(keyof T)[]} names
 */
export function asSignals(target, ...names) {
	for (const name of names) {
		const held = signal(target[name]);
		Object.defineProperty(target, name, {
			get: () => held.value,
			set(value) {
				held.value = value;
			},
		});
	}
}

/**
 * A function that works its value out again only when a signal that it read has
 * changed.
 * @template T
 * @param {() => T} compute
 */
export function derived(compute) {
	const held = computed(compute);
	return () => held.value;
}

/**
 * Calls `listener` now, and whenever `source` gives a new value. What the
 * listener reads does not count.
 * @template T
 * @param {() => T} source
 * @param {(value: T) => void} listener
 */
export const on = (source, listener) => computed(source).subscribe(listener);

/**
 * As `on`, but not for the value that there is now.
 * @template T
 * @param {() => T} source
 * @param {(value: T, before: T) => void} listener
 */
export function onChange(source, listener) {
	/** @type {T[]} */
	let seen = [];
	on(source, (value) => {
		const earlier = seen;
		seen = [value];
		for (const before of earlier) listener(value, before);
	});
}
