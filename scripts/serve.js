// A static server for the built site.

import { join } from "node:path";
import { preview } from "vite";
import { fail, root } from "./shell.js";

/**
 * Serves `dist/site/` on loopback.
 * @param {number} port
 */
export async function serve(port) {
	try {
		return await preview({
			root,
			configFile: false,
			appType: "mpa",
			build: { outDir: join(root, "dist/site") },
			preview: { host: "127.0.0.1", port, strictPort: true },
		});
	} catch (error) {
		return fail(
			`could not serve on port ${port}. Set PORT to another one. (${error})`,
		);
	}
}
