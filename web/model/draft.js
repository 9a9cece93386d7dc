// A text that the user works on: the board's, or the code. Each tab has its own,
// which lasts through a reload.
//
// Each change is also written to the shared store, so a new tab starts from the
// text that was edited last. The texts that this replaces there, from whichever
// tab, are kept as `earlier`, and become the new tab's steps of Undo.

/** @import { Format, Saving, Stores } from "./records.js" */

import { signal } from "@preact/signals-core";
import { MAX_STEPS, newestToStore, STEP_COUNTS_TO_TRY } from "./history.js";
import { StoredRecord, savingWhenUnshared } from "./records.js";

/**
 * A text is *displaced* if another tab than its own replaced it. That may have been
 * the last text of a tab that is now closed.
 * @template T
 * @typedef {T & { isDisplaced?: boolean }} Earlier
 */

/**
 * @template T
 * @typedef {object} DraftRecord
 * @property {T} [value] none if the user has written nothing
 * @property {Earlier<T>[]} earlier oldest first
 * @property {boolean} [isUnshared] whether the shared store refused this value
 */

/**
 * Only the newest earlier text is stored whatever its length. More long ones
 * would leave no room for captions.
 */
const EARLIER_TEXTS_OF_ANY_LENGTH = 1;

/**
 * Displaced texts have room of their own, so that no amount of work in one tab pushes
 * out what another has left.
 * @template T
 * @param {Earlier<T>[]} earlier
 * @param {number} maxCount of each of the two kinds
 */
function earlierToStore(earlier, maxCount) {
	const displaced = earlier.filter(({ isDisplaced }) => isDisplaced);
	const others = earlier.filter(({ isDisplaced }) => !isDisplaced);
	const kept = [displaced, others].flatMap((texts) =>
		newestToStore(texts, maxCount, EARLIER_TEXTS_OF_ANY_LENGTH),
	);
	return earlier.filter((text) => kept.includes(text));
}

/** @template {{ text: string }} T */
export class Draft {
	/** Undefined until the user has written something. Change it with `set`. */
	current = signal(/** @type {T | undefined} */ (undefined));
	saving = signal(/** @type {Saving} */ ("saved"));
	/**
	 * The texts before the one that this tab opened with, oldest first.
	 * @type {T[]}
	 */
	earlier;
	#tab;
	#shared;

	/**
	 * Opening a draft changes nothing that other tabs see.
	 * @param {Stores} stores
	 * @param {Format<DraftRecord<T>>} format
	 */
	constructor(stores, format) {
		this.#tab = new StoredRecord(stores.tab, format);
		this.#shared = new StoredRecord(stores.shared, format);

		const own = this.#tab.read();
		const opened = own ?? this.#shared.read();
		this.current.value = opened?.value;
		const earlier = opened?.earlier ?? [];
		this.earlier = earlier.filter(({ text }) => text !== opened?.value?.text);
		if (own?.isUnshared) {
			this.saving.value = savingWhenUnshared(this.#shared, true);
		}
		// From now on, a reload must not pick up what another tab writes.
		if (!own) this.#tab.write({ value: opened?.value, earlier: [] });
	}

	/**
	 * @param {T | undefined} value
	 * @param {{ isSameStep?: boolean }} [options] `isSameStep` says that the text
	 *   before is not worth keeping, as in the middle of a word
	 */
	set(value, { isSameStep = false } = {}) {
		const earlier = this.#earlierAfterChange(isSameStep);
		const storedCount = STEP_COUNTS_TO_TRY.find((count) =>
			this.#shared.write({
				value,
				earlier: earlierToStore(earlier, count),
			}),
		);
		const isShared = storedCount !== undefined;
		const isInTab = this.#tab.write({
			value,
			earlier: [],
			isUnshared: !isShared,
		});
		// The tab's older text would win over the shared one after a reload.
		if (isShared && !isInTab) this.#tab.remove();

		this.current.value = value;
		if (!isShared)
			this.saving.value = savingWhenUnshared(this.#shared, isInTab);
		else if (storedCount < MAX_STEPS) this.saving.value = "without_steps";
		else this.saving.value = "saved";
	}

	/**
	 * The shared record's earlier texts, once its present one has been replaced.
	 * @param {boolean} isSameStep
	 * @returns {Earlier<T>[]}
	 */
	#earlierAfterChange(isSameStep) {
		const { value: replaced, earlier = [] } = this.#shared.read() ?? {};
		// If another tab has written since, its text is kept in any case.
		const isOwn = replaced?.text === this.current.peek()?.text;
		if (!replaced || (isOwn && isSameStep)) return earlier;
		const others = earlier.filter(({ text }) => text !== replaced.text);
		return [...others, isOwn ? replaced : { ...replaced, isDisplaced: true }];
	}
}
