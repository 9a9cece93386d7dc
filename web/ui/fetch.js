// Fetches the site's own files.

/**
 * A failure is not explained until the site has answered, so the wait for that
 * is short.
 */
const UPDATE_CHECK_LIMIT_MS = 3000;

/**
 * Fetches a file of the site, and rejects if it is not there.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function fetched(path, options) {
	const response = await fetch(path, options);
	// Some hosts answer with their front page for any file that they lack.
	if (response.ok && !response.headers.get("content-type")?.includes("html"))
		return response;
	throw new Error(`${path}: ${response.ok ? 404 : response.status}`);
}

/**
 * The name of the page's script. It holds a hash of all that the script loads,
 * so it tells one build from another.
 * @param {Document} page
 */
function buildOf(page) {
	// A login page that a network puts in the way has no player.
	if (!page.querySelector("tile-trace")) return undefined;
	return page.querySelector("script[type=module][src]")?.getAttribute("src");
}

/**
 * Whether the site now serves another build than this tab runs, so that this
 * build's files may be gone.
 */
export async function isSiteUpdated() {
	try {
		const signal = AbortSignal.timeout(UPDATE_CHECK_LIMIT_MS);
		const response = await fetch(location.pathname, {
			cache: "no-cache",
			signal,
		});
		const served = buildOf(
			new DOMParser().parseFromString(await response.text(), "text/html"),
		);
		return !!served && served !== buildOf(document);
	} catch {
		return false;
	}
}
