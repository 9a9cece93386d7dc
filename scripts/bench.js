// `npm run bench`: builds, and prints the figures of `docs/performance.md`.

import "./build.js";
import { ensureChromium } from "./setup.js";
import { run } from "./shell.js";

/** The scripts of `tests/bench`. Each has a process of its own, so none slows the next. */
const SCRIPTS = [
	"node.js",
	"reading.js",
	"browser.js",
	"element.js",
	"walks.js",
	"pictures.js",
	"command.js",
	"command-runs.js",
];

process.env.CHROMIUM = await ensureChromium();
for (const script of SCRIPTS) {
	run(process.execPath, ["--expose-gc", `tests/bench/${script}`]);
}
