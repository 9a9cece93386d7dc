// The JavaScript parser's wasm.

import instantiate, * as glue from "../../dist/bindings/script/glue.js";
import packed from "../../dist/bindings/script/packed.js";
import { loader } from "./load.js";

const load = loader(instantiate, packed);

/** @param {string} source */
export async function splitScript(source) {
  await load();
  return glue.split(source);
}
