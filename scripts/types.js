// `npm run types`: writes the TypeScript types of the Rust types that cross
// into JavaScript. A test imports this file to check that they are current.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildExample } from "./native.js";
import { root } from "./shell.js";

export const GENERATED = join(root, "web/wasm/generated.d.ts");

export function generateTypes() {
	const unformatted = execFileSync(buildExample("types"));

	const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
	const biomeArgs = [biome, "format", `--stdin-file-path=${GENERATED}`];
	return execFileSync(process.execPath, biomeArgs, {
		cwd: root,
		input: unformatted,
		encoding: "utf8",
	});
}

const isRunAsProgram = process.argv[1] === fileURLToPath(import.meta.url);
if (isRunAsProgram) writeFileSync(GENERATED, generateTypes());
