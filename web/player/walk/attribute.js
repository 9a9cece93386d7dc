// The `walk` attribute: `v1-`, and then the walk as JSON, gzipped and in
// base64. `docs/formats.md` has its fields.

/** @import { Walk } from "../../wasm/generated.js" */

import { zipped } from "../zip.js";
import { badWalk } from "./validate.js";

/**
 * A walk with its listing, and a sentence for some of its lines.
 * @typedef {Walk & { code: string, why?: Record<number, string> }} Listed
 */

/** A short text can unpack to a very long one. */
const MAX_UNPACKED_BYTES = 2 ** 24;

/** @param {Listed} walk */
export const pack = async (walk) => `v1-${await zipped(JSON.stringify(walk))}`;

/**
 * @param {string} text
 * @returns {Promise<Listed>}
 */
export async function unpack(text) {
	const [, version, base64] = text.trim().match(/^v(\d+)-(.*)$/s) ?? [];
	if (Number(version) > 1) throw badWalk("walk_newer");
	let size = 0;
	const limit = new TransformStream({
		transform(chunk, stream) {
			size += chunk.length;
			if (size > MAX_UNPACKED_BYTES) stream.error();
			else stream.enqueue(chunk);
		},
	});
	try {
		const bytes = new Blob([
			Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
		]).stream();
		return Object(
			await new Response(
				bytes.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit),
			).json(),
		);
	} catch {
		throw badWalk("walk_damaged");
	}
}
