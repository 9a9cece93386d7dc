// One of the browser's two stores. It may be switched off, full, or hold anything at all.

/** A record's later versions keep the key, and are told apart by their fields. */
const PREFIX = "tiletrace.v1.";

/** @typedef {{ tab: Shelf, shared: Shelf }} Shelves this tab's, and the one that all tabs share */

export class Shelf {
  #store;

  /** @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} store even asking for it may throw */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string} name @returns {Record<string, unknown>} empty if nothing readable is stored */
  read(name) {
    try {
      return Object(JSON.parse(this.#store().getItem(PREFIX + name) ?? "null"));
    } catch {
      return {};
    }
  }

  /** @param {string} name @param {object} [record] none removes it @returns {boolean} whether that worked */
  write(name, record) {
    try {
      if (record) this.#store().setItem(PREFIX + name, JSON.stringify(record));
      else this.#store().removeItem(PREFIX + name);
      return true;
    } catch {
      return false;
    }
  }
}
