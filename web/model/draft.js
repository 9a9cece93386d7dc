// A history that outlives a reload. Each tab keeps its own, and a new tab
// starts from the one edited last.

/** @import { Saving, Store, Stores } from "./storage.js" */

import { DEPTH, History } from "./history.js";
import { asSignals } from "./signals.js";
import { unsharedSaving } from "./storage.js";

/**
 * Each keystroke writes the steps again. So past the nearest few, they are
 * stored only while they are short.
 */
const STEPS_OF_ANY_LENGTH = 10;
const MAX_CHARACTERS = 300_000;

/**
 * @template {{ text: string }} T
 * @param {T[]} steps
 * @param {number} maxSteps
 */
function nearest(steps, maxSteps) {
	let [count, characters] = [0, 0];
	for (const { text } of steps.toReversed().slice(0, maxSteps)) {
		characters += text.length;
		if (count >= STEPS_OF_ANY_LENGTH && characters > MAX_CHARACTERS) break;
		count++;
	}
	return steps.slice(steps.length - count);
}

/** @template {{ text: string }} T @extends {History<T>} */
export class Draft extends History {
	/** @type {Saving} */
	saving = "saved";
	#name;
	#stores;
	#revive;
	#saved;
	/**
	 * A random number that tells whether another tab has written the shared
	 * record since this one did.
	 * @type {unknown}
	 */
	#revision;
	/**
	 * Other tabs' steps, which this tab's record has taken the place of. A new
	 * tab finds them with Undo.
	 * @type {T[]}
	 */
	#displaced = [];

	/**
	 * Changes nothing that other tabs see.
	 * @param {string} name
	 * @param {Stores} stores
	 * @param {(stored: Record<string, unknown>, isFirstVersion: boolean) => T | undefined} revive
	 *   makes a sound step of a stored one
	 * @param {T} blank for when nothing is stored
	 */
	constructor(name, stores, revive, blank) {
		super(blank);
		asSignals(this, "saving");
		this.#name = name;
		this.#stores = stores;
		this.#revive = revive;
		const own = this.#read(stores.tab);
		const stored = own ?? this.#read(stores.shared);
		this.#saved = this.present = stored?.present ?? blank;
		if (!stored) return;
		this.past = own
			? own.past
			: [...stored.past, ...stored.displaced].slice(-DEPTH);
		this.future = stored.future;
		this.#displaced = own?.displaced ?? [];
		this.#revision = stored.revision;
		if (!own) this.#write(stores.tab);
		if (own?.isUnshared) this.saving = unsharedSaving(stores, name, true);
	}

	save() {
		if (this.present === this.#saved) return;
		this.#saved = this.present;
		const { tab, shared } = this.#stores;
		const other = this.#read(shared);
		if (other && other.revision !== this.#revision) {
			const own = new Set(
				[...this.past, this.present, ...this.future].map(({ text }) => text),
			);
			const steps = [
				...this.#displaced,
				...other.displaced,
				...other.future,
				...other.past,
				other.present,
			];
			this.#displaced = steps.filter(
				({ text }, at) =>
					!own.has(text) &&
					at === steps.findLastIndex((each) => each.text === text),
			);
		}
		this.#revision = Math.random();
		const forAll = this.#write(shared);
		const inTab = this.#write(tab, !forAll);
		// This tab's older record would win after a reload.
		if (forAll && !inTab) tab.write(this.#name);
		this.saving = forAll ?? unsharedSaving(this.#stores, this.#name, !!inTab);
	}

	/** @param {Store} store */
	#read(store) {
		const record = store.read(this.#name);
		const { input, past, future, displaced, revision, isUnshared } = record;
		const revived = (/** @type {unknown} */ steps) =>
			[steps]
				.flat()
				.flatMap((step) => this.#revive(Object(step), !revision) ?? []);
		// The first version of the code's record was one bare step.
		const [present] = revived(input ?? record);
		return (
			present && {
				present,
				past: revived(past),
				future: revived(future),
				displaced: revived(displaced),
				revision,
				isUnshared,
			}
		);
	}

	/**
	 * Gives up steps until the record fits.
	 * @param {Store} store
	 * @param {boolean} [isUnshared]
	 * @returns {Saving | undefined} none if it never does
	 */
	#write(store, isUnshared) {
		const depth = [DEPTH, 1, 0].find((maxSteps) =>
			store.write(this.#name, {
				input: this.present,
				past: nearest(this.past, maxSteps),
				future: nearest(this.future, maxSteps),
				displaced: nearest(this.#displaced, maxSteps),
				revision: this.#revision,
				isUnshared,
			}),
		);
		if (depth !== undefined) return depth === DEPTH ? "saved" : "without_steps";
		return undefined;
	}
}
