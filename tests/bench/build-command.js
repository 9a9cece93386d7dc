// Builds the command as a user installs it.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { ROOT } from "../support/server.js";

/** @returns {string} the path of the command */
export function buildReleaseCommand() {
	const args = ["build", "--locked", "-q", "--release", "-p", "tiletrace"];
	execFileSync("cargo", args, { cwd: ROOT, stdio: "inherit" });
	const targetFolder = process.env.CARGO_TARGET_DIR ?? "target";
	return resolve(ROOT, targetFolder, "release/tiletrace");
}
