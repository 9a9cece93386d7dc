// The wasm that turns a file's bytes into text.

import instantiate, * as glue from "../../dist/bindings/text/glue.js";
import { loader } from "./load.js";

export const loadDecoder = loader(
	instantiate,
	() => import("../../dist/bindings/text/packed.js"),
	glue,
);
