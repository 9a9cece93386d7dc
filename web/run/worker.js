// The sandbox's side of `sandbox.js`. Its first message is a `Setup` and a port.
// It starts a driver for the code's language, and then answers each `Request`
// that comes over the port.
//
// It runs as a module worker from a data: URL, so it can import nothing by
// path. That is why it is one file, and why the drivers reach it as text.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Run } from "../wasm/checker-types.js" */
/** @import { BuildRequest } from "./cpp/compiler.js" */

export {};

/**
 * All that a worker needs to start. JavaScript has `script` and `drivers`.
 * Python's first start has `files` and `drivers`, and a Python program has
 * `files`, `snapshot` and `source`. The C++ compiler has `cppDriver` and
 * `files`, and a program that it built has `cppDriver` and `compiled`.
 * @typedef {object} Setup
 * @property {object} [script] the user's JavaScript, split into statements
 * @property {string} [source] the user's Python
 * @property {Uint8Array} [snapshot] Python's memory after its first start
 * @property {Record<string, string>} [drivers] the text of each module of
 *   `crates/check/drivers` in the user's language, by name
 * @property {string} [cppDriver] the text of `cpp/driver.js`, bundled
 * @property {Compiled} [compiled] the user's C++
 * @property {Record<string, ArrayBuffer>} [files] Pyodide's or clang's, by name
 * @property {boolean} [isBrief] whether a recording ends when its walk is full
 * @property {number} maxPrinted how much of one call's output is kept
 */

/**
 * @typedef {object} Compiled
 * @property {Uint8Array<ArrayBuffer>} wasm
 * @property {number} maxSteps how many steps an instrumented copy records
 */

/**
 * One call of `solution`, or one build.
 * @typedef {object} Request
 * @property {string[]} rows
 * @property {number} limitMs
 * @property {string} [mode] `record` asks for a recording. `last_call` keeps
 *   the globals that the last call left, and `own_examples` those that the
 *   file's own calls of `solution` leave
 * @property {boolean} [wantsOutput] whether what the code prints is sent back
 * @property {BuildRequest} [build] what the compiler is asked in place of a
 *   board
 */

/**
 * What the worker sends to the page. The first two come once, in this order,
 * and each sets a new time limit. A `reply` answers the setup, and then each
 * request.
 * @typedef {{ type: "worker_started" }
 *   | { type: "runtime_started" }
 *   | { type: "printed", text: string }
 *   | { type: "reply", run: Run | undefined }
 *   | { type: "runtime_broke", text: string }} WorkerMessage
 */

/**
 * @typedef {object} Driver
 * @property {Run} loaded `ready`, or why there is nothing to run
 * @property {(request: Request) => Run | undefined | Promise<Run>} run gives
 *   nothing if no such call can be made
 */

/**
 * How a driver tells the page what is happening.
 * @typedef {object} Reporter
 * @property {(text: string) => void} print
 * @property {() => void} onRuntimeStarted is called just before the first of
 *   the user's code runs
 */

const MAX_ERROR_LENGTH = 300;

/** @param {string} text the source of a module */
function importText(text) {
	const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`;
	return import(/* @vite-ignore */ url);
}

/** With `postMessage`, the user's code could flood the frame with messages. */
function removePostMessage() {
	Reflect.deleteProperty(globalThis, "postMessage");
}

// JavaScript

/** The getters whose values a solution, or its driver, may really want. */
const KEPT_GLOBALS = ["performance", "crypto", "self"];

/**
 * A solution may assign to `location` or `name` without declaring it, as Node
 * allows. In a worker those are getters, which would ignore the assignment. So
 * each getter of the global object becomes an ordinary variable.
 */
function makeGlobalsAssignable() {
	let holder = globalThis;
	while (holder !== Object.prototype) {
		const descriptors = Object.getOwnPropertyDescriptors(holder);
		for (const [name, descriptor] of Object.entries(descriptors)) {
			if (descriptor.get && descriptor.configurable) replaceGetter(name);
		}
		holder = Object.getPrototypeOf(holder);
	}
}

/** @param {string} name */
function replaceGetter(name) {
	const isKept = KEPT_GLOBALS.includes(name);
	Object.defineProperty(globalThis, name, {
		value: isKept ? Reflect.get(globalThis, name) : undefined,
		writable: true,
		configurable: true,
		enumerable: false,
	});
}

/**
 * Stands in for Node's `require`, and fails as that does for a missing module.
 * @param {string} name
 */
function requireNothing(name) {
	const error = new Error(`Cannot find module '${name}'`);
	throw Object.assign(error, { code: "MODULE_NOT_FOUND" });
}

/**
 * @param {Setup} setup
 * @param {Reporter} reporter
 * @returns {Promise<Driver>}
 */
async function startJavaScript(setup, reporter) {
	const { script, drivers = {}, maxPrinted, isBrief } = setup;
	const [
		{ createDriver },
		{ createRecorder },
		{ createSteps },
		{ createCalls },
	] = await Promise.all([
		importText(drivers.driver),
		importText(drivers.record),
		importText(drivers.steps),
		importText(drivers.calls),
	]);
	makeGlobalsAssignable();
	removePostMessage();
	reporter.onRuntimeStarted();

	const { loaded, run, record } = createDriver(
		script,
		requireNothing,
		reporter.print,
		maxPrinted,
	);
	return {
		loaded,
		run({ rows, mode }) {
			if (mode !== "record") return run(rows, mode);
			const logs = { createSteps, createCalls };
			return record(rows, () => createRecorder(rows, logs, isBrief));
		},
	};
}

// Python

/**
 * How long the code outside `solution` may run. It is less than the limit in
 * `sandbox.js`, so that Python stops by itself before the sandbox is closed.
 */
const MAX_PYTHON_TOP_LEVEL_MS = 8000;
/** A bare `except` can swallow an interrupt, so it is repeated this often. */
const INTERRUPT_INTERVAL_MS = 50;
const NO_SIGNAL = 0;
const SIGINT = 2;

/**
 * @param {Record<string, ArrayBuffer>} files Pyodide's, by name
 * @param {Uint8Array} [snapshot] the memory to start from. Without one, Python
 *   starts from scratch, and a snapshot can be taken. Pyodide calls both options
 *   experimental, which is one more reason that its version is pinned
 * @returns {Promise<PyodideAPI>}
 */
async function loadPyodideFrom(files, snapshot) {
	/** @param {string} name */
	function textOf(name) {
		return new TextDecoder().decode(files[name]);
	}
	const [loader, runtime] = await Promise.all([
		importText(textOf("pyodide.mjs")),
		importText(textOf("pyodide.asm.mjs")),
	]);

	// Pyodide asks for its other files by URL. They are answered from memory.
	const realFetch = globalThis.fetch;
	globalThis.fetch = async (url) => {
		const name = String(url).replace(/.*\//, "");
		return new Response(files[name], {
			headers: { "content-type": "application/wasm" },
		});
	};
	const pyodide = await loader.loadPyodide({
		indexURL: "https://pyodide.invalid/",
		createPyodideModule: runtime.default,
		lockFileContents: textOf("pyodide-lock.json"),
		// A set of strings then has the same order on each run.
		env: { PYTHONHASHSEED: "0" },
		_loadSnapshot: snapshot,
		_makeSnapshot: !snapshot,
	});
	globalThis.fetch = realFetch;
	return pyodide;
}

/**
 * Makes Python raise KeyboardInterrupt once its time is up.
 *
 * WebKit does not stop an endless loop on terminate(). Pyodide's own remedy is
 * a shared buffer, which needs headers that a static host may not send. But
 * Pyodide only polls index 0 of that buffer, so an object with a getter does
 * the same job. This use is undocumented, which is why Pyodide's version is
 * pinned.
 * @param {PyodideAPI} pyodide
 * @returns {(limitMs: number) => void} sets how long Python may run from now
 */
function installTimeLimit(pyodide) {
	let deadline = Number.POSITIVE_INFINITY;
	/** @param {number} limitMs */
	function setTimeLimit(limitMs) {
		deadline = performance.now() + limitMs;
	}
	/** @type {unknown} */
	const buffer = {
		get 0() {
			if (performance.now() < deadline) return NO_SIGNAL;
			setTimeLimit(INTERRUPT_INTERVAL_MS);
			return SIGINT;
		},
		// Pyodide clears the signal after reading it.
		set 0(_) {},
	};
	pyodide.setInterruptBuffer(/** @type {Int32Array} */ (buffer));
	return setTimeLimit;
}

/**
 * Starts Python with our driver, and gives its memory. It runs no code of the
 * user's, and takes no requests.
 * @param {Setup} setup
 * @returns {Promise<Driver>}
 */
async function snapshotPython({ drivers = {}, files = {} }) {
	const pyodide = await loadPyodideFrom(files);
	pyodide.FS.mkdir("tiletrace");
	for (const [name, code] of Object.entries(drivers)) {
		pyodide.FS.writeFile(`tiletrace/${name}.py`, code);
	}
	pyodide.runPython("import tiletrace.driver");
	const snapshot = pyodide.makeMemorySnapshot();
	return { loaded: { outcome: "ready", snapshot }, run: () => undefined };
}

/**
 * @param {Setup} setup
 * @param {Reporter} reporter
 * @returns {Promise<Driver>}
 */
async function startPython(setup, reporter) {
	const { source, files = {}, snapshot, maxPrinted } = setup;
	const pyodide = await loadPyodideFrom(files, snapshot);
	removePostMessage();
	const { Driver: PythonDriver } = pyodide.pyimport("tiletrace.driver");
	reporter.onRuntimeStarted();

	const setTimeLimit = installTimeLimit(pyodide);
	setTimeLimit(MAX_PYTHON_TOP_LEVEL_MS);
	const driver = PythonDriver(source, reporter.print, maxPrinted);
	const { run, record } = driver;
	return {
		loaded: JSON.parse(driver.loaded),
		run({ rows, limitMs, mode = "" }) {
			setTimeLimit(limitMs);
			const board = rows.join("/");
			const json = mode === "record" ? record(board) : run(board, mode);
			return JSON.parse(json);
		},
	};
}

// C++

/**
 * Starts a compiled program if the setup has one, or else the compiler.
 * @param {Setup} setup
 * @param {Reporter} reporter
 * @returns {Promise<Driver>}
 */
async function startCpp(setup, reporter) {
	const { cppDriver = "", compiled, files = {}, maxPrinted } = setup;
	/** @type {typeof import("./cpp/driver.js")} */
	const { createCompiler, createProgram } = await importText(cppDriver);
	const driver = compiled
		? await createProgram(compiled, reporter.print, maxPrinted)
		: await createCompiler(files, importText);
	reporter.onRuntimeStarted();
	return driver;
}

// Talking to the page

/**
 * @param {Setup} setup
 * @param {Reporter} reporter
 * @returns {Promise<Driver>}
 */
function startDriver(setup, reporter) {
	if (setup.script) return startJavaScript(setup, reporter);
	if (setup.cppDriver) return startCpp(setup, reporter);
	if (setup.snapshot) return startPython(setup, reporter);
	return snapshotPython(setup);
}

/**
 * The text of whatever was thrown. Pyodide throws plain objects as well as
 * errors.
 * @param {unknown} error
 */
function describeError(error) {
	if (error instanceof Error) return String(error);
	return String(Object(error).message ?? error);
}

/**
 * @param {Setup} setup
 * @param {MessagePort} port
 */
async function serve(setup, port) {
	/**
	 * Bound before the user's code runs, since that could replace the method.
	 * @type {(message: WorkerMessage) => void}
	 */
	const post = port.postMessage.bind(port);
	let wantsOutput = false;

	/** @type {Reporter} */
	const reporter = {
		print(text) {
			if (wantsOutput) post({ type: "printed", text });
		},
		onRuntimeStarted() {
			post({ type: "runtime_started" });
		},
	};

	/**
	 * A driver catches the errors of the user's code. Any other error is the
	 * runtime's own, such as overflowing the browser's stack, and it cannot go on.
	 * @param {unknown} error
	 */
	function giveUp(error) {
		const text = describeError(error).slice(0, MAX_ERROR_LENGTH);
		post({ type: "runtime_broke", text });
	}

	/**
	 * @param {Driver} driver
	 * @param {Request} request
	 */
	async function answer(driver, request) {
		wantsOutput = request.wantsOutput === true;
		try {
			const run = await driver.run(request);
			post({ type: "reply", run });
		} catch (error) {
			giveUp(error);
		}
	}

	try {
		post({ type: "worker_started" });
		const driver = await startDriver(setup, reporter);
		port.onmessage = (event) => answer(driver, event.data);
		post({ type: "reply", run: driver.loaded });
	} catch (error) {
		giveUp(error);
	}
}

addEventListener("message", (event) => serve(event.data, event.ports[0]), {
	once: true,
});
