// `npm run lint`: the formatters, the linters and the type checker. It builds
// first, since some types are generated.

import "./build.js";
import { ensureWasmToolchain, WASM_TARGET } from "./setup.js";
import { run, runPackage } from "./shell.js";
import { MODULES } from "./wasm.js";

/**
 * @param {string[]} flags
 * @param {NodeJS.ProcessEnv} [env]
 */
function clippy(flags, env) {
	run("cargo", ["clippy", "--locked", ...flags, "--", "--deny=warnings"], {
		env,
	});
}

run("cargo", ["fmt", "--all", "--check"]);
clippy(["--workspace", "--all-targets", "--all-features"]);

// Some code is compiled only for wasm, and some only in the embed's solver.
const wasmEnv = ensureWasmToolchain();
const wasmTarget = `--target=${WASM_TARGET}`;
const wasmPackages = MODULES.map(({ crate }) => `--package=${crate}`);
clippy([wasmTarget, ...wasmPackages], wasmEnv);
clippy(
	[wasmTarget, "--package=tiletrace-wasm", "--no-default-features"],
	wasmEnv,
);

runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
