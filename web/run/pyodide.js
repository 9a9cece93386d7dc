// Downloads Pyodide's files, and keeps them for as long as the tab is open.

import { fetchSiteFile } from "../ui/fetch.js";
import { once } from "../wasm/once.js";
import { PYODIDE_FILES, pyodidePath } from "./pyodide-files.js";

/**
 * A download for each file. One that has succeeded is not repeated when another
 * is tried again.
 * @param {RequestCache} cache
 */
function createDownloads(cache) {
	return PYODIDE_FILES.map((name) =>
		once(async () => {
			const response = await fetchSiteFile(pyodidePath(name), { cache });
			return [name, await response.arrayBuffer()];
		}),
	);
}

let downloads = createDownloads("default");

/** @returns {Promise<Record<string, ArrayBuffer>>} by name */
export async function fetchPyodide() {
	return Object.fromEntries(
		await Promise.all(downloads.map((download) => download())),
	);
}

/**
 * Has the next run download every file again, past the browser's cache. One of
 * them may have arrived cut short.
 */
export function forgetPyodide() {
	downloads = createDownloads("reload");
}
