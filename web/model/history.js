// The steps of Undo and Redo. A step is a change: the one that would take back
// what was done. This file keeps the steps in order, and through a reload. It
// does not know what they mean; `undo.js` does.

/** @import { Format, Store } from "./records.js" */

import { batch, signal } from "@preact/signals-core";
import { StoredRecord } from "./records.js";

/**
 * In both lists, the step that comes next is the last.
 * @template Change
 * @typedef {{ past: Change[], future: Change[] }} HistoryRecord
 */

/**
 * Changes that follow each other in one `group` are undone together, like the letters
 * of a word. With `startsStep`, a change is the first of its group.
 * @typedef {{ group?: string, startsStep?: boolean }} Grouping
 */

/** How far Undo reaches, and how far Redo does. */
export const MAX_STEPS = 300;

/**
 * Storage is small, and each edit writes its record again. So beyond the newest
 * few, steps are stored only while they total this many characters.
 */
const MAX_STORED_LENGTH = 300_000;
const STORED_STEPS_OF_ANY_LENGTH = 10;

/** If a record does not fit, it is tried with fewer and fewer steps. */
export const STEP_COUNTS_TO_TRY = [MAX_STEPS, 1, 0];

/**
 * The end of a list, as far as it is short enough to store.
 * @template T
 * @param {T[]} steps oldest first
 * @param {number} maxCount
 * @param {number} countOfAnyLength how many are kept however long they are
 */
export function newestToStore(steps, maxCount, countOfAnyLength) {
	const kept = [];
	let length = 0;
	for (const step of steps.toReversed().slice(0, maxCount)) {
		length += JSON.stringify(step).length;
		if (kept.length >= countOfAnyLength && length > MAX_STORED_LENGTH) break;
		kept.push(step);
	}
	return kept.reverse();
}

/** @template Change */
export class History {
	past = signal(/** @type {Change[]} */ ([]));
	future = signal(/** @type {Change[]} */ ([]));
	/** Whether storage was too full for the usual number of steps. */
	isCutShort = signal(false);
	#record;
	/**
	 * The group of the last step, while more changes can join it.
	 * @type {string | undefined}
	 */
	#openGroup;

	/**
	 * @param {Store} store
	 * @param {Format<HistoryRecord<Change>>} format
	 * @param {Change[]} firstSteps what Undo has in a new tab
	 */
	constructor(store, format, firstSteps) {
		this.#record = new StoredRecord(store, format);
		const stored = this.#record.read();
		this.past.value = stored?.past ?? firstSteps;
		this.future.value = stored?.future ?? [];
		if (!stored && firstSteps.length > 0) this.#save();
	}

	/**
	 * Records a change, as a new step or as part of the last one. The steps of Redo
	 * stay, or one keystroke after Undo would destroy what was undone.
	 * @param {Change} inverse takes the change back
	 * @param {Grouping} [grouping]
	 * @param {(last: Change) => Change} [join] gives the step that takes back both
	 *   the last step and this change. Without it, the last step is taken to do that
	 * @returns {boolean} whether the change joined the last step
	 */
	add(inverse, { group, startsStep } = {}, join = undefined) {
		const past = this.past.value;
		const last = past.at(-1);
		const isSameGroup = group !== undefined && group === this.#openGroup;
		const joinsLast = last !== undefined && isSameGroup && !startsStep;
		this.#openGroup = group;

		if (joinsLast && !join) return true;
		if (joinsLast && join) this.past.value = past.with(-1, join(last));
		else this.past.value = [...past, inverse].slice(-MAX_STEPS);
		this.#save();
		return joinsLast;
	}

	/** Makes the next change a step of its own. */
	endGroup() {
		this.#openGroup = undefined;
	}

	/** @param {(step: Change) => Change} apply makes a change, and gives its inverse */
	undo(apply) {
		this.#move(this.past, this.future, apply);
	}

	/** @param {(step: Change) => Change} apply makes a change, and gives its inverse */
	redo(apply) {
		this.#move(this.future, this.past, apply);
	}

	/**
	 * @param {typeof this.past} from
	 * @param {typeof this.past} to
	 * @param {(step: Change) => Change} apply
	 */
	#move(from, to, apply) {
		const step = from.value.at(-1);
		if (!step) return;
		this.endGroup();
		batch(() => {
			from.value = from.value.slice(0, -1);
			to.value = [...to.value, apply(step)].slice(-MAX_STEPS);
			this.#save();
		});
	}

	#save() {
		const storedCount = STEP_COUNTS_TO_TRY.find((count) => this.#write(count));
		// Steps that are out of date must not come back after a reload.
		if (storedCount === undefined) this.#record.remove();
		this.isCutShort.value = storedCount !== MAX_STEPS;
	}

	/** @param {number} maxCount */
	#write(maxCount) {
		/** @param {Change[]} steps */
		const newest = (steps) =>
			newestToStore(steps, maxCount, STORED_STEPS_OF_ANY_LENGTH);
		return this.#record.write({
			past: newest(this.past.value),
			future: newest(this.future.value),
		});
	}
}
