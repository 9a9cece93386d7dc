import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { crateNotices, withMissingTexts } from "./notices.js";
import { copyClang, copyPyodide } from "./runtimes.js";
import { root } from "./shell.js";

/** The oldest browsers that the README names. */
const BROWSERS = ["chrome112", "firefox121", "safari16.6"];

/**
 * @param {import("vite").BuildOptions} options
 * @param {import("vite").InlineConfig} [config]
 */
function bundle(options, config) {
	return build({
		root,
		base: "./",
		configFile: false,
		publicDir: false,
		logLevel: "warn",
		build: {
			target: BROWSERS,
			reportCompressedSize: false,
			chunkSizeWarningLimit: 700,
			...options,
		},
		...config,
	});
}

const CPP_DRIVER_FOLDER = join(root, "dist/cpp");
const NOTICES = "NOTICES.md";
const BANNER =
	"/*! tiletrace, MIT licence. NOTICES.md in its package and its site has the licences of what it includes. */";

/**
 * The embed reads no pasted text, so it takes a smaller build of the solver.
 */
const EMBED_SOLVER = {
	find: /^.*\/bindings\/solver\//,
	replacement: `${join(root, "dist/bindings/embed")}/`,
};

export async function bundlePackage() {
	const outDir = join(root, "dist/package");
	await bundle({
		outDir,
		lib: { entry: "web/index.js", formats: ["es"], fileName: "index" },
	});
	copyFileSync(join(root, "web/wasm/types.d.ts"), join(outDir, "index.d.ts"));
	copyFileSync(
		join(root, "web/wasm/generated.d.ts"),
		join(outDir, "generated.d.ts"),
	);
}

export async function bundleSite() {
	const outDir = join(root, "dist/site");
	await bundleCppDriver();
	await bundle({
		outDir,
		license: { fileName: NOTICES },
		modulePreload: { polyfill: false },
	});
	// The font's licence is not where Vite looks for one.
	const ofFont = readFileSync(
		join(root, "node_modules/pretendard/dist/LICENSE.txt"),
		"utf8",
	);
	const ofPackages = readFileSync(join(outDir, NOTICES), "utf8").replace(
		/## pretendard .*\n/,
		`$&\n${ofFont}`,
	);
	const ofCppDriver = readFileSync(
		join(CPP_DRIVER_FOLDER, NOTICES),
		"utf8",
	).replace(/^.*?(?=^## )/ms, "");
	const notices = `${withMissingTexts(ofPackages)}\n${ofCppDriver}\n${crateNotices()}`;
	for (const folder of [outDir, join(root, "dist/package")])
		writeFileSync(join(folder, NOTICES), notices);
	await bundleEmbed(outDir);
	addRuntimes(outDir);
}

/** @param {string} outDir */
export function addRuntimes(outDir) {
	copyPyodide(outDir);
	copyClang(outDir);
}

/**
 * The sandbox can import only a module that is all in one file. The page
 * fetches it as text, under a name that holds its hash, and `.txt` keeps Vite
 * from treating it as a script of the page.
 */
export function bundleCppDriver() {
	return bundle({
		outDir: CPP_DRIVER_FOLDER,
		license: { fileName: NOTICES },
		lib: {
			entry: "web/run/cpp/driver.js",
			formats: ["es"],
			fileName: () => "driver.txt",
		},
	});
}

/**
 * `tile-trace.js` and `embed.html`.
 * @param {string} outDir
 */
export async function bundleEmbed(outDir) {
	await bundle(
		{
			outDir,
			emptyOutDir: false,
			lib: {
				entry: "web/embed/script.js",
				formats: ["iife"],
				name: "tiletrace",
				fileName: () => "tile-trace.js",
			},
		},
		{ resolve: { alias: [EMBED_SOLVER] } },
	);

	// A blog in another encoding, or in none, would garble the Korean.
	const script = join(outDir, "tile-trace.js");
	const escaped = (/** @type {string} */ c) =>
		`\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`;
	writeFileSync(
		script,
		`${BANNER}\n${readFileSync(script, "utf8").replace(/[\u0080-\uffff]/g, escaped)}`,
	);

	const folder = join(root, "web/embed");
	await bundle(
		{
			outDir,
			emptyOutDir: false,
			modulePreload: { polyfill: false },
			rolldownOptions: { input: join(folder, "embed.html") },
		},
		{ root: folder },
	);
}
