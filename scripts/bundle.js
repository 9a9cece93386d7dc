import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "./shell.js";

/** The oldest browsers that have wasm SIMD, DecompressionStream and constructed style sheets. */
const BROWSERS = ["chrome111", "firefox113", "safari16.4"];

/**
 * @param {import("vite").BuildOptions} options
 * @param {string} [folder] the one that holds the HTML page, if there is one
 */
function bundle(options, folder = root) {
  return build({
    root: folder,
    base: "./",
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { target: BROWSERS, reportCompressedSize: false, ...options },
  });
}

export async function bundlePackage() {
  const outDir = join(root, "dist/package");
  await bundle({ outDir, lib: { entry: "web/index.js", formats: ["es"], fileName: "index" } });
  copyFileSync(join(root, "web/wasm/types.d.ts"), join(outDir, "index.d.ts"));
}

export async function bundleSite() {}
