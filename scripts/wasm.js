// Builds each wasm module into `dist/bindings/<name>/`: its glue, its types, and its bytes as text.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM_TARGET, ensureWasmToolchain } from "./setup.js";
import { attempt, fail, root, run, runPackage } from "./shell.js";

const CRATES = { solver: "tiletrace-wasm" };

export function buildWasm() {
  const env = ensureWasmToolchain();
  // Panic messages name source files, which would put the builder's folders into every embed.
  const home = env.CARGO_HOME ?? join(env.HOME ?? env.USERPROFILE ?? "", ".cargo");
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${join(home, "registry", "src")}=`];
  const packages = Object.values(CRATES).flatMap((crate) => ["-p", crate]);
  const cargo = ["build", "--locked", "--profile", "wasm", "--target", WASM_TARGET, ...packages];
  if (!attempt("cargo", cargo, { env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") } })) {
    fail("cargo failed. If it found no linker, install a C toolchain: Visual Studio Build Tools, Xcode's command line tools, or gcc.");
  }

  for (const [name, crate] of Object.entries(CRATES)) {
    const built = resolve(root, env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm", `${crate.replaceAll("-", "_")}.wasm`);
    const folder = join(root, "dist", "bindings", name);
    const packed = join(folder, "packed.js");
    const stamp = `// ${createHash("sha256").update(readFileSync(built)).update(readFileSync(new URL(import.meta.url))).digest("hex")}`;
    if (existsSync(packed) && readFileSync(packed, "utf8").startsWith(stamp)) continue;

    run("cargo", ["run", "--locked", "-q", "-p", "tiletrace-bindgen", "--", built, folder]);
    const wasm = join(folder, "glue_bg.wasm");
    runPackage("binaryen/bin/wasm-opt", [wasm, "-Os", "--strip-debug", "--strip-producers", "-o", wasm]);
    // Gzipped first: base64 of the plain bytes would compress 30% worse on the wire.
    const text = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
    writeFileSync(packed, `${stamp}\nexport default "${text}";\n`);
  }
}
