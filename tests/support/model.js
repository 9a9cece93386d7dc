// The page's model without a page, on stores that live in memory.

import { editText, pasteWhole } from "../../web/model/editing.js";
import { createModel, languageSignal } from "../../web/model/model.js";
import { writeNote } from "../../web/model/note-editing.js";
import { init } from "../../web/wasm/solver.js";

await init();

/** A store whose `room` is how many characters each of its `items` may have. */
export function store(items = []) {
	const storage = {
		getItem: (key) => getStorage.items.get(key) ?? null,
		removeItem: (key) => getStorage.items.delete(key),
		setItem(key, text) {
			if (text.length > getStorage.room) throw new Error("full");
			getStorage.items.set(key, text);
		},
	};
	const getStorage = () => storage;
	getStorage.items = new Map(items);
	getStorage.room = Number.POSITIVE_INFINITY;
	return getStorage;
}

export function openTab(shared = store(), tab = store()) {
	const stores = { tab, shared };
	return createModel(stores, languageSignal(stores, "en"));
}

export function reload({ stores }) {
	return openTab(stores.shared, stores.tab);
}

export function anotherTab({ stores }) {
	return openTab(stores.shared);
}

export function textIn(model) {
	return model.input.value.text;
}

/** Types at the end of the text. "\b" is Backspace. */
export function type(model, keys) {
	for (const key of keys) {
		const before = textIn(model);
		editText(model, {
			text: key === "\b" ? before.slice(0, -1) : before + key,
		});
	}
}

/** Pastes with all of the text selected. */
export function pasteOver(model, text) {
	if (!pasteWhole(model, text)) editText(model, { text, isPaste: true });
}

/** Types a step's caption, letter by letter. */
export function typeCaption(model, step, caption) {
	for (let end = 1; end <= caption.length; end++) {
		const text = caption.slice(0, end);
		writeNote(model, `caption ${step}`, { text, isTyped: true });
	}
}
