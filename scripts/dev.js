// `npm run dev`: serves the page from its sources. A change in `web/` reloads
// it, and one in `crates/` rebuilds the wasm first.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ensurePackages } from "./setup.js";
import { chosenPort, fail, root } from "./shell.js";
import { buildWasm } from "./wasm.js";

/** An editor saves several files at once, and one rebuild is enough for all. */
const SETTLE_MS = 100;

ensurePackages();
await buildWasm();
// These import packages, so they can be loaded only once those are installed.
const { copyRuntimes } = await import("./runtimes.js");
const { createServer } = await import("vite");
const { buildLocales } = await import("./locales.js");
const { bundleCppDriver, bundleEmbed } = await import("./bundle.js");

/** What the page fetches by name, and the dev server cannot make by itself. */
const publicDir = join(root, "dist/dev");
buildLocales();
await bundleCppDriver();
await bundleEmbed(publicDir);
copyRuntimes(publicDir);

/**
 * Runs `job` a moment after it is asked for, and once more if it was asked for
 * meanwhile.
 * @param {() => Promise<unknown>} job
 */
function queued(job) {
	let isWaiting = false;
	let running = Promise.resolve();
	return () => {
		if (isWaiting) return;
		isWaiting = true;
		running = running.then(async () => {
			await sleep(SETTLE_MS);
			isWaiting = false;
			await job().catch(console.error);
		});
	};
}

// The wasm is built in a process of its own, so that the server goes on
// serving, and outlives a compile error.
const rebuildWasm = queued(() => {
	const script = 'import("./scripts/wasm.js").then((wasm) => wasm.buildWasm())';
	return once(
		spawn(process.execPath, ["-e", script], { cwd: root, stdio: "inherit" }),
		"exit",
	);
});
const rebuildLocales = queued(async () => buildLocales());
const rebundle = queued(() =>
	Promise.all([bundleEmbed(publicDir), bundleCppDriver()]),
);

const port = chosenPort();
const server = await createServer({
	root,
	publicDir,
	configFile: false,
	appType: "mpa",
	clearScreen: false,
	optimizeDeps: { noDiscovery: true },
	// Vite does not watch its output folder, which would otherwise be all of
	// `dist`, with the wasm in it.
	build: { outDir: "dist/site" },
	server: {
		host: "127.0.0.1",
		port,
		strictPort: true,
		watch: { ignored: [join(root, "target"), join(root, "dist/package")] },
	},
});
server.watcher.on("all", (_event, path) => {
	const isWasmSource = /\.(rs|java|cpp)$|Cargo\.toml$/.test(path);
	if (isWasmSource) rebuildWasm();
	if (path.endsWith(".ftl")) rebuildLocales();
	// The embed and the C++ driver are bundled ahead, so Vite does not follow
	// their sources.
	const isBundledSource =
		path.startsWith(join(root, "web")) || /packed\.js$|\.cpp$/.test(path);
	if (isBundledSource) rebundle();
});
await server
	.listen()
	.catch((error) =>
		fail(
			`could not serve on port ${port}. Set PORT to another one. (${error})`,
		),
	);
console.log(`\ntiletrace is at ${server.resolvedUrls?.local[0]}`);
