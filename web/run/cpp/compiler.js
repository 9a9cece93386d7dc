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
	"-fno-exceptions",
	"-mexec-model=reactor",
	"-idirafter",
	".",
	"-include",
	"prelude.h",
	// `diagnostics.js` reads the errors. Each use of an ambiguous name is one,
	// and all are needed to get round it.
	"-fno-color-diagnostics",
	"-fno-caret-diagnostics",
	"-ferror-limit=500",
	// An index that is out of bounds ends the program, with a message.
	"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
	"-D_LIBCPP_ENABLE_EXPERIMENTAL",
	"-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
	// The judge's stack. It comes first in memory, so that it overflows into a
	// trap and not into the globals.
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
