// Runs a compiled C++ solution inside the sandbox.
// `crates/check/drivers/page.cpp` is the other side of its imports.

/** @import { Run } from "../../wasm/checker-types.js" */
/** @import { Driver, Setup } from "../worker.js" */

import {
	ConsoleStdout,
	File,
	OpenFile,
	WASI,
	WASIProcExit,
} from "@bjorn3/browser_wasi_shim";

/**
 * How a call ended that did not return. Only a failed check or a division by
 * zero is sure to fail on the judge too. A browser's stack is far smaller than
 * the judge's, and a phone has less memory.
 * @param {unknown} error
 * @param {string} [said] by the standard library
 * @returns {Run}
 */
function failure(error, said) {
	const cause = said?.replace(/^.* failed: | was thrown.*/gs, "").trim();
	if (cause)
		return {
			outcome: cause === "bad_alloc" ? "runtime_limit" : "threw",
			text: cause,
		};
	if (error instanceof WASIProcExit)
		return { outcome: "threw", text: `exit(${error.code})` };
	const text = error instanceof Error ? error.message : String(error);
	if (/unreachable/i.test(text))
		return { outcome: "threw", text: "abort, or a missing return" };
	return { outcome: /by zero/i.test(text) ? "threw" : "runtime_limit", text };
}

/**
 * @param {Setup} setup
 * @param {(text: string) => void} print
 * @returns {Promise<Driver>}
 */
export async function createProgram({ compiled, maxPrinted }, print) {
	const { wasm, maxSteps } = /** @type {NonNullable<Setup["compiled"]>} */ (
		compiled
	);
	const module = await WebAssembly.compile(wasm);
	/**
	 * All that belongs to one call.
	 * @type {{ cells: string, at: number, room: number, tape?: string, reply?: Run }}
	 */
	let call;
	/** @type {{ memory: WebAssembly.Memory, solve(): void, mark?(): number } | undefined} */
	let program;

	/** @param {number} address */
	function textAt(address) {
		const bytes = new Uint8Array(
			program?.memory.buffer ?? new ArrayBuffer(0),
			address,
		);
		return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
	}
	const imports = {
		/**
		 * @param {number} outcome
		 * @param {number} text
		 */
		reply(outcome, text) {
			call.reply = {
				outcome: /** @type {Run["outcome"]} */ (textAt(outcome)),
				text: textAt(text).slice(0, 500),
			};
		},
		write: (/** @type {number} */ events) => (call.tape += textAt(events)),
		steps: () => (call.tape === undefined ? -1 : maxSteps),
		cell: () => call.cells.charCodeAt(call.at++),
	};

	function start() {
		const decoder = new TextDecoder();
		const output = new ConsoleStdout((bytes) => {
			if (call.room > 0)
				print(decoder.decode(bytes.subarray(0, call.room), { stream: true }));
			call.room -= bytes.length;
		});
		const wasi = new WASI(
			[],
			[],
			[new OpenFile(new File([])), output, output],
			{ debug: false },
		);
		const instance = new WebAssembly.Instance(module, {
			page: imports,
			wasi_snapshot_preview1: wasi.wasiImport,
		});
		program = /** @type {NonNullable<typeof program>} */ (instance.exports);
		wasi.initialize({ exports: program });
	}

	return {
		loaded: { outcome: "ready" },
		run({ rows, mode }) {
			// A C++ file's own examples are in its `main`, which the judge does not
			// call either.
			if (mode === "own_examples" || (mode === "last_call" && !program))
				return undefined;
			call = {
				cells: rows.join("/"),
				at: 0,
				room: maxPrinted,
				tape: mode === "record" ? "" : undefined,
			};
			try {
				if (mode !== "last_call") start();
				program?.solve();
				return call.reply && { ...call.reply, tape: call.tape };
			} catch (error) {
				const { outcome, text } = failure(error, call.reply?.text);
				// Only an instrumented copy knows which of its probes it passed last.
				const lastProbe = program?.mark?.();
				program = undefined;
				return { outcome, text, lastProbe, tape: call.tape };
			}
		},
	};
}
