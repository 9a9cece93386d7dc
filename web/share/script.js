// The text of `tile-trace.js`, and a form of it that can stand in a post.

import { zipped } from "../player/zip.js";
import { fetchSiteFile } from "../ui/fetch.js";
import { once } from "../wasm/once.js";

export const fetchScript = once(async () =>
	(await fetchSiteFile("tile-trace.js")).text(),
);

/**
 * Gzipped and in base64, behind a line that unpacks it. That halves it, and
 * leaves no brace, star, blank or line end that Liquid, Markdown or a minifier
 * could take for its own.
 */
export async function inlineScript() {
	const base64 = await zipped(await fetchScript());
	const unpacked = `new Response(new Blob([Uint8Array.from(atob("${base64}"),c=>c.charCodeAt(0))]).stream().pipeThrough(new DecompressionStream("gzip"))).text()`;
	return `<script>${unpacked}.then(text=>document.head.append(Object.assign(document.createElement("script"),{text})))</script>`;
}
