// Loads `crates/wasm-gif` on demand. It encodes frames as a GIF.

import instantiate, * as glue from "../../dist/bindings/gif/glue.js";
import { makeLoader } from "./load.js";

export const loadGif = makeLoader(
	instantiate,
	() => import("../../dist/bindings/gif/packed.js"),
	glue,
);
