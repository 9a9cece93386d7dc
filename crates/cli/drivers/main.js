// The program that the command starts for a JavaScript solution. It reads
// requests from standard input, hands each to `driver.js`, which the page uses
// too, and writes the replies. `src/process.rs` describes the protocol.
//
// It never yields to the event loop, so no listener or timer of the solution's
// ever runs.

import fs from "node:fs";
import { createRequire } from "node:module";
import { createCalls } from "../../check/drivers/calls.js";
import { Aside, createDriver } from "../../check/drivers/driver.js";
import { createRecorder } from "../../check/drivers/record.js";
import { createSteps } from "../../check/drivers/steps.js";

const STDIN = 0;
const STDOUT = 1;
/** Tells a reply from what the solution prints. */
const REPLY_PREFIX = "\x1e";
const READ_BUFFER_BYTES = 1 << 16;

// The real functions, taken before `hideStandardInput` replaces some of them.
const { readFileSync, readSync, writeSync } = fs;

/**
 * Some modules, such as `assert`, make the output non-blocking when they are
 * loaded. A full pipe is then an error, where it would otherwise be waited for.
 * @param {Buffer} bytes
 * @returns {number} how many were written
 */
function writeWhatFits(bytes) {
	try {
		return writeSync(STDOUT, bytes);
	} catch (error) {
		if (Object(error).code === "EAGAIN") return 0;
		throw error;
	}
}

/**
 * Writes with no buffer, so that what was printed before a hang is not lost.
 * @param {string} text
 */
function print(text) {
	let unwritten = Buffer.from(text);
	while (unwritten.length > 0) {
		const writtenBytes = writeWhatFits(unwritten);
		unwritten = unwritten.subarray(writtenBytes);
	}
}

/**
 * A replacer for `JSON.stringify`. Cutting a text short can leave half of an
 * emoji, and Rust would refuse the whole reply for it.
 * @param {string} _key
 * @param {{ toWellFormed?: () => string } | undefined} value
 */
function withWholeCharacters(_key, value) {
	return value?.toWellFormed?.() ?? value;
}

/** @param {object} run */
function reply(run) {
	print(`${REPLY_PREFIX}${JSON.stringify(run, withWholeCharacters)}\n`);
}

function refuseInput() {
	throw new Aside("There is no standard input");
}

/**
 * @param {Function} read a function of `fs` whose first argument is a file
 * @returns {(...args: unknown[]) => unknown} the same, except that it throws
 *   `Aside` on reading input, so that the driver skips that top-level statement
 */
function refusingInput(read) {
	return (...args) => {
		const [file] = args;
		if (file === STDIN || file === "/dev/stdin") refuseInput();
		try {
			return read(...args);
		} catch (error) {
			// A missing file is probably sample input from the author's machine, so it
			// is treated like standard input.
			if (Object(error).code === "ENOENT") throw new Aside(String(error));
			throw error;
		}
	};
}

/** Standard input carries the requests, so the solution must not read it. */
function hideStandardInput() {
	Object.defineProperty(process, "stdin", { get: refuseInput });
	Object.assign(fs, {
		readFileSync: refusingInput(fs.readFileSync),
		readSync: refusingInput(fs.readSync),
		openSync: refusingInput(fs.openSync),
	});
}

/** Gives each line of standard input, until that is closed. */
function* readRequests() {
	const buffer = Buffer.alloc(READ_BUFFER_BYTES);
	let unfinishedLine = "";
	while (true) {
		const length = readSync(STDIN, buffer);
		if (length === 0) return;
		const text = unfinishedLine + buffer.toString("latin1", 0, length);
		const lines = text.split("\n");
		unfinishedLine = lines.pop() ?? "";
		yield* lines;
	}
}

function startDriver() {
	const script = JSON.parse(readFileSync("script.json", "utf8"));
	// Modules are looked for beside the user's own file.
	const userFile = process.argv[2];
	const maxPrinted = Number(process.env.TILETRACE_MAX_PRINTED);
	return createDriver(script, createRequire(userFile), print, maxPrinted);
}

/**
 * @param {ReturnType<typeof createDriver>} driver
 * @param {string} request such as `AA/AA`, or `AA/AA record`
 */
function answer(driver, request) {
	const [board, mode] = request.split(" ");
	const rows = board.split("/");
	if (mode !== "record") return driver.run(rows, mode);
	return driver.record(rows, () =>
		createRecorder(rows, { createSteps, createCalls }),
	);
}

hideStandardInput();
const driver = startDriver();
reply(driver.loaded);
for (const request of readRequests()) {
	reply(answer(driver, request));
}
process.exit();
