// Writes the package to `dist/package/` and the static site to `dist/site/`.

import { ensurePackages } from "./setup.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
buildWasm();
const { bundlePackage, bundleSite } = await import("./bundle.js");
await bundlePackage();
await bundleSite();
