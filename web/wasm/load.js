// Starts a wasm module whose bytes are inlined in a script. That is the one way
// that works alike in Node, in any bundler, from another origin and from file://.

import { decodeBase64 } from "./base64.js";
import { once } from "./once.js";
import { problemError } from "./problems.js";

/**
 * A `packed.js`, which the build writes for each wasm module.
 * @typedef {object} Packed
 * @property {string} default the module's bytes, gzipped and in base64
 */

/**
 * The default export of a `glue.js`, which wasm-bindgen writes.
 * @callback Instantiate
 * @param {{ module_or_path: ArrayBuffer }} options
 * @returns {Promise<unknown>}
 */

/**
 * A tiny module, in base64, that uses one SIMD instruction. It is valid only in
 * a browser that has SIMD.
 */
const SIMD_TEST_MODULE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

/** @param {Packed} packed */
function unpack(packed) {
	const gzipped = new Blob([decodeBase64(packed.default)]).stream();
	const unzipped = gzipped.pipeThrough(new DecompressionStream("gzip"));
	return new Response(unzipped).arrayBuffer();
}

/** Throws an error that says what the browser lacks, if it lacks anything. */
function requireWasmWithSimd() {
	if (typeof WebAssembly !== "object") {
		throw problemError({ code: "no_wasm" });
	}
	if (!WebAssembly.validate(decodeBase64(SIMD_TEST_MODULE))) {
		throw problemError({ code: "no_simd" });
	}
}

/**
 * Makes a function that starts a module on its first call.
 * @template Glue
 * @param {Instantiate} instantiate
 * @param {() => Packed | Promise<Packed>} getPacked called only then, so that a
 *   large module is not downloaded before it is needed
 * @param {Glue} glue what the function gives once the module has started
 * @returns {() => Promise<Glue>}
 */
export function makeLoader(instantiate, getPacked, glue) {
	return once(async () => {
		requireWasmWithSimd();
		const packed = await getPacked();
		try {
			const bytes = await unpack(packed);
			await instantiate({ module_or_path: bytes });
			return glue;
		} catch (cause) {
			throw problemError({ code: "wasm_failed", text: String(cause) });
		}
	});
}
