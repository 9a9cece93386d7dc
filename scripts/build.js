// `npm run build`: writes the package to `dist/package/`, and the static site
// to `dist/site/`.
//
// This folder has a file for each npm command, and the steps that they share.
// A build goes through these in turn:
//
//     setup.js    installs what is missing
//     wasm.js     crates/        -> dist/bindings/
//     locales.js  web/locales/   -> dist/locales/
//     bundle.js   web/ and those -> dist/package/ and dist/site/

import { ensurePackages } from "./setup.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
await buildWasm();
// These two import packages, so they can be loaded only once those are
// installed.
const { buildLocales } = await import("./locales.js");
const { bundlePackage, bundleSite } = await import("./bundle.js");
buildLocales();
await bundlePackage();
await bundleSite();
