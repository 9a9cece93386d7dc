// How anything is kept in the browser. A record is one JSON value under one key,
// with a version and a schema; `formats.js` lists them all.
//
// Storage may be switched off, be full, or hold anything at all. None of that
// makes a record throw.

/** @import { Signal } from "@preact/signals-core" */
/** @import { GenericSchema } from "valibot" */

import { signal } from "@preact/signals-core";
import mergePatch from "json-merge-patch";
import * as v from "valibot";
import { onChange } from "./signals.js";

/**
 * A function, because merely reading `localStorage` throws where it is off.
 * @typedef {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} Store
 */

/**
 * @typedef {object} Stores
 * @property {Store} tab this tab's own: `sessionStorage`
 * @property {Store} shared the one that all tabs share: `localStorage`
 */

/**
 * @template T
 * @typedef {object} Format
 * @property {string} name
 * @property {number} version the one that is written
 * @property {GenericSchema<any, T>} schema reads that version and all before it
 */

/**
 * How safely some work is stored.
 * - `saved`: for good.
 * - `without_steps`: for good, but with fewer steps of Undo.
 * - `in_tab`: until the tab closes, because the shared store is full or off.
 * - `newer`: until the tab closes, because a later release's record is in the way.
 * - `unsaved`: until the next reload.
 * @typedef {"saved" | "without_steps" | "in_tab" | "newer" | "unsaved"} Saving
 */

/** A record keeps its key from version to version, and says its version inside. */
const KEY_PREFIX = "tiletrace.v1.";

/** @template {object} T */
export class StoredRecord {
	#store;
	#format;

	/**
	 * @param {Store} store
	 * @param {Format<T>} format
	 */
	constructor(store, format) {
		this.#store = store;
		this.#format = format;
		this.key = KEY_PREFIX + format.name;
	}

	/** @returns {T | undefined} undefined if nothing readable is stored */
	read() {
		const json = this.#readJson();
		if (this.#isOfLaterVersion(json)) return undefined;
		const parsed = v.safeParse(this.#format.schema, json);
		return parsed.success ? parsed.output : undefined;
	}

	/** Whether a later release wrote the record. It is then left as it is. */
	isNewer() {
		return this.#isOfLaterVersion(this.#readJson());
	}

	/**
	 * @param {T} value
	 * @returns {boolean} whether it was stored
	 */
	write(value) {
		if (this.isNewer()) return false;
		const text = JSON.stringify({ version: this.#format.version, ...value });
		try {
			this.#store().setItem(this.key, text);
			return true;
		} catch {
			return false;
		}
	}

	remove() {
		if (this.isNewer()) return;
		try {
			this.#store().removeItem(this.key);
		} catch {
			// Storage is off, so there is nothing to remove.
		}
	}

	/** @returns {unknown} */
	#readJson() {
		try {
			return JSON.parse(this.#store().getItem(this.key) ?? "null");
		} catch {
			return null;
		}
	}

	/** @param {unknown} json */
	#isOfLaterVersion(json) {
		const { version } = Object(json);
		return typeof version === "number" && version > this.#format.version;
	}
}

/**
 * How safe some work is that the shared store did not take.
 * @param {{ isNewer(): boolean }} sharedRecord
 * @param {boolean} isInTab
 * @returns {Saving}
 */
export function savingWhenUnshared(sharedRecord, isInTab) {
	if (!isInTab) return "unsaved";
	return sharedRecord.isNewer() ? "newer" : "in_tab";
}

/**
 * A signal whose value lasts through a reload of this tab.
 * @template T
 * @param {Stores} stores
 * @param {string} name
 * @param {GenericSchema<any, T>} schema must accept `undefined`, and give the
 *   first value for it
 * @returns {Signal<T>}
 */
export function tabSignal(stores, name, schema) {
	const record = new StoredRecord(stores.tab, {
		name,
		version: 1,
		schema: v.object({ value: schema }),
	});
	const kept = signal(record.read()?.value ?? v.parse(schema, undefined));
	onChange(
		() => kept.value,
		(value) => {
			// An older value must not come back after a reload.
			if (!record.write({ value })) record.remove();
		},
	);
	return kept;
}

/**
 * A record that all tabs work on together. A tab makes each change to what is
 * stored at that moment, so it never undoes the work of another.
 *
 * If the shared store refuses a change, the tab keeps it as a JSON Merge Patch
 * (RFC 7396). It lays that over all that it reads, until a later write succeeds.
 * A patch replaces a list whole, so only then can another tab's additions to one be lost.
 * @template {object} T
 */
export class SharedRecord {
	saving = signal(/** @type {Saving} */ ("saved"));
	#format;
	#empty;
	#shared;
	#unsharedRecord;
	/** @type {unknown} */
	#unsharedPatch;

	/**
	 * @param {Stores} stores
	 * @param {Format<T>} format
	 * @param {T} empty the value while nothing is stored
	 */
	constructor(stores, format, empty) {
		this.#format = format;
		this.#empty = empty;
		this.#shared = new StoredRecord(stores.shared, format);
		this.#unsharedRecord = new StoredRecord(stores.tab, {
			name: `unshared-${format.name}`,
			version: 1,
			schema: v.object({ patch: v.unknown() }),
		});

		this.#unsharedPatch = this.#unsharedRecord.read()?.patch;
		if (this.#unsharedPatch) {
			this.saving.value = savingWhenUnshared(this.#shared, true);
		}
		/** The value, as it was when it was last read or written. */
		this.current = signal(this.#withUnshared(this.#readShared()));
	}

	/**
	 * Takes in what other tabs have done.
	 * @param {string | null} [changedKey] that of a `storage` event, which is null
	 *   if all was cleared. Other records' keys are ignored
	 */
	refresh(changedKey) {
		if (changedKey && changedKey !== this.#shared.key) return;
		this.current.value = this.#withUnshared(this.#readShared());
	}

	/** @param {(latest: T) => T} change must not alter its argument */
	update(change) {
		const stored = this.#readShared();
		const next = change(this.#withUnshared(stored));

		const isShared = this.#shared.write(next);
		const patch = isShared ? undefined : mergePatch.generate(stored, next);
		this.#unsharedPatch = patch;
		if (patch) {
			const isInTab = this.#unsharedRecord.write({ patch });
			this.saving.value = savingWhenUnshared(this.#shared, isInTab);
		} else {
			this.#unsharedRecord.remove();
			this.saving.value = "saved";
		}
		this.current.value = next;
	}

	#readShared() {
		return this.#shared.read() ?? this.#empty;
	}

	/**
	 * @param {T} stored
	 * @returns {T}
	 */
	#withUnshared(stored) {
		if (!this.#unsharedPatch) return stored;
		// `apply` alters its first argument.
		const copy = structuredClone(stored);
		const patched = mergePatch.apply(copy, this.#unsharedPatch);
		const parsed = v.safeParse(this.#format.schema, patched);
		return parsed.success ? parsed.output : stored;
	}
}
