// Downloads Python and starts it, once for as long as the tab is open.
//
// Python takes seconds to start, and a check needs several fresh starts. So it
// is started once with none of the user's code, and a snapshot of its memory is
// kept. Every sandbox then begins from a copy of that.

/** @import { Run } from "../wasm/checker-types.js" */

import calls from "../../crates/check/drivers/calls.py?raw";
import driver from "../../crates/check/drivers/driver.py?raw";
import outline from "../../crates/check/drivers/outline.py?raw";
import record from "../../crates/check/drivers/record.py?raw";
import steps from "../../crates/check/drivers/steps.py?raw";
import { fetchSiteFile } from "../ui/fetch.js";
import { once } from "../wasm/once.js";
import { PYODIDE_FILES, pyodidePath } from "./pyodide-files.js";
import { Sandbox } from "./sandbox.js";

/**
 * @typedef {object} Python
 * @property {Record<string, ArrayBuffer>} files Pyodide's, by name
 * @property {Run} started has the `snapshot`, or tells why there is none
 */

/**
 * @param {string} name
 * @param {RequestCache} cache
 */
async function download(name, cache) {
	const response = await fetchSiteFile(pyodidePath(name), { cache });
	return [name, await response.arrayBuffer()];
}

/** @param {Record<string, ArrayBuffer>} files */
async function takeSnapshot(files) {
	const drivers = { calls, driver, outline, record, steps };
	const sandbox = new Sandbox();
	const started = await sandbox.start({ files, drivers, maxPrinted: 0 });
	sandbox.close();
	return started;
}

/**
 * A file that has arrived is not downloaded again when another is tried again.
 * @param {RequestCache} cache
 * @returns {() => Promise<Python>}
 */
function createLoader(cache) {
	const downloads = PYODIDE_FILES.map((name) =>
		once(() => download(name, cache)),
	);
	return once(async () => {
		const entries = await Promise.all(downloads.map((start) => start()));
		const files = Object.fromEntries(entries);
		return { files, started: await takeSnapshot(files) };
	});
}

let load = createLoader("default");

/** It rejects if a download fails. */
export function loadPython() {
	return load();
}

/** A failed start is forgotten, so that the first run makes a try of its own. */
export async function startPythonAhead() {
	const { started } = await load();
	if (!started.snapshot) forgetPython();
}

/**
 * Has the next run download every file again, past the browser's cache. One of
 * them may have arrived cut short.
 */
export function forgetPython() {
	load = createLoader("reload");
}
