// A `Store` reads and writes named JSON records in `sessionStorage` or
// `localStorage`. The browser's storage may be switched off, be full, or hold
// anything at all, and none of that makes a store throw.

/**
 * A record keeps its key from one version to the next, and says its version
 * inside.
 */
const PREFIX = "tiletrace.v1.";
/**
 * The records that are past their first version.
 * @type {Record<string, number | undefined>}
 */
const VERSIONS = { draft: 2, solution: 2 };

/**
 * @typedef {object} Stores
 * @property {Store} tab this tab's own, in `sessionStorage`
 * @property {Store} shared the one that all tabs share, in `localStorage`
 */
/**
 * How far some work is stored. `newer` is as `in_tab`, because a later
 * release's record is in the way.
 * @typedef {"saved" | "without_steps" | "in_tab" | "newer" | "unsaved"} Saving
 */

/** @param {string} name */
const versionOf = (name) => VERSIONS[name] ?? 1;

export class Store {
	#getStorage;

	/**
	 * @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} getStorage
	 *   a function, because merely reading `localStorage` throws where it is off
	 */
	constructor(getStorage) {
		this.#getStorage = getStorage;
	}

	/**
	 * @param {string} name
	 * @returns {Record<string, unknown>} empty if nothing readable is stored
	 */
	read(name) {
		const record = this.#parse(name);
		return Number(record.version) > versionOf(name) ? {} : record;
	}

	/**
	 * Whether a later release wrote the record. It is then neither read nor
	 * written over.
	 * @param {string} name
	 */
	isNewer(name) {
		return Number(this.#parse(name).version) > versionOf(name);
	}

	/**
	 * @param {string} name
	 * @param {object} [record] none removes it
	 * @returns {boolean} whether that worked
	 */
	write(name, record) {
		if (this.isNewer(name)) return false;
		try {
			if (record)
				this.#getStorage().setItem(
					PREFIX + name,
					JSON.stringify({ version: versionOf(name), ...record }),
				);
			else this.#getStorage().removeItem(PREFIX + name);
			return true;
		} catch {
			return false;
		}
	}

	/**
	 * @param {string} name
	 * @returns {Record<string, unknown>}
	 */
	#parse(name) {
		try {
			return Object(
				JSON.parse(this.#getStorage().getItem(PREFIX + name) ?? "null"),
			);
		} catch {
			return {};
		}
	}
}

/**
 * What is true of a record that the shared store did not take.
 * @param {Stores} stores
 * @param {string} name
 * @param {boolean} isInTab
 * @returns {Saving}
 */
export function unsharedSaving({ shared }, name, isInTab) {
	if (!isInTab) return "unsaved";
	return shared.isNewer(name) ? "newer" : "in_tab";
}
