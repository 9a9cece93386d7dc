// Loads `crates/text` on demand. It turns the bytes of a file into text.

import instantiate, * as glue from "../../dist/bindings/text/glue.js";
import { makeLoader } from "./load.js";

export const loadDecoder = makeLoader(
	instantiate,
	() => import("../../dist/bindings/text/packed.js"),
	glue,
);
