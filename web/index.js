// The package's public functions. Their types are in `wasm/types.d.ts`.

import problems from "./locales/en/problems.json" with { type: "json" };
import { provide } from "./locales/provided.js";

provide("en", { problems });

export * from "./wasm/api.js";
