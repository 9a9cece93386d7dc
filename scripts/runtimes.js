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
function copyPyodide(outDir) {
	for (const name of PYODIDE_FILES) {
		const source = join(root, "node_modules/pyodide", name);
		cpSync(source, join(outDir, pyodidePath(name)));
	}
	writeFileSync(join(outDir, "pyodide/NOTICE.txt"), PYODIDE_NOTICE);
}

/**
 * Not every host compresses such files, so they are gzipped here. That is slow,
 * so the result is kept in `dist/` for later builds.
 * @param {string} name one of clang's files
 * @returns {string} the path of its gzipped copy
 */
function zipClangFile(name) {
	const zippedPath = join(root, "dist", clangPath(name));
	if (existsSync(zippedPath)) return zippedPath;

	const bytes = readFileSync(
		join(root, "node_modules/@yowasp/clang/gen", name),
	);
	mkdirSync(dirname(zippedPath), { recursive: true });
	// A build that is interrupted must not leave half a file under the real name.
	const partPath = `${zippedPath}.part`;
	writeFileSync(partPath, gzipSync(bytes));
	renameSync(partPath, zippedPath);
	return zippedPath;
}

/** @param {string} outDir */
function copyClang(outDir) {
	for (const name of CLANG_FILES) {
		cpSync(zipClangFile(name), join(outDir, clangPath(name)));
	}
	writeFileSync(join(outDir, "clang/NOTICE.txt"), CLANG_NOTICE);
}

/** @param {string} outDir */
export function copyRuntimes(outDir) {
	copyPyodide(outDir);
	copyClang(outDir);
}
