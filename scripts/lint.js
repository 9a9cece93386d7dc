// Formatters, linters and the type checker. It builds first, since the glue's
// types are generated.

import "./build.js";
import { ensureWasmToolchain, WASM_TARGET } from "./setup.js";
import { run, runPackage } from "./shell.js";
import { MODULES } from "./wasm.js";

const strict = ["--", "-D", "warnings"];
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", [
	"clippy",
	"--locked",
	"--workspace",
	"--all-targets",
	"--all-features",
	...strict,
]);

const env = ensureWasmToolchain();
const wasm = ["clippy", "--locked", "--target", WASM_TARGET];
run(
	"cargo",
	[...wasm, ...MODULES.flatMap(({ crate }) => ["-p", crate]), ...strict],
	{ env },
);
run(
	"cargo",
	[...wasm, "-p", "tiletrace-wasm", "--no-default-features", ...strict],
	{ env },
);

runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
