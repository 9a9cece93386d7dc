// `npm test`: builds, and then runs the Rust, Node and browser tests.
//
//     npm test            runs a sample of each long sweep of programs
//     npm test -- --all   runs each sweep whole
//     npm test -- --node  runs one suite; so do --rust and --browser
//     npm test -- WORD    runs only the tests with WORD in their name or their
//                         file's

import "./build.js";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { NATIVE_FLAGS } from "./native.js";
import { ensureChromium } from "./setup.js";
import { fail, MAX_OUTPUT_BYTES, root, run } from "./shell.js";

const CARGO_TEST = ["test", ...NATIVE_FLAGS];
const NODE_TEST = [
	"--test",
	`--test-concurrency=${availableParallelism()}`,
	"--test-reporter=spec",
];
const PLAYWRIGHT_TEST = [
	join(root, "node_modules/playwright/cli.js"),
	"test",
	"--config=tests/playwright.config.js",
];

/**
 * @param {string} folder from the project's root
 * @returns {string[]} none if there is no such folder
 */
function filesIn(folder) {
	if (!existsSync(join(root, folder))) return [];
	return readdirSync(join(root, folder)).map((name) => join(folder, name));
}

/** Each suite, by the flag that picks it. */
const SUITES = {
	"--rust": () => run("cargo", CARGO_TEST),
	"--node": () =>
		run(process.execPath, [...NODE_TEST, ...filesIn("tests/node")]),
	"--browser": () => run(process.execPath, PLAYWRIGHT_TEST),
};

/** @param {string[]} pickedFlags with none, all suites are run */
function runSuites(pickedFlags) {
	for (const [flag, runSuite] of Object.entries(SUITES)) {
		if (pickedFlags.length === 0 || pickedFlags.includes(flag)) runSuite();
	}
}

/** @param {string} line of the output of cargo, Node or Playwright */
function isPassedTest(line) {
	// Node ticks a test that it skipped too, and gives the reason after a `#`.
	const isSkipped = line.includes("# ");
	return /^test .* ok$|^\s*[✔✓] /.test(line) && !isSkipped;
}

/**
 * Runs some tests, and shows only those that passed. If one fails, it shows all
 * and ends the process.
 * @param {string} command
 * @param {string[]} args
 * @returns {number} how many passed
 */
function runQuietly(command, args) {
	const { status, stdout, stderr } = spawnSync(command, args, {
		cwd: root,
		encoding: "utf8",
		maxBuffer: MAX_OUTPUT_BYTES,
	});
	if (status !== 0) {
		const withoutSkipped = stdout.replace(/^.*does not match.*\n/gm, "");
		fail(`a test failed.\n${stderr}${withoutSkipped}`);
	}
	const passed = stdout.split("\n").filter(isPassedTest);
	for (const line of passed) console.log(line.trim());
	return passed.length;
}

/** @param {string} word */
function runMatchingRustTests(word) {
	const name = word.replaceAll(" ", "_");
	const passedByName = runQuietly("cargo", [...CARGO_TEST, "--tests", name]);

	const files = filesIn("crates").flatMap((crate) =>
		filesIn(join(crate, "tests")),
	);
	const targets = files
		.filter((path) => path.endsWith(".rs") && basename(path).includes(word))
		.map((path) => `--test=${basename(path, ".rs")}`);
	if (targets.length === 0) return passedByName;
	// Those with the word in their own name have already run.
	const passedByFile = runQuietly("cargo", [
		...CARGO_TEST,
		...targets,
		"--",
		"--skip",
		word,
	]);
	return passedByName + passedByFile;
}

/**
 * @param {string} word
 * @param {string} pattern the word as a regular expression
 */
function runMatchingNodeTests(word, pattern) {
	const files = filesIn("tests/node");
	const namedFiles = files.filter((path) => basename(path).includes(word));
	const otherFiles = files.filter((path) => !namedFiles.includes(path));
	let passed = 0;
	if (namedFiles.length > 0) {
		passed += runQuietly(process.execPath, [...NODE_TEST, ...namedFiles]);
	}
	if (otherFiles.length > 0) {
		const filter = `--test-name-pattern=/${pattern}/i`;
		passed += runQuietly(process.execPath, [
			...NODE_TEST,
			filter,
			...otherFiles,
		]);
	}
	return passed;
}

/** @param {string} word */
function runMatching(word) {
	const pattern = word.replace(/[^\w ]/g, "\\$&");
	let passed = runMatchingRustTests(word);
	passed += runMatchingNodeTests(word, pattern);
	passed += runQuietly(process.execPath, [
		...PLAYWRIGHT_TEST,
		"--pass-with-no-tests",
		"--grep",
		pattern,
	]);
	if (passed === 0) fail(`no test has "${word}" in its name.`);
	console.log(`\n${passed} passed, 0 failed`);
}

process.env.CHROMIUM = await ensureChromium();

const args = process.argv.slice(2);
if (args.includes("--all")) process.env.TILETRACE_ALL = "1";

const suiteFlags = args.filter((arg) => Object.hasOwn(SUITES, arg));
const words = args.filter(
	(arg) => arg !== "--all" && !suiteFlags.includes(arg),
);
if (words.length === 0) runSuites(suiteFlags);
else if (suiteFlags.length > 0) fail("give a word or a suite, and not both.");
else runMatching(words.join(" ").toLowerCase());
