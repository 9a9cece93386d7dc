// Which boards of the courses have been solved. All tabs share this.

/** @import { Stores } from "./storage.js" */

import { asSignals } from "./signals.js";

export class Lessons {
	/**
	 * Each as its puzzle, a space and its trap's name. Those of a later release
	 * are kept.
	 * @type {string[]}
	 */
	done = [];
	#store;

	/** @param {Stores} stores */
	constructor({ shared }) {
		asSignals(this, "done");
		this.#store = shared;
		this.refresh();
	}

	/** Takes in what other tabs have done. */
	refresh() {
		const stored = [this.#store.read("lessons").done]
			.flat()
			.filter((each) => typeof each === "string");
		this.done = [...new Set([...stored, ...this.done])];
	}

	/**
	 * Where storage is off, it lasts as long as the page.
	 * @param {string} name
	 */
	finish(name) {
		this.done = [...this.done, name];
		this.refresh();
		this.#store.write("lessons", { done: this.done });
	}
}
