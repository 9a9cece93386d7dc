// Loads `crates/wasm-check` on demand. It checks a user's solution, makes walks
// from recordings, and generates boards.

import instantiate, * as glue from "../../dist/bindings/checker/glue.js";
import { makeLoader } from "./load.js";

/** @typedef {typeof glue} Checker */

export const loadChecker = makeLoader(
	instantiate,
	() => import("../../dist/bindings/checker/packed.js"),
	glue,
);
