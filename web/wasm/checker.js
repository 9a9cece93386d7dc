// The generators' and the checker's wasm.

import instantiate, * as glue from "../../dist/bindings/checker/glue.js";
import { loader } from "./load.js";

/** @typedef {typeof glue} Checker */

export const loadChecker = loader(
	instantiate,
	() => import("../../dist/bindings/checker/packed.js"),
	glue,
);
