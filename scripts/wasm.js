// Builds each wasm module into `dist/bindings/<name>/`:
//
//     cargo -> wasm-bindgen (glue.js, glue.d.ts) -> wasm-opt -> packed.js
//
// `packed.js` holds the module's bytes as text, so that no host or bundler has
// to serve a .wasm file.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { ensureWasmToolchain, WASM_TARGET } from "./setup.js";
import { attempt, fail, root, run, runPackage } from "./shell.js";

/**
 * @typedef {object} Module
 * @property {string} name its folder in `dist/bindings`
 * @property {string} crate
 * @property {keyof typeof WASM_OPT_LEVELS} profile a profile of `Cargo.toml`
 * @property {string[]} [cargoFlags]
 */

/** The `wasm` profile is built for speed, and `small` for size. */
const WASM_OPT_LEVELS = { wasm: "-O3", small: "-Oz" };

/** @type {Module[]} */
export const MODULES = [
	{ name: "solver", crate: "tiletrace-wasm", profile: "wasm" },
	{
		name: "embed",
		crate: "tiletrace-wasm",
		profile: "small",
		cargoFlags: ["--no-default-features"],
	},
	{ name: "checker", crate: "tiletrace-wasm-check", profile: "wasm" },
	{ name: "gif", crate: "tiletrace-wasm-gif", profile: "wasm" },
	{ name: "script", crate: "tiletrace-wasm-script", profile: "small" },
	{ name: "text", crate: "tiletrace-text", profile: "small" },
];

/** Cargo takes a list of flags in one variable, with this between them. */
const FLAG_SEPARATOR = "\x1f";

/**
 * Panic messages name source files. These flags keep the builder's own folders
 * out of them, and so out of every embed.
 * @param {NodeJS.ProcessEnv} env
 */
function pathHidingFlags(env) {
	const cargoHome = env.CARGO_HOME ?? join(homedir(), ".cargo");
	const sources = join(cargoHome, "registry", "src");
	if (!existsSync(sources)) return [];
	return readdirSync(sources).map(
		(registry) => `--remap-path-prefix=${join(sources, registry)}=`,
	);
}

/**
 * @param {Module} module
 * @param {NodeJS.ProcessEnv} env
 * @returns {string} the path of the .wasm file that cargo wrote
 */
function compile({ crate, profile, cargoFlags = [] }, env) {
	const rustFlags = ["-Ctarget-feature=+simd128", ...pathHidingFlags(env)];
	const cargoEnv = {
		...env,
		CARGO_ENCODED_RUSTFLAGS: rustFlags.join(FLAG_SEPARATOR),
	};
	const args = [
		"build",
		"--locked",
		`--profile=${profile}`,
		`--target=${WASM_TARGET}`,
		`--package=${crate}`,
		...cargoFlags,
	];
	if (!attempt("cargo", args, { env: cargoEnv })) {
		fail(
			"cargo failed. If it found no linker, install Visual Studio Build Tools, Xcode's command line tools, or gcc.",
		);
	}
	const targetFolder = env.CARGO_TARGET_DIR ?? "target";
	const fileName = `${crate.replaceAll("-", "_")}.wasm`;
	return resolve(root, targetFolder, WASM_TARGET, profile, fileName);
}

/**
 * The first line of `packed.js`. While neither cargo's output nor this script
 * changes, it stays the same, and the slow steps after cargo are skipped.
 * @param {string} compiledPath
 */
function stampOf(compiledPath) {
	const hash = createHash("sha256");
	hash.update(readFileSync(compiledPath));
	hash.update(readFileSync(new URL(import.meta.url)));
	return `// ${hash.digest("hex")}`;
}

/**
 * @param {Module} module
 * @param {string} compiledPath
 */
function bindAndPack({ name, profile }, compiledPath) {
	const folder = join(root, "dist", "bindings", name);
	const packedPath = join(folder, "packed.js");
	const stamp = stampOf(compiledPath);
	const isCurrent =
		existsSync(packedPath) &&
		readFileSync(packedPath, "utf8").startsWith(stamp);
	if (isCurrent) return;

	const bindgen = [
		"run",
		"--locked",
		"--quiet",
		"--package=tiletrace-bindgen",
		"--example=bindgen",
	];
	run("cargo", [...bindgen, "--", compiledPath, folder]);

	const wasmPath = join(folder, "glue_bg.wasm");
	runPackage("binaryen/bin/wasm-opt", [
		wasmPath,
		WASM_OPT_LEVELS[profile],
		"--strip-debug",
		`--output=${wasmPath}`,
	]);

	// The bytes are gzipped first, since base64 of the plain bytes would compress
	// 30% worse on the wire.
	const zipped = gzipSync(readFileSync(wasmPath), { level: 9 });
	writeFileSync(
		packedPath,
		`${stamp}\nexport default "${zipped.toString("base64")}";\n`,
	);
}

export function buildWasm() {
	const env = ensureWasmToolchain();
	if (!attempt("cargo", ["fetch", "--locked"])) {
		fail("cargo could not download the crates. Check the connection.");
	}
	for (const module of MODULES) {
		bindAndPack(module, compile(module, env));
	}
}
