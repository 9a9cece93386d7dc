// Serves the page from its sources. A change in `web/` reloads it, and one in
// `crates/` rebuilds the wasm first.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ensurePackages } from "./setup.js";
import { fail, root } from "./shell.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
buildWasm();
const { createServer } = await import("vite");
const { buildLocales } = await import("./locales.js");
const { addRuntimes, bundleCppDriver, bundleEmbed } = await import(
	"./bundle.js"
);

/** What the page fetches by name, and the dev server cannot make by itself. */
const publicDir = join(root, "dist/dev");
buildLocales();
await bundleCppDriver();
await bundleEmbed(publicDir);
addRuntimes(publicDir);

/**
 * Runs `job` a moment after it is asked for, and once more if it was asked for
 * meanwhile.
 * @param {() => Promise<unknown>} job
 */
function queued(job) {
	let [isWaiting, running] = [false, Promise.resolve()];
	return () => {
		if (isWaiting) return;
		isWaiting = true;
		running = running.then(async () => {
			await new Promise((resolve) => setTimeout(resolve, 100));
			isWaiting = false;
			await job().catch(console.error);
		});
	};
}

// In a process of its own, so that the server goes on serving, and outlives a
// compile error.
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

const port = Number(process.env.PORT || 5173);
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
server.watcher.on("all", (_, path) => {
	if (/\.(rs|java|cpp)$|Cargo\.toml$/.test(path)) rebuildWasm();
	if (path.endsWith(".ftl")) rebuildLocales();
	if (path.startsWith(join(root, "web")) || /packed\.js$|\.cpp$/.test(path))
		rebundle();
});
await server
	.listen()
	.catch((error) =>
		fail(
			`could not serve on port ${port}. Set PORT to another one. (${error})`,
		),
	);
console.log(`\ntiletrace is at ${server.resolvedUrls?.local[0]}`);
