/** @import { UnjudgedReason } from "../wasm/checker-types.js" */

import { isSiteUpdated } from "../ui/fetch.js";
import { messageOf } from "../ui/view.js";

/** The code could not be run at all. */
export class NotRun extends Error {
	/**
	 * @param {UnjudgedReason} why
	 * @param {string} detail
	 */
	constructor(why, detail) {
		super(detail);
		this.why = why;
	}
}

/**
 * @param {UnjudgedReason} cause what to say, unless a new deployment has taken
 *   the file away
 * @param {unknown} error
 */
export async function downloadFailure(cause, error) {
	if (await isSiteUpdated()) return new NotRun("site_updated", "");
	return new NotRun(cause, messageOf(error));
}
