// The JavaScript parser's wasm.

import instantiate, * as glue from "../../dist/bindings/script/glue.js";
import { loader } from "./load.js";

export const loadParser = loader(
	instantiate,
	() => import("../../dist/bindings/script/packed.js"),
	glue,
);
