// The JavaScript parser's wasm.

import instantiate, * as glue from "../../dist/bindings/script/glue.js";
import packed from "../../dist/bindings/script/packed.js";
import { loader } from "./load.js";

export const loadParser = loader(instantiate, packed, glue);
