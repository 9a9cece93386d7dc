// Installs whatever a build or a test needs and the machine lacks. It imports
// no package at its top, since there may be none yet.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, findProgram, output, root } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** Rust 1.90, as `rust-version` in `Cargo.toml` says. */
const MIN_RUST_MINOR = 90;
/**
 * A version for which conda-forge has both the compiler and the wasm target.
 */
const CONDA_RUST_VERSION = "1.96.0";

/**
 * Whether Vite runs on that version of Node. On others, npm leaves out Vite's
 * native part without a word.
 * @param {string} version
 */
export function canBuildOn(version) {
	const [major = 0, minor = 0] = version.split(".").map(Number);
	if (major === 20) return minor >= 19;
	if (major === 22) return minor >= 12;
	return major > 22;
}

/**
 * @param {string} path from the project's root
 * @returns {any} an empty object if there is no such file
 */
function readJson(path) {
	const fullPath = join(root, path);
	return existsSync(fullPath) ? JSON.parse(readFileSync(fullPath, "utf8")) : {};
}

function hasLockedPackages() {
	const locked = readJson("package-lock.json").packages;
	const names = Object.keys(locked[""].devDependencies);
	return names.every((name) => {
		const installed = readJson(`node_modules/${name}/package.json`);
		return installed.version === locked[`node_modules/${name}`].version;
	});
}

export function ensurePackages() {
	const { node } = process.versions;
	if (!canBuildOn(node)) {
		fail(
			`Node ${node} cannot build this. Install 20.19 or a later 20, or 22.12 or newer, from https://nodejs.org`,
		);
	}
	if (hasLockedPackages()) return;
	// Scripts are skipped because this package's own `prepare` would start the
	// build again.
	const command = "npm ci --ignore-scripts --include=dev";
	if (!attempt(command, [], { shell: true })) {
		fail(
			"could not install the npm packages. Check the connection, and run `npm ci`.",
		);
	}
}

function checkRustVersion() {
	const version = output("rustc", ["--version"]);
	if (!version) {
		fail(
			"Rust is not installed. Install it from https://rustup.rs and open a new terminal.",
		);
	}
	const minor = Number(version.split(".")[1]);
	if (minor < MIN_RUST_MINOR) {
		fail(
			`${version} is too old: 1.${MIN_RUST_MINOR} or newer is needed. Run \`rustup update\`.`,
		);
	}
}

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
	const args = ["--print", "target-libdir", "--target", WASM_TARGET];
	const folder = output("rustc", args, env);
	return folder !== undefined && existsSync(folder);
}

/** Where a second Rust is installed if rustup cannot add the wasm target. */
const CONDA_PREFIX = join(root, "target", "conda-rust");
const CONDA_PROGRAMS =
	process.platform === "win32"
		? join(CONDA_PREFIX, "Library", "bin")
		: join(CONDA_PREFIX, "bin");

/**
 * @returns {NodeJS.ProcessEnv} one in which cargo and rustc are conda-forge's
 */
function condaEnv() {
	return {
		...process.env,
		PATH: CONDA_PROGRAMS + delimiter + process.env.PATH,
		// Two compilers cannot share build output.
		CARGO_TARGET_DIR: join(root, "target", "conda-build"),
	};
}

function installCondaRust() {
	const packages = [
		`rust=${CONDA_RUST_VERSION}`,
		`rust-std-${WASM_TARGET}=${CONDA_RUST_VERSION}`,
	];
	const flags = [
		"--yes",
		"--quiet",
		`--prefix=${CONDA_PREFIX}`,
		"--channel=conda-forge",
	];
	return attempt("micromamba", ["create", ...flags, ...packages]);
}

/**
 * @returns {NodeJS.ProcessEnv} an environment in which cargo can build for wasm
 */
export function ensureWasmToolchain() {
	checkRustVersion();
	if (hasWasmTarget(process.env)) return process.env;
	if (existsSync(CONDA_PROGRAMS) && hasWasmTarget(condaEnv()))
		return condaEnv();

	const isAdded = attempt("rustup", ["target", "add", WASM_TARGET]);
	if (isAdded && hasWasmTarget(process.env)) return process.env;
	if (installCondaRust() && hasWasmTarget(condaEnv())) return condaEnv();
	return fail(
		`Rust's wasm target is missing. Install rustup from https://rustup.rs and run \`rustup target add ${WASM_TARGET}\`.`,
	);
}

/**
 * Does nothing unless this is root on a system like Debian.
 * @param {string[]} packages
 */
function installWithApt(packages) {
	if (process.getuid?.() !== 0 || !findProgram("apt-get")) return;
	const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
	if (attempt("apt-get", ["update", "-qq"], { env })) {
		attempt("apt-get", ["install", "-y", "-qq", ...packages], { env });
	}
}

/** The headless shell is first, since it starts a page with far less work. */
const CHROMIUM_NAMES = [
	"chromium-headless-shell",
	"chromium",
	"chromium-browser",
	"google-chrome",
	"google-chrome-stable",
];

async function findChromium() {
	const { chromium } = await import("@playwright/test");
	const paths = [
		process.env.CHROMIUM,
		findProgram(...CHROMIUM_NAMES),
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
		`${process.env["PROGRAMFILES(X86)"]}\\Microsoft\\Edge\\Application\\msedge.exe`,
		chromium.executablePath(),
	];
	return paths.find((path) => path && existsSync(path));
}

/** @returns {Promise<string>} the path of a Chromium */
export async function ensureChromium() {
	if (!(await findChromium())) {
		// The font draws Hangul.
		installWithApt(["chromium-headless-shell", "fonts-nanum"]);
	}
	if (!(await findChromium())) {
		const playwright = join(root, "node_modules/playwright/cli.js");
		attempt(process.execPath, [playwright, "install", "chromium"]);
	}
	const path = await findChromium();
	return (
		path ??
		fail(
			"no Chromium was found. Install Chrome or Chromium, or set CHROMIUM to its path.",
		)
	);
}
