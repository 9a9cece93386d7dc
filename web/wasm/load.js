// Starts a wasm module whose bytes are inlined, which is the one way that works alike in Node, in
// any bundler, from another origin and from file://.

import { problemError } from "./problems.js";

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
 * @template Exports
 * @param {(options: { module_or_path: ArrayBuffer }) => Promise<Exports>} instantiate
 * @param {string} packed the module, gzipped and in base64
 * @returns {() => Promise<Exports>} loads it once, or again after a failure
 */
export function loader(instantiate, packed) {
  async function load() {
    if (typeof WebAssembly !== "object") throw problemError({ code: "no_wasm" });
    if (!WebAssembly.validate(decode(SIMD_PROBE))) throw problemError({ code: "no_simd" });
    try {
      const bytes = new Blob([decode(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
      return await instantiate({ module_or_path: await new Response(bytes).arrayBuffer() });
    } catch (cause) {
      throw problemError({ code: "wasm_failed", text: String(cause) });
    }
  }
  /** @type {Promise<Exports> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
