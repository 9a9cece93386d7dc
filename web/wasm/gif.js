// The GIF writer's wasm.

import instantiate, * as glue from "../../dist/bindings/gif/glue.js";
import packed from "../../dist/bindings/gif/packed.js";
import { loader } from "./load.js";

export const loadGif = loader(instantiate, packed, glue);
