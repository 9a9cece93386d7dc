// Serves the protocol of `src/process.rs` for a JavaScript solution. It never
// yields to the event loop, so no listener or timer of the solution's ever
// runs.

import fs from "node:fs";
import { createRequire } from "node:module";
import { Aside, createDriver } from "../../check/drivers/driver.js";
import { createRecorder } from "../../check/drivers/record.js";
import { createSteps } from "../../check/drivers/steps.js";

const { readFileSync, readSync, writeSync } = fs;

/**
 * Unbuffered, so that what was printed before a hang is not lost.
 * @param {string} text
 */
function print(text) {
	let rest = Buffer.from(text);
	while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
}
/** @param {object} run */
const reply = (run) =>
	print(
		`\x1e${JSON.stringify(run, (_, value) => value?.toWellFormed?.() ?? value)}\n`,
	);

// Standard input carries the boards, so the solution may not read it.
function noInput() {
	throw new Aside("There is no standard input");
}
Object.defineProperty(process, "stdin", { get: noInput });
for (const name of /** @type {const} */ ([
	"readFileSync",
	"readSync",
	"openSync",
])) {
	const real = /** @type {Function} */ (fs[name]);
	/** @param {unknown[]} values */
	const refusing = (...values) => {
		try {
			return values[0] === 0 || values[0] === "/dev/stdin"
				? noInput()
				: real(...values);
		} catch (error) {
			// Nor is the file of examples that stood beside it here.
			throw Object(error).code === "ENOENT" ? new Aside(String(error)) : error;
		}
	};
	Object.assign(fs, { [name]: refusing });
}

function* requests() {
	const buffer = Buffer.alloc(1 << 16);
	let text = "";
	for (
		let length = readSync(0, buffer);
		length > 0;
		length = readSync(0, buffer)
	) {
		const lines = (text + buffer.toString("latin1", 0, length)).split("\n");
		text = String(lines.pop());
		yield* lines;
	}
}

const driver = createDriver(
	JSON.parse(readFileSync("script.json", "utf8")),
	// Modules are looked for beside the user's own file.
	createRequire(process.argv[2]),
	print,
	Number(process.env.TILETRACE_MAX_PRINTED),
);
reply(driver.loaded);
for (const request of requests()) {
	const [board, mode] = request.split(" ");
	const rows = board.split("/");
	reply(
		mode === "record"
			? driver.record(rows, () => createRecorder(rows, createSteps()))
			: driver.run(rows, mode),
	);
}
process.exit();
