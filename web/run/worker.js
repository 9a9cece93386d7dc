// Runs inside the sandbox, as a module worker from a data: URL, so it imports
// nothing by path.

/** @import { Run } from "../wasm/checker-types.js" */
/** @import { BuildRequest } from "./cpp/compiler.js" */

export {};

/**
 * @typedef {object} Setup
 * @property {object} [script] the user's code, if it is JavaScript
 * @property {string} [source] or else this, in Python
 * @property {Record<string, string>} [drivers] for either, the text of
 *   `driver`, `record` and `steps` in that language
 * @property {string} [cpp] for C++, the text of `cpp/driver.js`, bundled
 * @property {{ wasm: Uint8Array<ArrayBuffer>, maxSteps: number }} [compiled]
 *   the user's C++. Without it, this worker is the compiler
 * @property {boolean} [isBrief]
 * @property {number} maxPrinted
 * @property {Record<string, ArrayBuffer>} [files] Pyodide's or clang's, by name
 */
/**
 * @typedef {object} Request
 * @property {string[]} rows
 * @property {number} limitMs
 * @property {string} [mode] a leftover, or `record`
 * @property {boolean} [wantsOutput]
 * @property {BuildRequest} [build] what the compiler is asked in place of a
 *   board
 */
/**
 * @typedef {{ loaded: Run, run(request: Request): Run | undefined | Promise<Run> }} Driver
 *   its `run` gives nothing if no such call can be made
 */

/** @param {string} text */
const importText = (text) =>
	import(
		/* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`
	);

/**
 * A solution's implicit globals may be called `location` or `name`, which a
 * worker would keep for itself.
 */
function freeGlobalNames() {
	const kept = ["performance", "crypto", "self"];
	for (
		let holder = globalThis;
		holder !== Object.prototype;
		holder = Object.getPrototypeOf(holder)
	) {
		for (const [name, { get, configurable }] of Object.entries(
			Object.getOwnPropertyDescriptors(holder),
		)) {
			if (!get || !configurable) continue;
			const value = kept.includes(name)
				? Reflect.get(globalThis, name)
				: undefined;
			Object.defineProperty(globalThis, name, {
				value,
				writable: true,
				configurable: true,
				enumerable: false,
			});
		}
	}
	// With `postMessage`, the user's code could flood the frame with messages.
	Reflect.deleteProperty(globalThis, "postMessage");
}

/**
 * @param {Setup} setup
 * @param {(text: string) => void} print
 * @param {() => void} onStarted
 * @returns {Promise<Driver>}
 */
async function javascript(
	{
		script,
		drivers: { driver, record: recorder, steps } = {},
		maxPrinted,
		isBrief,
	},
	print,
	onStarted,
) {
	const [{ createDriver }, { createRecorder }, { createSteps }] =
		await Promise.all([driver, recorder, steps].map(importText));
	freeGlobalNames();
	onStarted();
	/** @param {string} name */
	const require = (name) => {
		throw Object.assign(new Error(`Cannot find module '${name}'`), {
			code: "MODULE_NOT_FOUND",
		});
	};
	const { loaded, run, record } = createDriver(
		script,
		require,
		print,
		maxPrinted,
	);
	const recorded = (/** @type {string[]} */ rows) =>
		record(rows, () => createRecorder(rows, createSteps(), isBrief));
	return {
		loaded,
		run: ({ rows, mode }) =>
			mode === "record" ? recorded(rows) : run(rows, mode),
	};
}

/**
 * @param {Setup} setup
 * @param {(text: string) => void} print
 * @param {() => void} onStarted
 * @returns {Promise<Driver>}
 */
async function python(
	{ source, drivers = {}, files = {}, maxPrinted },
	print,
	onStarted,
) {
	const text = (/** @type {string} */ name) =>
		new TextDecoder().decode(files[name]);
	const [loader, runtime] = await Promise.all(
		["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importText(text(name))),
	);
	// Pyodide asks for its other files by URL. They are answered from memory.
	const { fetch } = globalThis;
	globalThis.fetch = async (url) =>
		new Response(files[String(url).replace(/.*\//, "")], {
			headers: { "content-type": "application/wasm" },
		});
	/** @type {import("pyodide").PyodideAPI} */
	const pyodide = await loader.loadPyodide({
		indexURL: "https://pyodide.invalid/",
		createPyodideModule: runtime.default,
		lockFileContents: text("pyodide-lock.json"),
		env: { PYTHONHASHSEED: "0" },
	});
	globalThis.fetch = fetch;
	Reflect.deleteProperty(globalThis, "postMessage");
	pyodide.FS.mkdir("tiletrace");
	for (const [name, code] of Object.entries(drivers))
		pyodide.FS.writeFile(`tiletrace/${name}.py`, code);
	const { Driver } = pyodide.pyimport("tiletrace.driver");
	onStarted();

	// WebKit does not stop an endless loop on terminate(), and a shared buffer
	// needs headers that a static host may not send. Pyodide only reads index 0,
	// so a getter can raise KeyboardInterrupt. That use is undocumented, which is
	// why Pyodide's version is pinned.
	const SIGINT = 2;
	let deadline = performance.now() + 8000;
	const interrupt = {
		get 0() {
			if (performance.now() < deadline) return 0;
			// Interrupt again every 50 ms, in case a bare `except` swallows the
			// first.
			deadline = performance.now() + 50;
			return SIGINT;
		},
		set 0(_) {},
	};
	pyodide.setInterruptBuffer(
		/** @type {Int32Array} */ (/** @type {unknown} */ (interrupt)),
	);

	const instance = Driver(source, print, maxPrinted);
	const { run, record } = instance;
	return {
		loaded: JSON.parse(instance.loaded),
		run({ rows, limitMs, mode = "" }) {
			deadline = performance.now() + limitMs;
			const board = rows.join("/");
			return JSON.parse(mode === "record" ? record(board) : run(board, mode));
		},
	};
}

/**
 * @param {Setup} setup
 * @param {(text: string) => void} print
 * @param {() => void} onStarted
 * @returns {Promise<Driver>}
 */
async function cpp(setup, print, onStarted) {
	/** @type {typeof import("./cpp/driver.js")} */
	const { createCompiler, createProgram } = await importText(setup.cpp ?? "");
	const driver = await (setup.compiled
		? createProgram(setup, print)
		: createCompiler(setup.files ?? {}, importText));
	onStarted();
	return driver;
}

/**
 * Pyodide throws plain objects as well as errors.
 * @param {unknown} error
 */
function describe(error) {
	const text =
		error instanceof Error ? error : (Object(error).message ?? error);
	return String(text).slice(0, 300);
}

addEventListener(
	"message",
	async (/** @type {MessageEvent<Setup>} */ { data: setup, ports: [port] }) => {
		const post = port.postMessage.bind(port);
		let wantsOutput = false;
		const print = (/** @type {string} */ printed) =>
			wantsOutput && post({ printed });
		const onStarted = () => post({ isStarted: true });
		/**
		 * A runtime cannot go on after an error of its own, such as overflowing the
		 * browser's stack.
		 * @param {unknown} error
		 */
		const giveUp = (error) =>
			post({
				run: { outcome: "runtime_limit", text: describe(error) },
				isBroken: true,
			});
		try {
			post({ isAwake: true });
			const driver = await (setup.script
				? javascript
				: setup.cpp
					? cpp
					: python)(setup, print, onStarted);
			port.onmessage = async ({ data }) => {
				wantsOutput = data.wantsOutput;
				try {
					post({ run: await driver.run(data) });
				} catch (error) {
					giveUp(error);
				}
			};
			post({ run: driver.loaded });
		} catch (error) {
			giveUp(error);
		}
	},
	{ once: true },
);
