// Runs a compiled C++ solution inside the sandbox. The program reads its board,
// and hands back its answer, through functions that it imports from this file.
// `crates/check/drivers/page.cpp` declares them.

/** @import { Run } from "../../wasm/checker-types.js" */
/** @import { Compiled, Driver, Request } from "../worker.js" */

import {
	ConsoleStdout,
	File,
	OpenFile,
	WASI,
	WASIProcExit,
} from "@bjorn3/browser_wasi_shim";

/**
 * What `page.cpp` exports.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} solve reads a board, calls `solution`, and replies
 * @property {() => number} [last_probe] the probe that was passed last. Only an
 *   instrumented copy has this
 */

/**
 * The state of one call of `solution`.
 * @typedef {object} Call
 * @property {string} board its rows, with a slash between them
 * @property {number} nextIndex the next character of `board` to be read
 * @property {number} printableBytes how much more output is kept
 * @property {string} [tape] the events so far, if the call is being recorded
 * @property {Run} [reply] the answer, or the standard library's last words
 */

const MAX_REPLY_LENGTH = 500;
/** What `steps` gives to tell an instrumented copy to record nothing. */
const NOT_RECORDING = -1;

/**
 * The part of libc++'s message that a user can act on. For example,
 * "vector.h:411: assertion __n < size() failed: vector[] index out of bounds"
 * gives what follows "failed:", and "out_of_range was thrown in
 * -fno-exceptions mode" gives "out_of_range".
 * @param {string} message
 */
function causeIn(message) {
	return message.replace(/^.* failed: | was thrown.*/gs, "").trim();
}

/**
 * How a call ended that did not return. It is `threw` if the judge would fail
 * too. Running out of stack or memory is only a `runtime_limit`, since a
 * browser's stack is far smaller than the judge's, and a phone has less memory.
 * @param {unknown} error
 * @param {string} [libraryMessage] what the standard library said as it aborted
 * @returns {Run}
 */
function describeCrash(error, libraryMessage = "") {
	const cause = causeIn(libraryMessage);
	if (cause === "bad_alloc") return { outcome: "runtime_limit", text: cause };
	if (cause) return { outcome: "threw", text: cause };
	if (error instanceof WASIProcExit) {
		return { outcome: "threw", text: `exit(${error.code})` };
	}
	const text = error instanceof Error ? error.message : String(error);
	if (/unreachable/i.test(text)) {
		return { outcome: "threw", text: "abort, or a missing return" };
	}
	if (/by zero/i.test(text)) return { outcome: "threw", text };
	return { outcome: "runtime_limit", text };
}

/**
 * @param {Compiled} compiled
 * @param {(text: string) => void} print
 * @param {number} maxPrinted
 * @returns {Promise<Driver>}
 */
export async function createProgram({ wasm, maxSteps }, print, maxPrinted) {
	const module = await WebAssembly.compile(wasm);
	/** @type {Call} */
	let call;
	/**
	 * The instance that made the last call. There is none after a crash.
	 * @type {Exports | undefined}
	 */
	let program;

	/** @param {number} address in the program's memory */
	function readCString(address) {
		const memory = program?.memory.buffer ?? new ArrayBuffer(0);
		const bytes = new Uint8Array(memory, address);
		const length = bytes.indexOf(0);
		return new TextDecoder().decode(bytes.subarray(0, length));
	}

	const pageImports = {
		/**
		 * @param {number} outcomeAddress
		 * @param {number} textAddress
		 */
		reply(outcomeAddress, textAddress) {
			call.reply = {
				outcome: /** @type {Run["outcome"]} */ (readCString(outcomeAddress)),
				text: readCString(textAddress).slice(0, MAX_REPLY_LENGTH),
			};
		},
		/** @param {number} eventsAddress */
		write(eventsAddress) {
			call.tape += readCString(eventsAddress);
		},
		/** How many steps are to be recorded. */
		steps() {
			return call.tape === undefined ? NOT_RECORDING : maxSteps;
		},
		/** The board's next character. After its end that is NaN, or 0 in C++. */
		cell() {
			const code = call.board.charCodeAt(call.nextIndex);
			call.nextIndex += 1;
			return code;
		},
	};

	/** The program has an empty stdin, and one stream for stdout and stderr. */
	function createWasi() {
		const decoder = new TextDecoder();
		const output = new ConsoleStdout((bytes) => {
			if (call.printableBytes > 0) {
				const kept = bytes.subarray(0, call.printableBytes);
				print(decoder.decode(kept, { stream: true }));
			}
			call.printableBytes -= bytes.length;
		});
		const input = new OpenFile(new File([]));
		return new WASI([], [], [input, output, output], { debug: false });
	}

	/** C++ globals cannot be reset, so only a new instance starts afresh. */
	function restart() {
		const wasi = createWasi();
		const instance = new WebAssembly.Instance(module, {
			page: pageImports,
			wasi_snapshot_preview1: wasi.wasiImport,
		});
		program = /** @type {Exports} */ (instance.exports);
		wasi.initialize({ exports: program });
	}

	/**
	 * @param {Request} request
	 * @returns {Run | undefined}
	 */
	function run({ rows, mode }) {
		// A C++ file's own examples are in its `main`, which the judge does not
		// call either.
		if (mode === "own_examples") return undefined;
		const keepsGlobals = mode === "last_call";
		if (keepsGlobals && !program) return undefined;

		call = {
			board: rows.join("/"),
			nextIndex: 0,
			printableBytes: maxPrinted,
			tape: mode === "record" ? "" : undefined,
		};
		try {
			if (!keepsGlobals) restart();
			program?.solve();
			if (!call.reply) return undefined;
			return { ...call.reply, tape: call.tape };
		} catch (error) {
			const crash = describeCrash(error, call.reply?.text);
			const lastProbe = program?.last_probe?.();
			program = undefined;
			return { ...crash, lastProbe, tape: call.tape };
		}
	}

	return { loaded: { outcome: "ready" }, run };
}
