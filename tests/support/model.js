import { Model } from "../../web/model/model.js";
import { Store } from "../../web/model/storage.js";
import { init } from "../../web/wasm/solver.js";

await init();

/** A store with room for so many characters in each item. */
export function store(room = Number.POSITIVE_INFINITY) {
	const items = new Map();
	const shelf = new Store(() => ({
		getItem: (key) => items.get(key) ?? null,
		removeItem: (key) => items.delete(key),
		setItem(key, text) {
			if (text.length > shelf.room) throw new Error("full");
			items.set(key, text);
		},
	}));
	return Object.assign(shelf, { items, room });
}

export function openTab(shared = store(), tab = store()) {
	const model = new Model({ tab, shared }, "en");
	return Object.assign(model, {
		shared,
		tab,
		reload: () => openTab(shared, tab),
	});
}

/** At the end of the text. */
export function type(model, keys) {
	for (const key of keys)
		model.edit({
			text:
				key === "\b" ? model.input.text.slice(0, -1) : model.input.text + key,
		});
}
