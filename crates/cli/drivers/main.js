// Serves the protocol of `src/process.rs` for a JavaScript solution.

import { readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { createJudge } from "../../check/drivers/judge.js";

/** Unbuffered, so that what was printed before a hang is not lost. @param {string} text */
const print = (text) => void writeSync(1, text);
/** @param {object} run */
const reply = (run) => print(`\x1e${JSON.stringify(run, (_, value) => value?.toWellFormed?.() ?? value)}\n`);

// Modules are looked for beside the user's own file.
const require = createRequire(process.argv[2]);
const fs = require("node:fs");
const readFile = fs.readFileSync;
// Standard input carries the boards, so a solution that reads it finds it empty.
Object.assign(fs, {
  readFileSync: (/** @type {Parameters<typeof readFile>} */ ...args) =>
    args[0] === 0 || args[0] === "/dev/stdin" ? "" : readFile(...args),
});

const judge = createJudge(
  readFileSync("solution.txt", "utf8"),
  require,
  print,
  Number(process.env.TILETRACE_MOST_PRINTED),
);
reply(judge.loaded);
for await (const board of createInterface({ input: process.stdin })) reply(judge.run(board.split("/")));
