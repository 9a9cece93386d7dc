// The wasm that turns a file's bytes into text.

import instantiate, { decode } from "../../dist/bindings/text/glue.js";
import packed from "../../dist/bindings/text/packed.js";
import { loader } from "./load.js";

const load = loader(instantiate, packed);

/** @param {ArrayBuffer} bytes @returns {Promise<string | undefined>} none if they are no text */
export async function decodeText(bytes) {
  await load();
  return decode(new Uint8Array(bytes));
}
