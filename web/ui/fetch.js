// Fetches the site's own files, and finds out whether a new deployment is the
// reason that one is missing.

/**
 * How long to wait for the site to say which build it serves. The user is told
 * of a failed download only after that, so the wait is short.
 */
const MAX_UPDATE_CHECK_MS = 3000;

/**
 * Fetches a file of the site, and rejects if it is not there.
 * @param {string} path of a file that is not HTML
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function fetchSiteFile(path, options) {
	const response = await fetch(path, options);
	if (!response.ok) throw new Error(`${path}: ${response.status}`);

	// Some hosts answer with their front page for any file that they lack.
	const isHtml = response.headers.get("content-type")?.includes("html");
	if (isHtml) throw new Error(`${path}: 404`);
	return response;
}

/**
 * Identifies a build by the address of the page's script, which holds a hash of
 * all that the script loads.
 * @param {Document} page
 * @returns {string | undefined} undefined for a page that is not tiletrace's,
 *   such as the login page of a café's network
 */
function buildIdOf(page) {
	if (!page.querySelector("tile-trace")) return undefined;
	const script = page.querySelector("script[type=module][src]");
	return script?.getAttribute("src") ?? undefined;
}

/** This page, as the site serves it at present. */
async function fetchPageAgain() {
	const response = await fetch(location.pathname, {
		cache: "no-cache",
		signal: AbortSignal.timeout(MAX_UPDATE_CHECK_MS),
	});
	const source = await response.text();
	return new DOMParser().parseFromString(source, "text/html");
}

/**
 * Whether the site serves a different build from the one that this tab runs. If
 * so, the files that this tab has yet to download may be gone.
 * @returns {Promise<boolean>} false if the site does not answer
 */
export async function isSiteUpdated() {
	try {
		const servedBuild = buildIdOf(await fetchPageAgain());
		if (!servedBuild) return false;
		return servedBuild !== buildIdOf(document);
	} catch {
		return false;
	}
}
