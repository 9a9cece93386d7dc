// The GIF writer's wasm.

import instantiate, * as glue from "../../dist/bindings/gif/glue.js";
import { loader } from "./load.js";

export const loadGif = loader(
	instantiate,
	() => import("../../dist/bindings/gif/packed.js"),
	glue,
);
