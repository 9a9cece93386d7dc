// Keeps the C++ compiler running in a sandbox, and has it build solutions.

/** @import { CppProgram, UnjudgedReason } from "../wasm/checker-types.js" */
/** @import { BuildRequest } from "./cpp/compiler.js" */

import driverUrl from "../../dist/cpp/driver.txt?url&no-inline";
import { fetchSiteFile } from "../ui/fetch.js";
import { fetchClang, forgetClang } from "./clang-download.js";
import { downloadFailure, NotRun } from "./not-run.js";
import { Sandbox } from "./sandbox.js";
import { unlessStopped } from "./stopped.js";

/**
 * @typedef {object} Observer
 * @property {AbortSignal} signal
 * @property {(bytes: number) => void} [onDownload]
 * @property {() => void} [onCompile]
 * @property {boolean} [isUnasked] whether the build was started before any click
 */
/**
 * @typedef {{ sandbox: Sandbox, driver: string }} Compiler `driver` is the text
 *   of `cpp/driver.js`, bundled
 */
/** @typedef {{ driver: string, wasm: Uint8Array<ArrayBuffer> }} Built */

const MAX_COMPILE_MS = 120_000;
/**
 * A compiler that has run once is much faster, but holds about 400 MB. So it is
 * kept for a while, and no longer.
 */
const MAX_IDLE_MS = 5 * 60_000;
/**
 * A solution and its instrumented copy, so that trying one board after another
 * compiles neither again.
 */
const MAX_KEPT_BUILDS = 2;

/** @type {Compiler | undefined} */
let compiler;
let idleTimer = 0;
/** @type {Map<string, Built>} by source, the oldest first */
const builds = new Map();
/**
 * Settles when the last build that was asked for has ended. The compiler makes
 * one at a time.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();
/** Stops the build that `compileAhead` last started. */
let aheadController = new AbortController();

function stopCompiler() {
	compiler?.sandbox.close();
}

/** @param {Observer} observer */
async function downloadCompiler({ signal, onDownload }) {
	try {
		const driver = await (await fetchSiteFile(driverUrl, { signal })).text();
		const files = await fetchClang(signal, onDownload);
		return { driver, files };
	} catch (error) {
		signal.throwIfAborted();
		throw await downloadFailure("no_compiler", error);
	}
}

/**
 * @param {Observer} observer
 * @returns {Promise<Compiler>}
 */
async function startCompiler(observer) {
	const { driver, files } = await downloadCompiler(observer);
	observer.signal.throwIfAborted();
	observer.onCompile?.();
	const sandbox = new Sandbox();
	compiler = { sandbox, driver };
	const { outcome, text = "" } = await sandbox.start({
		cppDriver: driver,
		files,
		maxPrinted: 0,
	});
	observer.signal.throwIfAborted();
	if (outcome !== "ready") {
		// A file may have arrived cut short, and would otherwise be taken from the
		// cache for good. Only a start that the user sees may cost them the download.
		if (!observer.isUnasked) await forgetClang();
		throw new NotRun("no_compiler", text);
	}
	return compiler;
}

/**
 * @param {BuildRequest} build
 * @param {Observer} observer
 * @returns {Promise<Built>}
 */
async function compileAnew(build, observer) {
	observer.signal.throwIfAborted();
	clearTimeout(idleTimer);
	observer.signal.addEventListener("abort", stopCompiler);
	try {
		const { sandbox, driver } = compiler?.sandbox.isAlive
			? compiler
			: await startCompiler(observer);
		observer.onCompile?.();
		const request = { rows: [], limitMs: MAX_COMPILE_MS, build };
		const { outcome, text = "", wasm } = await sandbox.run(request, 0);
		if (wasm) return { driver, wasm };
		if (outcome === "hung") throw new NotRun("compile_timeout", text);
		throw new NotRun(/** @type {UnjudgedReason} */ (outcome), text);
	} finally {
		observer.signal.removeEventListener("abort", stopCompiler);
		idleTimer = window.setTimeout(stopCompiler, MAX_IDLE_MS);
	}
}

/**
 * @param {BuildRequest} build
 * @param {Observer} observer
 * @returns {Promise<Built>}
 */
async function findOrCompile(build, observer) {
	const built =
		builds.get(build.source) ?? (await compileAnew(build, observer));
	// Deleting it first moves it to the end of the map, as the newest.
	builds.delete(build.source);
	builds.set(build.source, built);
	const [oldest] = builds.keys();
	if (builds.size > MAX_KEPT_BUILDS) builds.delete(oldest);
	return built;
}

/**
 * Throws `NotRun` if the code cannot be built, or the signal's reason if it is
 * stopped.
 * @param {BuildRequest} build
 * @param {Observer} observer
 * @returns {Promise<Built>}
 */
export function compile(build, observer) {
	// This build may have to wait for an early one, so Stop must end that too.
	observer.signal.addEventListener("abort", () => aheadController.abort());
	return enqueue(build, observer);
}

/**
 * @param {BuildRequest} build
 * @param {Observer} observer
 */
function enqueue(build, observer) {
	const built = queue.then(() => findOrCompile(build, observer));
	queue = built.catch(() => {});
	return unlessStopped(built, observer.signal);
}

/**
 * Starts the compiler on code that has not been asked for yet. Even if the code
 * is then edited, the next build is quicker. A compiler that is already running
 * is left free for the click.
 * @param {string} source
 * @param {CppProgram} cpp
 */
export async function compileAhead(source, cpp) {
	if (compiler?.sandbox.isAlive) return;
	aheadController.abort();
	aheadController = new AbortController();
	await enqueue(
		{ source, commonHeaders: cpp.common_headers, isInstrumented: false },
		{ signal: aheadController.signal, isUnasked: true },
	);
}
