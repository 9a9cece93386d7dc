// The outline that the drivers of Python and JavaScript put in a recording.
// `crates/instrument/tests/outline.rs` tests the other parsers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { createCalls } from "../../crates/check/drivers/calls.js";
import { createDriver } from "../../crates/check/drivers/driver.js";
import { createRecorder } from "../../crates/check/drivers/record.js";
import { createSteps } from "../../crates/check/drivers/steps.js";
import { findProgram } from "../../scripts/shell.js";
import { loadScriptParser } from "../../web/wasm/script.js";
import { ROOT } from "../support/server.js";

const PYTHON = `def solution(
    m, n, board):
    for row in board:
        while m > 0:
            m -= 1
            n += 1
    if (m > 0 and
        n > 0):
        n = max(m,
            n)
    elif n > 0:
        n = 0
    else: n = 1
    def twice():
        for k in range(2): print(k)
        return
    try:
        while n > 0: n -= 1
    finally: pass
    return sum(len(row)
        for row in board)
`;

/** Prints the reply to a request for a recording of the code in its input. */
const RECORD_PYTHON = `import sys
from drivers.driver import Driver
output = sys.stdout
output.write(Driver(sys.stdin.read(), print, 0).record("AA/AA"))
output.flush()
`;

const python = findProgram("python3", "python");
const skip = !process.env.CI && !python && "no python3";

test("a recording of Python has the outline", { skip }, () => {
	const reply = execFileSync(python, ["-B", "-c", RECORD_PYTHON], {
		cwd: join(ROOT, "crates/check"),
		input: PYTHON,
		encoding: "utf8",
	});
	assert.deepEqual(JSON.parse(reply).recording.outline, {
		functions: [
			{ name: "solution", lines: [1, 21] },
			{ name: "twice", lines: [14, 16] },
		],
		loops: [
			[3, 6],
			[4, 6],
			[15, 15],
			[18, 18],
		],
		branches: [
			{ lines: [7, 13], condition: [7, 8] },
			{ lines: [11, 13], condition: [11, 11] },
		],
		long_statements: [
			[9, 10],
			[20, 21],
		],
	});
});

test("a recording of JavaScript has the outline", async () => {
	const source = "function solution(m, n, board) {\nwhile (m)\nm--;\n}";
	const script = (await loadScriptParser()).split(source);
	const driver = createDriver(script, assert.fail, assert.fail, 0);
	const rows = ["AA", "AA"];
	const run = driver.record(rows, () =>
		createRecorder(rows, { createSteps, createCalls }),
	);
	assert.deepEqual(run.recording.outline, {
		functions: [{ name: "solution", lines: [1, 4] }],
		loops: [[2, 3]],
		branches: [],
		long_statements: [],
	});
});
