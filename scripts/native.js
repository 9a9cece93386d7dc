// Builds programs of the workspace for this machine, as tests and tools need them.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { root } from "./shell.js";

/**
 * Cargo compiles a crate again for each set of features, and it works those out from
 * the packages that are named. So every native build names the same ones.
 */
export const NATIVE_FLAGS = [
	"--locked",
	"--workspace",
	"--exclude=tiletrace-bindgen",
	"--all-features",
];

/**
 * @param {string} targetFlag
 * @param {string} path where cargo puts that target, inside the profile's folder
 */
function build(targetFlag, path) {
	const args = ["build", "--quiet", ...NATIVE_FLAGS, targetFlag];
	execFileSync("cargo", args, { cwd: root, stdio: "inherit" });
	return resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug", path);
}

/** @returns {string} the path of the `tiletrace` command */
export function buildCommand() {
	return build("--bin=tiletrace", "tiletrace");
}

/**
 * @param {string} name
 * @returns {string} the path of its program
 */
export function buildExample(name) {
	return build(`--example=${name}`, `examples/${name}`);
}
