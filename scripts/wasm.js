// Builds each wasm module into `dist/bindings/<name>/`:
//
//     cargo -> wasm-bindgen (glue.js, glue.d.ts) -> wasm-opt -> packed.js
//
// `packed.js` holds the module's bytes as text, so that no host or bundler has
// to serve a .wasm file.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { ensureWasmToolchain, WASM_TARGET } from "./setup.js";
import { attempt, fail, root, run } from "./shell.js";

/**
 * @typedef {object} Module
 * @property {string} name its folder in `dist/bindings`
 * @property {string} crate
 * @property {keyof typeof FLAGS_OF_PROFILES} profile a profile of `Cargo.toml`
 * @property {"-O3" | "-Oz"} level whether wasm-opt goes for speed or for size
 */

/**
 * Cargo runs once for each profile. The embed's solver needs one of its own, since
 * it is a second build of a crate, without the reader.
 */
const FLAGS_OF_PROFILES = { wasm: [], small: ["--no-default-features"] };

/** @type {Module[]} */
export const MODULES = [
	{ name: "solver", crate: "tiletrace-wasm", profile: "wasm", level: "-O3" },
	{ name: "embed", crate: "tiletrace-wasm", profile: "small", level: "-Oz" },
	{
		name: "checker",
		crate: "tiletrace-wasm-check",
		profile: "wasm",
		level: "-O3",
	},
	{ name: "gif", crate: "tiletrace-wasm-gif", profile: "wasm", level: "-O3" },
	{
		name: "script",
		crate: "tiletrace-wasm-script",
		profile: "wasm",
		level: "-Oz",
	},
	{ name: "text", crate: "tiletrace-text", profile: "wasm", level: "-Oz" },
];

const WASM_OPT = join(root, "node_modules/binaryen/bin/wasm-opt");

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
 * Compiles all the modules of one profile.
 * @param {string} profile
 * @param {string[]} flags
 * @param {NodeJS.ProcessEnv} env
 */
function compile(profile, flags, env) {
	const rustFlags = ["-Ctarget-feature=+simd128", ...pathHidingFlags(env)];
	const cargoEnv = {
		...env,
		CARGO_ENCODED_RUSTFLAGS: rustFlags.join(FLAG_SEPARATOR),
	};
	const modules = MODULES.filter((module) => module.profile === profile);
	const args = [
		"build",
		"--locked",
		`--profile=${profile}`,
		`--target=${WASM_TARGET}`,
		...modules.map(({ crate }) => `--package=${crate}`),
		...flags,
	];
	if (!attempt("cargo", args, { env: cargoEnv })) {
		fail(
			"cargo failed. If it found no linker, install Visual Studio Build Tools, Xcode's command line tools, or gcc.",
		);
	}
}

/**
 * The steps after cargo, for one module.
 * @typedef {object} Job
 * @property {string} compiledPath the .wasm file that cargo wrote
 * @property {string} folder where the results go
 * @property {Module["level"]} level
 * @property {string} stamp the first line of `packed.js`. It stays the same while
 *   neither cargo's output nor this script changes, and then the job is skipped
 */

/**
 * @param {Module} module
 * @param {NodeJS.ProcessEnv} env
 * @returns {Job}
 */
function jobOf({ name, crate, profile, level }, env) {
	const targetFolder = resolve(root, env.CARGO_TARGET_DIR ?? "target");
	const fileName = `${crate.replaceAll("-", "_")}.wasm`;
	const compiledPath = join(targetFolder, WASM_TARGET, profile, fileName);
	const folder = join(root, "dist", "bindings", name);

	const hash = createHash("sha256");
	hash.update(readFileSync(compiledPath));
	hash.update(readFileSync(new URL(import.meta.url)));
	return { compiledPath, folder, level, stamp: `// ${hash.digest("hex")}` };
}

/** @param {Job} job */
function isDone({ folder, stamp }) {
	const packedPath = join(folder, "packed.js");
	if (!existsSync(packedPath)) return false;
	return readFileSync(packedPath, "utf8").startsWith(stamp);
}

/** @param {Job[]} jobs */
function writeGlue(jobs) {
	const paths = jobs.flatMap((job) => [job.compiledPath, job.folder]);
	run("cargo", [
		"run",
		"--locked",
		"--quiet",
		"--package=tiletrace-bindgen",
		"--example=bindgen",
		"--",
		...paths,
	]);
}

/** @param {Job} job */
async function optimiseAndPack({ folder, level, stamp }) {
	const wasmPath = join(folder, "glue_bg.wasm");
	const args = [wasmPath, level, "--strip-debug", `--output=${wasmPath}`];
	await promisify(execFile)(process.execPath, [WASM_OPT, ...args]);

	// The bytes are gzipped first, since base64 of the plain bytes would compress
	// 30% worse on the wire.
	const zipped = gzipSync(readFileSync(wasmPath), { level: 9 });
	writeFileSync(
		join(folder, "packed.js"),
		`${stamp}\nexport default "${zipped.toString("base64")}";\n`,
	);
}

export async function buildWasm() {
	const env = ensureWasmToolchain();
	if (!attempt("cargo", ["fetch", "--locked"])) {
		fail("cargo could not download the crates. Check the connection.");
	}
	for (const [profile, flags] of Object.entries(FLAGS_OF_PROFILES)) {
		compile(profile, flags, env);
	}

	const allJobs = MODULES.map((module) => jobOf(module, env));
	const jobs = allJobs.filter((job) => !isDone(job));
	if (jobs.length === 0) return;
	writeGlue(jobs);
	await Promise.all(jobs.map(optimiseAndPack));
}
