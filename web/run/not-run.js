// The error for code that never got to run, as when a download fails.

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
 * The error to throw for a failed download. If a new deployment has taken the
 * file away, it says that instead, since only a reload helps.
 * @param {UnjudgedReason} cause
 * @param {unknown} error
 */
export async function downloadFailure(cause, error) {
	if (await isSiteUpdated()) return new NotRun("site_updated", "");
	return new NotRun(cause, messageOf(error));
}
