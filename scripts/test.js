import "./build.js";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./setup.js";
import { root, run, runPackage } from "./shell.js";

process.env.CHROMIUM = await ensureChromium();

run("cargo", ["test", "--locked", "--workspace", "--exclude", "tiletrace-bindgen"]);
const nodeTests = readdirSync(join(root, "tests/node")).map((file) => join("tests/node", file));
run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...nodeTests]);
runPackage("playwright/cli.js", ["test", "--config", "tests/playwright.config.js"]);
