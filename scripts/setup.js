// Installs whatever is missing. It imports no package, since there may be none
// yet.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, findProgram, output, root } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const MIN_RUST_MINOR = 90;
const CONDA_RUST = "1.96.0";

/**
 * The versions that Vite runs on. On others, npm leaves out its native part
 * without a word.
 * @param {string} version
 */
export function canBuildOn(version) {
	const [major = 0, minor = 0] = version.split(".").map(Number);
	return (
		major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)
	);
}

export function ensurePackages() {
	const { node } = process.versions;
	if (!canBuildOn(node))
		fail(
			`Node ${node} cannot build this. Install 20.19 or a later 20, or 22.12 or newer, from https://nodejs.org`,
		);

	/** @param {string} path */
	const readJson = (path) =>
		existsSync(join(root, path))
			? JSON.parse(readFileSync(join(root, path), "utf8"))
			: {};
	const locked = readJson("package-lock.json").packages;
	const isCurrent = Object.keys(locked[""].devDependencies).every(
		(name) =>
			readJson(`node_modules/${name}/package.json`).version ===
			locked[`node_modules/${name}`].version,
	);
	if (isCurrent) return;
	// Scripts are skipped because this package's own `prepare` would start the
	// build again.
	if (!attempt("npm ci --ignore-scripts --include=dev", [], { shell: true })) {
		fail(
			"could not install the npm packages. Check the connection, and run `npm ci`.",
		);
	}
}

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
	const folder = output(
		"rustc",
		["--print", "target-libdir", "--target", WASM_TARGET],
		env,
	);
	return folder !== undefined && existsSync(folder);
}

/**
 * @returns {NodeJS.ProcessEnv} the environment in which cargo can build for
 *   wasm
 */
export function ensureWasmToolchain() {
	const version = output("rustc", ["--version"]);
	if (!version)
		fail(
			"Rust is not installed. Install it from https://rustup.rs and open a new terminal.",
		);
	if (Number(version.split(".")[1]) < MIN_RUST_MINOR) {
		fail(
			`${version} is too old: 1.${MIN_RUST_MINOR} or newer is needed. Run \`rustup update\`.`,
		);
	}
	if (hasWasmTarget(process.env)) return process.env;

	const prefix = join(root, "target", "conda-rust");
	const programs =
		process.platform === "win32"
			? join(prefix, "Library", "bin")
			: join(prefix, "bin");
	// The two compilers cannot share build output.
	const conda = {
		...process.env,
		PATH: programs + delimiter + process.env.PATH,
		CARGO_TARGET_DIR: join(root, "target", "conda-build"),
	};
	if (existsSync(programs) && hasWasmTarget(conda)) return conda;
	if (
		attempt("rustup", ["target", "add", WASM_TARGET]) &&
		hasWasmTarget(process.env)
	)
		return process.env;

	const packages = [
		`rust=${CONDA_RUST}`,
		`rust-std-${WASM_TARGET}=${CONDA_RUST}`,
	];
	if (
		attempt("micromamba", [
			"create",
			"-y",
			"-q",
			"-p",
			prefix,
			"-c",
			"conda-forge",
			...packages,
		]) &&
		hasWasmTarget(conda)
	) {
		return conda;
	}
	return fail(
		`Rust's wasm target is missing. Install rustup from https://rustup.rs and run \`rustup target add ${WASM_TARGET}\`.`,
	);
}

/**
 * @param {string[]} packages
 * @returns {boolean} false unless this is root on a Debian-like system
 */
export function installWithApt(packages) {
	if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
	const options = {
		env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
	};
	return (
		attempt("apt-get", ["update", "-qq"], options) &&
		attempt("apt-get", ["install", "-y", "-qq", ...packages], options)
	);
}

/** @returns {Promise<string>} the path of a Chromium */
export async function ensureChromium() {
	const { chromium } = await import("@playwright/test");
	const find = () =>
		[
			process.env.CHROMIUM,
			// The shell starts a page with a fraction of the work.
			findProgram(
				"chromium-headless-shell",
				"chromium",
				"chromium-browser",
				"google-chrome",
				"google-chrome-stable",
			),
			"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
			`${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
			`${process.env["PROGRAMFILES(X86)"]}\\Microsoft\\Edge\\Application\\msedge.exe`,
			chromium.executablePath(),
		].find((path) => path && existsSync(path));
	if (!find()) installWithApt(["chromium-headless-shell", "fonts-nanum"]);
	if (!find())
		attempt(process.execPath, [
			join(root, "node_modules/playwright/cli.js"),
			"install",
			"chromium",
		]);
	return (
		find() ??
		fail(
			"no Chromium was found. Install Chrome or Chromium, or set CHROMIUM to its path.",
		)
	);
}
