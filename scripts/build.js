// Writes the package to `dist/package/` and the static site to `dist/site/`.

import { ensurePackages } from "./setup.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
buildWasm();
// These two import packages, so they can be loaded only once those are
// installed.
const { buildLocales } = await import("./locales.js");
const { bundlePackage, bundleSite } = await import("./bundle.js");
buildLocales();
await bundlePackage();
await bundleSite();
