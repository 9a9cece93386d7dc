// Loads `crates/wasm-script` on demand. It parses and instruments a user's
// JavaScript.

import instantiate, * as glue from "../../dist/bindings/script/glue.js";
import { makeLoader } from "./load.js";

export const loadScriptParser = makeLoader(
	instantiate,
	() => import("../../dist/bindings/script/packed.js"),
	glue,
);
