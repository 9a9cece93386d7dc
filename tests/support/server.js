import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "dist/site");

const TYPES = {
	".html": "text/html",
	".js": "text/javascript",
	".css": "text/css",
	".svg": "image/svg+xml",
};

/**
 * A plain static host on loopback: `folder` under `prefix`, and whatever is put
 * in `pages`. It names no charset.
 */
export async function startServer({ folder, prefix = "/" } = {}) {
	const pages = new Map();
	const requests = [];
	const server = createServer(async (request, response) => {
		const path = new URL(request.url, "http://localhost").pathname;
		requests.push(request.url);
		const name = path.endsWith("/") ? `${path}index.html` : path;
		const inFolder = folder && name.startsWith(prefix);
		const page =
			pages.get(path) ??
			(inFolder &&
				(await readFile(join(folder, name.slice(prefix.length))).catch(
					() => {},
				)));
		response.writeHead(page ? 200 : 404, {
			"content-type": TYPES[extname(name)] ?? "application/octet-stream",
		});
		response.end(typeof page === "function" ? page(request) : page || "");
	});
	server.on("upgrade", (request, socket) => {
		requests.push(request.url);
		socket.destroy();
	});
	await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
	const { port } = server.address();
	const close = () => {
		server.closeAllConnections();
		server.close();
	};
	return {
		port,
		url: `http://127.0.0.1:${port}${prefix}`,
		pages,
		requests,
		close,
	};
}
