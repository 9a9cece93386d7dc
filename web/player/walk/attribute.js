// The `walk` attribute: `v1-`, and then the walk as JSON, gzipped and in
// base64. `docs/formats.md` has its fields.

/** @import { Walk } from "../../wasm/generated.js" */

import { decodeBase64 } from "../../wasm/base64.js";
import { zipped } from "../zip.js";
import { badWalk } from "./validate.js";

/**
 * A walk with its listing. `code` is the program, and `why` has a sentence for
 * some of its lines, by line number.
 * @typedef {Walk & { code: string, why?: Record<number, string> }} ListedWalk
 */

const FORMAT_VERSION = 1;
/** A short attribute can unpack to more than the tab could hold. */
const MAX_UNPACKED_BYTES = 16 * 2 ** 20;

/** @param {ListedWalk} walk */
export async function pack(walk) {
	const base64 = await zipped(JSON.stringify(walk));
	return `v${FORMAT_VERSION}-${base64}`;
}

/**
 * Throws `bad_walk` if the text cannot be unpacked. The fields are checked
 * later, by `validateWalk`, once the board is known.
 * @param {string} text
 * @returns {Promise<ListedWalk>}
 */
export async function unpack(text) {
	const match = text.trim().match(/^v(\d+)-(.*)$/s);
	if (!match) throw badWalk("walk_damaged");
	const [, version, base64] = match;
	if (Number(version) > FORMAT_VERSION) throw badWalk("walk_newer");
	try {
		const value = await new Response(unzip(base64)).json();
		// JSON such as `null` must fail that check, and not pass for "no walk".
		return Object(value);
	} catch {
		throw badWalk("walk_damaged");
	}
}

/** @param {string} base64 */
function unzip(base64) {
	return new Blob([decodeBase64(base64)])
		.stream()
		.pipeThrough(new DecompressionStream("gzip"))
		.pipeThrough(failBeyond(MAX_UNPACKED_BYTES));
}

/**
 * A stream that passes bytes on, and fails once there have been too many.
 * @param {number} maxBytes
 */
function failBeyond(maxBytes) {
	let byteCount = 0;
	return new TransformStream({
		transform(chunk, controller) {
			byteCount += chunk.length;
			if (byteCount > maxBytes) controller.error();
			else controller.enqueue(chunk);
		},
	});
}
