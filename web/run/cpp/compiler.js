// Starts clang inside the sandbox, from files that the page has downloaded.

/** @import { Command, Exit } from "@yowasp/clang" */
/** @import { Driver } from "../worker.js" */

import call from "../../../crates/check/drivers/call.cpp?raw";
import page from "../../../crates/check/drivers/page.cpp?raw";
import { build } from "./build.js";

/**
 * @typedef {object} BuildRequest
 * @property {string} source
 * @property {string} commonHeaders the text of `bits/stdc++.h`, which libc++
 *   lacks
 * @property {boolean} isInstrumented
 */

const MEGABYTE = 2 ** 20;
const FLAGS = [
	"-O1",
	"-w",
	// This build of libc++ has no exceptions, so `try` and `throw` do not compile.
	"-fno-exceptions",
	// A "reactor" has no `main`. It stays alive, and the page calls its exports.
	"-mexec-model=reactor",
	// Our `bits/stdc++.h` is in this folder, since libc++ has none.
	"-idirafter",
	".",
	"-include",
	"prelude.h",
	// `diagnostics.js` parses the errors, so they must be plain text. Clang
	// reports each use of an ambiguous name separately, and the workaround needs
	// them all, so the limit is high.
	"-fno-color-diagnostics",
	"-fno-caret-diagnostics",
	"-ferror-limit=500",
	// An index that is out of bounds ends the program, with a message. libc++
	// lets us ask for that message only as an experimental feature.
	"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
	"-D_LIBCPP_ENABLE_EXPERIMENTAL",
	"-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
	// The judge's stack. It comes first in memory, so that an overflow crashes,
	// and does not overwrite the globals.
	`-Wl,-z,stack-size=${8 * MEGABYTE},--stack-first,--max-memory=${512 * MEGABYTE},--strip-all`,
];

/** @param {ArrayBuffer} bytes */
function unzip(bytes) {
	const stream = new Response(bytes).body?.pipeThrough(
		new DecompressionStream("gzip"),
	);
	return new Response(stream).arrayBuffer();
}

/**
 * @param {Record<string, ArrayBuffer>} files clang's, gzipped, by name
 * @param {(text: string) => Promise<any>} importText
 * @returns {Promise<{ runClang: Command, Exit: typeof Exit }>}
 */
async function startClang(files, importText) {
	// The compiler asks for its files by URL, next to its own. They are answered
	// from memory.
	globalThis.fetch = async (url) => {
		const name = String(url).replace(/.*\//, "");
		return new Response(await unzip(files[name]), {
			headers: { "content-type": "application/wasm" },
		});
	};
	const script = new TextDecoder().decode(await unzip(files["bundle.js"]));
	const clang = await importText(
		script.replaceAll("import.meta.url", '"https://clang.invalid/"'),
	);
	// With no command, it only loads its files. So a damaged one shows now, and
	// not in the course of a build.
	await clang.runClang(null, {}, { fetchProgress() {} });
	return clang;
}

/**
 * The worker treats the compiler as a driver whose requests are builds.
 * @param {Record<string, ArrayBuffer>} files clang's, gzipped, by name
 * @param {(text: string) => Promise<any>} importText
 * @returns {Promise<Driver>}
 */
export async function createCompiler(files, importText) {
	const clang = await startClang(files, importText);

	/** @param {BuildRequest} request */
	function buildSolution({ source, commonHeaders, isInstrumented }) {
		return build(async ({ solution, prelude }, standard) => {
			const defines = isInstrumented ? ["-DTILETRACE_INSTRUMENTED"] : [];
			const command = [
				"clang++",
				...FLAGS,
				...defines,
				`-std=${standard}`,
				"page.cpp",
				"-o",
				"solution.wasm",
			];
			const inputs = {
				"solution.cpp": solution,
				"prelude.h": prelude,
				"call.cpp": call,
				"page.cpp": page,
				bits: { "stdc++.h": commonHeaders },
			};
			let output = "";
			const decoder = new TextDecoder();
			const stderr = (/** @type {Uint8Array | null} */ bytes) => {
				output += decoder.decode(bytes ?? undefined, { stream: true });
			};
			try {
				const made = await clang.runClang(command, inputs, { stderr });
				return {
					wasm: /** @type {Uint8Array<ArrayBuffer>} */ (
						made?.["solution.wasm"]
					),
					output,
				};
			} catch (error) {
				if (error instanceof clang.Exit) return { output };
				throw error;
			}
		}, source);
	}

	return {
		loaded: { outcome: "ready" },
		run: (request) => request.build && buildSolution(request.build),
	};
}
