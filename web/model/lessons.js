// Which boards of the courses have been solved. All tabs share this.

/** @import { Stores } from "./records.js" */

import { LESSONS } from "./formats.js";
import { SharedRecord } from "./records.js";

export class Lessons {
	/** @param {Stores} stores */
	constructor(stores) {
		this.record = new SharedRecord(stores, LESSONS, { done: [] });
	}

	/** @param {string} name the lesson's puzzle, a space and its trap's name */
	isDone(name) {
		return this.record.current.value.done.includes(name);
	}

	/** @param {string} name */
	finish(name) {
		this.record.update(({ done }) => ({ done: [...new Set([...done, name])] }));
	}
}
