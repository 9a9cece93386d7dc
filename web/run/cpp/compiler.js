// Starts clang inside the sandbox, from files that the page has downloaded.

/** @import { Command, Exit, Tree } from "@yowasp/clang" */
/** @import { Driver } from "../worker.js" */

import call from "../../../crates/check/drivers/call.cpp?raw";
import page from "../../../crates/check/drivers/page.cpp?raw";
import { build, USUAL_STANDARD } from "./build.js";
import { createHeaderCache } from "./precompiled.js";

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
	// Our `bits/stdc++.h` is in this folder, since libc++ has none.
	"-idirafter",
	".",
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
];
const PRECOMPILE_FLAGS = [
	`-std=${USUAL_STANDARD}`,
	"-fpch-instantiate-templates",
	"-xc++-header",
	"leading.h",
	// The compiler's file system copies a whole file on each write, which takes
	// seconds for one of this size. So the result goes to the standard output.
	"-o",
	"-",
];
const BUILD_FLAGS = [
	"-include",
	"prelude.h",
	"page.cpp",
	"-o",
	"solution.wasm",
	// A "reactor" has no `main`. It stays alive, and the page calls its exports.
	"-mexec-model=reactor",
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

/** Keeps what the compiler writes to one of its streams. */
function createCollector() {
	/** @type {Uint8Array<ArrayBuffer>[]} */
	const chunks = [];
	return {
		/** @param {Uint8Array | null} bytes null is a flush */
		write(bytes) {
			if (bytes) chunks.push(bytes.slice());
		},
		blob: () => new Blob(chunks),
	};
}

/**
 * The worker treats the compiler as a driver whose requests are builds.
 * @param {Record<string, ArrayBuffer>} files clang's, gzipped, by name
 * @param {(text: string) => Promise<any>} importText
 * @returns {Promise<Driver>}
 */
export async function createCompiler(files, importText) {
	const clang = await startClang(files, importText);

	/**
	 * Runs the compiler once. There are no `outputs` if it found an error.
	 * @param {string[]} flags
	 * @param {Tree} inputs
	 */
	async function runCompiler(flags, inputs) {
		const stdout = createCollector();
		const stderr = createCollector();
		/** @type {Tree | undefined} */
		let outputs;
		try {
			outputs = await clang.runClang(["clang++", ...FLAGS, ...flags], inputs, {
				stdout: stdout.write,
				stderr: stderr.write,
			});
		} catch (error) {
			if (!(error instanceof clang.Exit)) throw error;
		}
		return { outputs, stdout: stdout.blob(), stderr: stderr.blob() };
	}

	const precompiledFor = createHeaderCache(async (text, commonHeaders) => {
		const inputs = { "leading.h": text, bits: { "stdc++.h": commonHeaders } };
		const { outputs, stdout } = await runCompiler(PRECOMPILE_FLAGS, inputs);
		return outputs && new Uint8Array(await stdout.arrayBuffer());
	});

	/** @param {BuildRequest} request */
	async function buildSolution(request) {
		const { commonHeaders } = request;
		const precompiled = await precompiledFor(request.source, commonHeaders);

		return build(async ({ solution, prelude }, standard) => {
			const flags = [...BUILD_FLAGS, `-std=${standard}`];
			/** @type {Tree} */
			const inputs = {
				"solution.cpp": solution,
				"prelude.h": prelude,
				"call.cpp": call,
				"page.cpp": page,
				bits: { "stdc++.h": commonHeaders },
			};
			if (request.isInstrumented) flags.push("-DTILETRACE_INSTRUMENTED");
			if (precompiled && standard === USUAL_STANDARD) {
				flags.push("-include-pch", "leading.pch");
				inputs["leading.h"] = precompiled.text;
				inputs["leading.pch"] = precompiled.bytes;
			}
			const { outputs, stderr } = await runCompiler(flags, inputs);
			return {
				wasm: /** @type {Uint8Array<ArrayBuffer>} */ (
					outputs?.["solution.wasm"]
				),
				output: await stderr.text(),
			};
		}, request.source);
	}

	return {
		loaded: { outcome: "ready" },
		run: (request) => request.build && buildSolution(request.build),
	};
}
