// Starts a wasm module whose bytes are inlined, which is the one way that works
// alike in Node, in any bundler, from another origin and from file://.

import { once } from "./once.js";
import { problemError } from "./problems.js";

/**
 * @typedef {{ default: string }} Packed a module's bytes, gzipped and in base64
 */

/** A function that uses one SIMD instruction. */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

/** @param {string} base64 */
function decode(base64) {
	const text = atob(base64);
	const bytes = new Uint8Array(text.length);
	for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
	return bytes;
}

/**
 * @template Glue
 * @param {(options: { module_or_path: ArrayBuffer }) => Promise<unknown>} instantiate
 * @param {() => Packed | Promise<Packed>} getPacked a large module is
 *   downloaded only now
 * @param {Glue} glue what to give once the module has started
 */
export const loader = (instantiate, getPacked, glue) =>
	once(async () => {
		if (typeof WebAssembly !== "object")
			throw problemError({ code: "no_wasm" });
		if (!WebAssembly.validate(decode(SIMD_PROBE)))
			throw problemError({ code: "no_simd" });
		const { default: packed } = await getPacked();
		try {
			const bytes = new Blob([decode(packed)])
				.stream()
				.pipeThrough(new DecompressionStream("gzip"));
			await instantiate({
				module_or_path: await new Response(bytes).arrayBuffer(),
			});
			return glue;
		} catch (cause) {
			throw problemError({ code: "wasm_failed", text: String(cause) });
		}
	});
