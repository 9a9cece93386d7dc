// The TypeScript types that Rust's own give. Run as a program, it saves them.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { root } from "./shell.js";

export const GENERATED = join(root, "web/wasm/generated.d.ts");

export function generateTypes() {
	const example = [
		"run",
		"--locked",
		"-q",
		"-p",
		"tiletrace-wasm-check",
		"--features",
		"types",
		"--example",
		"types",
	];
	const input = execFileSync("cargo", example, { cwd: root });
	const format = [
		join(root, "node_modules/@biomejs/biome/bin/biome"),
		"format",
		`--stdin-file-path=${GENERATED}`,
	];
	return execFileSync(process.execPath, format, {
		cwd: root,
		input,
		encoding: "utf8",
	});
}

if (process.argv[1] === fileURLToPath(import.meta.url))
	writeFileSync(GENERATED, generateTypes());
