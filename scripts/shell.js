// Runs other programs, the same way on every system.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** How much of a program's output is kept. Node's default is too little. */
export const MAX_OUTPUT_BYTES = 100_000_000;

/** The port that the user wants the page on. */
export function chosenPort() {
	return Number(process.env.PORT || 5173);
}

/**
 * Prints the message, and ends the process.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
	console.error(`\ntiletrace: ${message}`);
	process.exit(1);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options) {
	const result = spawnSync(command, args, {
		cwd: root,
		stdio: "inherit",
		...options,
	});
	return result.status === 0;
}

/**
 * Runs a program, and ends the process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
	if (!attempt(command, args, options))
		fail(`this failed: ${command} ${args.join(" ")}`);
}

/**
 * Runs a package's program through Node, since the shims in `.bin` need a shell
 * on Windows.
 * @param {string} path inside `node_modules`
 * @param {string[]} args
 */
export function runPackage(path, args) {
	run(process.execPath, [join(root, "node_modules", path), ...args]);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined} what it printed, if it succeeded
 */
export function output(command, args, env) {
	const result = spawnSync(command, args, { cwd: root, encoding: "utf8", env });
	return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * @param {string[]} names
 * @returns {string | undefined} the first that is on the PATH
 */
export function findProgram(...names) {
	const folders = (process.env.PATH ?? "").split(delimiter);
	const suffix = process.platform === "win32" ? ".exe" : "";
	for (const name of names) {
		for (const folder of folders) {
			const path = join(folder, name + suffix);
			if (existsSync(path)) return path;
		}
	}
	return undefined;
}
