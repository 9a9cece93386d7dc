// Puts Python and the C++ compiler into a site. The page fetches them by name,
// when it needs them.

import {
	cpSync,
	existsSync,
	mkdirSync,
	readFileSync,
	renameSync,
	writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { CLANG_FILES, clangPath } from "../web/run/clang-files.js";
import { PYODIDE_FILES, pyodidePath } from "../web/run/pyodide-files.js";
import { CLANG_NOTICE, PYODIDE_NOTICE } from "./runtime-notices.js";
import { root } from "./shell.js";

/** @param {string} outDir */
export function copyPyodide(outDir) {
	for (const name of PYODIDE_FILES)
		cpSync(
			join(root, "node_modules/pyodide", name),
			join(outDir, pyodidePath(name)),
		);
	writeFileSync(join(outDir, "pyodide/NOTICE.txt"), PYODIDE_NOTICE);
}

/**
 * Not every host compresses such files, so they are gzipped here. That is slow,
 * and is done once.
 * @param {string} outDir
 */
export function copyClang(outDir) {
	for (const name of CLANG_FILES) {
		const zipped = join(root, "dist", clangPath(name));
		if (!existsSync(zipped)) {
			mkdirSync(dirname(zipped), { recursive: true });
			writeFileSync(
				`${zipped}.part`,
				gzipSync(
					readFileSync(join(root, "node_modules/@yowasp/clang/gen", name)),
				),
			);
			renameSync(`${zipped}.part`, zipped);
		}
		cpSync(zipped, join(outDir, clangPath(name)));
	}
	writeFileSync(join(outDir, "clang/NOTICE.txt"), CLANG_NOTICE);
}
