// What the project promises about itself: its files, and that the docs keep up
// with the code.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix } from "node:path";
import { test } from "node:test";
import { canBuildOn } from "../../scripts/setup.js";
import { GENERATED, generateTypes } from "../../scripts/types.js";
import {
	CLANG_FILES,
	CLANG_MEGABYTES,
	CLANG_VERSION,
	clangPath,
} from "../../web/run/clang-files.js";
import { ROOT, SITE } from "../support/server.js";
import { variants } from "../support/variants.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

test("the embed script is ASCII", () => {
	const script = readFileSync(join(SITE, "tile-trace.js"));
	assert.ok(script.every((byte) => byte < 128));
});

test("the C++ compiler is the version and the size that the page says, in files that any host takes", () => {
	assert.equal(
		JSON.parse(read("node_modules/@yowasp/clang/package.json")).version,
		CLANG_VERSION,
	);
	const sizes = CLANG_FILES.map(
		(name) => statSync(join(SITE, clangPath(name))).size,
	);
	assert.equal(
		Math.round(sizes.reduce((sum, size) => sum + size) / 1e6),
		CLANG_MEGABYTES,
	);
	assert.ok(Math.max(...sizes) < 25 * 2 ** 20);
});

test("the page's first script does not carry the parser of Java and C++", () => {
	const page = read("dist/site/index.html");
	const scripts = page.match(/assets\/[^"]+\.js/g);
	for (const script of scripts) {
		assert.ok(!read(`dist/site/${script}`).includes("tree_sitter_"), script);
	}
});

test("Python is served under its version", () => {
	const { version } = JSON.parse(read("node_modules/pyodide/package.json"));
	assert.deepEqual(readdirSync(join(SITE, "pyodide")).sort(), [
		version,
		"NOTICE.txt",
	]);
});

test("the runtimes carry the licences of what is built into them", () => {
	const python = read("dist/site/pyodide/NOTICE.txt");
	for (const text of [
		"PYTHON SOFTWARE FOUNDATION LICENSE",
		"Mozilla Public License",
		"Emscripten",
		"Rich Felker",
	])
		assert.ok(python.includes(text), text);
	const clang = read("dist/site/clang/NOTICE.txt");
	for (const text of [
		"Apache License",
		"Rich Felker",
		"Nuxi",
		"Redistribution and use",
		"@yowasp/runtime",
		"nanotar",
	])
		assert.ok(clang.includes(text), text);
	assert.doesNotMatch(
		python + clang,
		/<year>|Internet Systems Consortium, Inc/,
	);
});

test("no wasm module names the builder's folders", () => {
	for (const name of readdirSync(join(ROOT, "dist/bindings"))) {
		assert.ok(
			!readFileSync(join(ROOT, "dist/bindings", name, "glue_bg.wasm")).includes(
				join(homedir(), ".cargo"),
			),
			name,
		);
	}
});

const sourcesIn = (folder, pattern) =>
	readdirSync(join(ROOT, folder), { recursive: true })
		.filter((name) => pattern.test(name))
		.map((name) => posix.join(folder, name.replaceAll("\\", "/")));

test("outside its own module, a puzzle is named only where the puzzles are listed", () => {
	const files = [
		...sourcesIn("web", /\.(js|ts|html)$/),
		...sourcesIn("crates", /src.*\.rs$/),
		"index.html",
	];
	const withoutUnitTests = (file) => read(file).split("#[cfg(test)]")[0];
	const code = (file) =>
		withoutUnitTests(file).replace(/\/\*[\s\S]*?\*\/|\/\/.*|<meta\s[^>]*/g, "");
	const naming = files.filter(
		(file) =>
			!/friends4|sacheon|generated/.test(file) &&
			/friends4|sacheon/i.test(code(file)),
	);
	assert.deepEqual(naming.sort(), [
		"crates/check/src/puzzles/mod.rs",
		"crates/core/src/lib.rs",
		"crates/core/src/puzzle.rs",
		"crates/core/src/rows/guess.rs",
		"crates/paste/src/guess.rs",
		"crates/paste/src/words.rs",
		"crates/walk/src/puzzles/mod.rs",
		"crates/wasm/src/flat.rs",
		"crates/wasm/src/lib.rs",
		"web/puzzles/index.js",
		"web/wasm/api.js",
		"web/wasm/flat.js",
		"web/wasm/solver.js",
		"web/wasm/types.d.ts",
	]);
});

test("the site and the package carry the licences of what they bundle", () => {
	for (const folder of ["site", "package"])
		for (const name of [
			"@codemirror/view",
			"@fluent/bundle",
			"@bjorn3/browser_wasi_shim",
			"oxc_parser",
			"encoding_rs",
		])
			assert.match(
				read("dist", folder, "NOTICES.md"),
				new RegExp(`## ${name} - [^#]*(Permission is hereby|Apache License)`),
			);
	assert.match(
		read("dist/site/NOTICES.md"),
		/## pretendard - [^#]*SIL OPEN FONT LICENSE/,
	);
	assert.match(
		read("dist/site/tile-trace.js"),
		/^\/\*! tiletrace.*NOTICES\.md.*\*\/\n/,
	);
});

test("set-up accepts just the versions of Node that Vite does", () => {
	const { engines } = JSON.parse(read("node_modules/vite/package.json"));
	assert.equal(
		engines.node.replaceAll(".0", ""),
		JSON.parse(read("package.json")).engines.node,
	);
	const versions = [
		"18.20.0",
		"20.18.3",
		"20.19.0",
		"21.7.3",
		"22.11.0",
		"22.12.0",
		"23.0.0",
		"24.1.0",
	];
	assert.deepEqual(versions.filter(canBuildOn), [
		"20.19.0",
		"22.12.0",
		"23.0.0",
		"24.1.0",
	]);
});

test("the generated types are those of the Rust code", () => {
	assert.equal(
		readFileSync(GENERATED, "utf8"),
		generateTypes(),
		"run `npm run types`",
	);
});

test("every code and reason is in the docs", () => {
	const names = [...variants("ErrorCode"), ...variants("Reason")];
	assert.deepEqual(
		names.filter((name) => !read("docs/input.md").includes(`\`${name}\``)),
		[],
	);
});
