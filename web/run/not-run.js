/** @import { Cause } from "../wasm/checker-types.js" */

/** The code could not be run at all. */
export class NotRun extends Error {
  /** @param {Cause} why @param {string} detail */
  constructor(why, detail) {
    super(detail);
    this.why = why;
  }
}
