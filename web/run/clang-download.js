// Downloads clang's files, and keeps them in the browser's cache.

import { fetchSiteFile } from "../ui/fetch.js";
import { CLANG_FILES, clangPath } from "./clang-files.js";

const CACHE_NAME = "tiletrace-clang";

/** A plain http page, or a private window, may have no cache. */
async function openCache() {
	return globalThis.caches?.open(CACHE_NAME).catch(() => undefined);
}

/** @param {string} name */
function urlOf(name) {
	return new URL(clangPath(name), location.href).href;
}

/** Whether the browser has kept all of the compiler. */
export async function hasClang() {
	const cache = await openCache();
	const kept = await Promise.all(
		CLANG_FILES.map((name) => cache?.match(urlOf(name))),
	);
	return kept.every(Boolean);
}

/** Empties the cache, so that the next try downloads every file again. */
export async function forgetClang() {
	await globalThis.caches?.delete(CACHE_NAME).catch(() => {});
}

/** @param {Cache} cache */
async function deleteOtherVersions(cache) {
	const wanted = CLANG_FILES.map(urlOf);
	for (const request of await cache.keys()) {
		if (!wanted.includes(request.url)) await cache.delete(request);
	}
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {(byteCount: number) => void} onChunk
 */
async function download(url, signal, onChunk) {
	// We keep the files ourselves. A copy in the HTTP cache could bring back one
	// that was found to be damaged.
	const response = await fetchSiteFile(url, { signal, cache: "no-store" });
	const counter = new TransformStream({
		transform(chunk, stream) {
			onChunk(chunk.length);
			stream.enqueue(chunk);
		},
	});
	return new Response(
		response.body?.pipeThrough(counter, { signal }),
	).arrayBuffer();
}

/**
 * Gives each of clang's files, from the cache or else from the site. If one
 * fails, the others are stopped.
 * @param {AbortSignal} signal
 * @param {(byteCount: number) => void} [onProgress] is told how much has been
 *   downloaded so far
 * @returns {Promise<Record<string, ArrayBuffer>>} by name
 */
export async function fetchClang(signal, onProgress) {
	const cache = await openCache();
	if (cache) await deleteOtherVersions(cache);

	signal.throwIfAborted();
	const downloads = new AbortController();
	signal.addEventListener("abort", () => downloads.abort());

	let totalBytes = 0;
	/** @param {number} byteCount */
	function count(byteCount) {
		totalBytes += byteCount;
		// A chunk that was already on its way must not bring the progress bar back
		// after an error.
		if (!downloads.signal.aborted) onProgress?.(totalBytes);
	}

	/** @param {string} url */
	async function fetchFile(url) {
		const kept = await cache?.match(url);
		if (kept) return kept.arrayBuffer();
		const bytes = await download(url, downloads.signal, count);
		// With its storage full, the browser only has to download the file again.
		await cache?.put(url, new Response(bytes)).catch(() => {});
		return bytes;
	}

	try {
		const entries = CLANG_FILES.map(async (name) => [
			name,
			await fetchFile(urlOf(name)),
		]);
		return Object.fromEntries(await Promise.all(entries));
	} finally {
		downloads.abort();
	}
}
