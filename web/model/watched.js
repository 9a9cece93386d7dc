// Lets each view hear of just the fields that it shows.

export class Watched {
  /** @type {(() => void)[]} */
  #watchers = [];

  /**
   * Calls `listener` now, and whenever one of the fields has a new value.
   * @param {(keyof this)[]} fields
   * @param {() => void} listener
   */
  watch(fields, listener) {
    /** @type {unknown[] | undefined} */
    let seen;
    const check = () => {
      const values = fields.map((field) => this[field]);
      if (seen?.every((value, at) => value === values[at])) return;
      seen = values;
      listener();
    };
    this.#watchers.push(check);
    check();
  }

  /** @protected */
  tell() {
    for (const check of this.#watchers) check();
  }
}
