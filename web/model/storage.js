// Drafts that outlive a reload. Each tab keeps its own, and a new tab starts from the latest.

const VERSION = 1;
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @param {string} name */
const keyOf = (name) => `tiletrace.v${VERSION}.${name}`;

/** @param {string} name @returns {Record<string, unknown>} empty if nothing readable is stored */
export function recall(name) {
  for (const store of STORES) {
    try {
      const value = JSON.parse(window[store].getItem(keyOf(name)) ?? "null");
      if (value && typeof value === "object") return value;
    } catch {
      // Storage is switched off, or holds something else. The next store may do.
    }
  }
  return {};
}

/** @param {string} name @param {object} value @returns {boolean} whether this tab will find it again */
export function remember(name, value) {
  const text = JSON.stringify(value);
  const [inTab] = STORES.map((store) => {
    try {
      window[store].setItem(keyOf(name), text);
      return true;
    } catch {
      return false;
    }
  });
  return inTab;
}
