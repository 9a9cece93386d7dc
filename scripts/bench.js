// `npm run bench`: builds, and prints the figures of `docs/performance.md`.

import "./build.js";
import { ensureChromium } from "./setup.js";
import { run } from "./shell.js";

process.env.CHROMIUM = await ensureChromium();
run(process.execPath, ["--expose-gc", "tests/bench/node.js"]);
run(process.execPath, ["tests/bench/browser.js"]);
run(process.execPath, ["tests/bench/command.js"]);
