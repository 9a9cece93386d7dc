// Downloads the parser of Java or C++ when it is first needed.

/** @import { Checker } from "../wasm/checker.js" */
/** @import { SourceLanguage } from "../wasm/checker-types.js" */

import { fetchSiteFile } from "../ui/fetch.js";
import { once } from "../wasm/once.js";
import { startParser } from "../wasm/parser.js";
import { downloadFailure } from "./not-run.js";

/** @type {Map<SourceLanguage, () => Promise<void>>} */
const loaders = new Map();

/**
 * After a failure the browser's cache is passed by, since a file in it may have
 * arrived cut short.
 * @type {RequestCache}
 */
let cache = "default";

/** @param {URL} url */
async function download(url) {
	const response = await fetchSiteFile(url.href, { cache });
	return new Uint8Array(await response.arrayBuffer());
}

/**
 * Throws `NotRun` if the download fails, and tries again on the next call. It
 * does nothing for any other language.
 * @param {Checker} checker
 * @param {SourceLanguage} language
 */
export async function loadParser(checker, language) {
	const load =
		loaders.get(language) ??
		once(() => startParser(checker, language, download));
	loaders.set(language, load);
	try {
		await load();
	} catch (error) {
		cache = "reload";
		throw await downloadFailure("download_failed", error);
	}
}
