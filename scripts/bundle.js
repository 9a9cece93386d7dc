// Bundles `web/` with Vite, into the package, the site and the embed script.

/** @import { BuildOptions, InlineConfig } from "vite" */

import {
	copyFileSync,
	readdirSync,
	readFileSync,
	writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { NOTICES_FILE, writeNotices } from "./notices.js";
import { copyRuntimes } from "./runtimes.js";
import { root } from "./shell.js";

const PACKAGE_FOLDER = join(root, "dist/package");
const SITE_FOLDER = join(root, "dist/site");
const CPP_DRIVER_FOLDER = join(root, "dist/cpp");

/** The oldest browsers that the README names. */
const BROWSERS = ["chrome112", "firefox121", "safari16.6"];

const EMBED_BANNER =
	"/*! tiletrace, MIT licence. NOTICES.md in its package and its site has the licences of what it includes. */";

/**
 * The embed reads no pasted text, so it takes a smaller build of the solver.
 */
const EMBED_SOLVER_ALIAS = {
	find: /^.*\/bindings\/solver\//,
	replacement: `${join(root, "dist/bindings/embed")}/`,
};

/**
 * @param {BuildOptions} options
 * @param {InlineConfig} [config]
 */
function bundle(options, config) {
	return build({
		root,
		// Relative addresses let the site stand under any path.
		base: "./",
		configFile: false,
		publicDir: false,
		logLevel: "warn",
		build: {
			target: BROWSERS,
			reportCompressedSize: false,
			// The wasm modules make large files on purpose. `npm run bench` reports
			// sizes.
			chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
			modulePreload: { polyfill: false },
			...options,
		},
		...config,
	});
}

export async function bundlePackage() {
	await bundle({
		outDir: PACKAGE_FOLDER,
		lib: { entry: "web/index.js", formats: ["es"], fileName: "index" },
	});
	const typesFolder = join(root, "web/wasm");
	copyFileSync(
		join(typesFolder, "types.d.ts"),
		join(PACKAGE_FOLDER, "index.d.ts"),
	);
	copyFileSync(
		join(typesFolder, "generated.d.ts"),
		join(PACKAGE_FOLDER, "generated.d.ts"),
	);
}

export async function bundleSite() {
	await bundleCppDriver();
	await bundle({
		outDir: SITE_FOLDER,
		license: { fileName: NOTICES_FILE },
		// tree-sitter's loader has an `eval`, which our two grammars never reach.
		rolldownOptions: { checks: { eval: false } },
	});
	writeNotices([SITE_FOLDER, CPP_DRIVER_FOLDER], [SITE_FOLDER, PACKAGE_FOLDER]);
	await bundleEmbed(SITE_FOLDER);
	copyRuntimes(SITE_FOLDER);
}

/**
 * The sandbox can import only a module that is all in one file. The page
 * fetches it as text, under a name that holds its hash, and `.txt` keeps Vite
 * from treating it as a script of the page.
 */
export function bundleCppDriver() {
	return bundle({
		outDir: CPP_DRIVER_FOLDER,
		license: { fileName: NOTICES_FILE },
		lib: {
			entry: "web/run/cpp/driver.js",
			formats: ["es"],
			fileName: () => "driver.txt",
		},
	});
}

/**
 * Writes each character that is not ASCII as an escape. A blog in another
 * encoding, or in none, would otherwise garble the Korean.
 * @param {string} script
 */
function toAscii(script) {
	return script.replace(/[\u0080-\uffff]/g, (character) => {
		const hex = character.charCodeAt(0).toString(16);
		return `\\u${hex.padStart(4, "0")}`;
	});
}

/** @param {string} outDir */
async function bundleEmbedScript(outDir) {
	const fileName = "tile-trace.js";
	/** @type {BuildOptions["lib"]} */
	const lib = {
		entry: "web/embed/script.js",
		formats: ["iife"],
		name: "tiletrace",
		fileName: () => fileName,
	};
	await bundle(
		{ outDir, emptyOutDir: false, lib },
		{ resolve: { alias: [EMBED_SOLVER_ALIAS] } },
	);
	const path = join(outDir, fileName);
	const script = toAscii(readFileSync(path, "utf8"));
	writeFileSync(path, `${EMBED_BANNER}\n${script}`);
}

/** @param {string} outDir */
async function bundleEmbedPages(outDir) {
	const folder = join(root, "web/embed");
	const samples = readdirSync(join(folder, "samples"))
		.filter((name) => name.endsWith(".html"))
		.map((name) => join(folder, "samples", name));
	const rolldownOptions = { input: [join(folder, "embed.html"), ...samples] };
	await bundle(
		{ outDir, emptyOutDir: false, rolldownOptions },
		{ root: folder },
	);
}

/**
 * Adds `tile-trace.js`, `embed.html` for an iframe, and the sample posts.
 * @param {string} outDir
 */
export async function bundleEmbed(outDir) {
	await bundleEmbedScript(outDir);
	await bundleEmbedPages(outDir);
}
