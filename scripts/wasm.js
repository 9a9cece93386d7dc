// Builds each wasm module into `dist/bindings/<name>/`: its glue, its types,
// and its bytes as text.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { ensureWasmToolchain, WASM_TARGET } from "./setup.js";
import { attempt, fail, root, run, runPackage } from "./shell.js";

export const MODULES = [
	{ name: "solver", crate: "tiletrace-wasm", profile: "wasm", options: [] },
	{
		name: "embed",
		crate: "tiletrace-wasm",
		profile: "small",
		options: ["--no-default-features"],
	},
	{
		name: "checker",
		crate: "tiletrace-wasm-check",
		profile: "wasm",
		options: [],
	},
	{ name: "gif", crate: "tiletrace-wasm-gif", profile: "wasm", options: [] },
	{
		name: "script",
		crate: "tiletrace-wasm-script",
		profile: "small",
		options: [],
	},
	{ name: "text", crate: "tiletrace-text", profile: "small", options: [] },
];

export function buildWasm() {
	const env = ensureWasmToolchain();
	// Panic messages name source files, which would put the builder's folders
	// into every embed.
	const registry = join(
		env.CARGO_HOME ?? join(homedir(), ".cargo"),
		"registry",
		"src",
	);
	if (!attempt("cargo", ["fetch", "--locked"]))
		fail("cargo could not download the crates. Check the connection.");
	const remaps = (existsSync(registry) ? readdirSync(registry) : []).map(
		(index) => `--remap-path-prefix=${join(registry, index)}=`,
	);

	for (const { name, crate, profile, options } of MODULES) {
		const flags = ["-Ctarget-feature=+simd128", ...remaps].join("\x1f");
		const cargo = [
			"build",
			"--locked",
			"--profile",
			profile,
			"--target",
			WASM_TARGET,
			"-p",
			crate,
			...options,
		];
		if (
			!attempt("cargo", cargo, {
				env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags },
			})
		) {
			fail(
				"cargo failed. If it found no linker, install Visual Studio Build Tools, Xcode's command line tools, or gcc.",
			);
		}
		const built = resolve(
			root,
			env.CARGO_TARGET_DIR ?? "target",
			WASM_TARGET,
			profile,
			`${crate.replaceAll("-", "_")}.wasm`,
		);
		const folder = join(root, "dist", "bindings", name);
		const packed = join(folder, "packed.js");
		const stamp = `// ${createHash("sha256")
			.update(readFileSync(built))
			.update(readFileSync(new URL(import.meta.url)))
			.digest("hex")}`;
		if (existsSync(packed) && readFileSync(packed, "utf8").startsWith(stamp))
			continue;

		run("cargo", [
			"run",
			"--locked",
			"-q",
			"-p",
			"tiletrace-bindgen",
			"--example",
			"bindgen",
			"--",
			built,
			folder,
		]);
		const wasm = join(folder, "glue_bg.wasm");
		runPackage("binaryen/bin/wasm-opt", [
			wasm,
			"-Oz",
			"--strip-debug",
			"-o",
			wasm,
		]);
		// Gzipped first: base64 of the plain bytes would compress 30% worse on the
		// wire.
		const text = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
		writeFileSync(packed, `${stamp}\nexport default "${text}";\n`);
	}
}
