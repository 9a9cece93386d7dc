// Runs the tests. With `--all`, each long sweep of programs is run whole, and
// not by a sample. Given a word, it runs only those that have it in their name
// or their file's.

import "./build.js";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "./setup.js";
import { fail, root, run } from "./shell.js";

process.env.CHROMIUM = await ensureChromium();

const args = process.argv.slice(2);
if (args.includes("--all")) process.env.TILETRACE_ALL = "1";
const word = args
	.filter((each) => each !== "--all")
	.join(" ")
	.toLowerCase();
const cargo = [
	"test",
	"--locked",
	"--workspace",
	"--exclude",
	"tiletrace-bindgen",
];
const node = [
	"--test",
	`--test-concurrency=${availableParallelism()}`,
	"--test-reporter=spec",
];
const playwright = [
	join(root, "node_modules/playwright/cli.js"),
	"test",
	"--config",
	"tests/playwright.config.js",
];
/** @param {string} folder */
const filesIn = (folder) =>
	readdirSync(join(root, folder)).map((name) => join(folder, name));
const nodeFiles = filesIn("tests/node");

/**
 * Shows only the lines that are about tests that ran.
 * @param {string} command
 * @param {string[]} args
 * @returns {number} how many passed
 */
function runSome(command, args) {
	const { status, stdout, stderr } = spawnSync(command, args, {
		cwd: root,
		encoding: "utf8",
		maxBuffer: 1e8,
	});
	if (status !== 0)
		fail(
			`a test failed.\n${stderr}${stdout.replace(/^.*does not match.*\n/gm, "")}`,
		);
	const passed = stdout
		.split("\n")
		.filter(
			(line) => /^test .* ok$|^\s*[✔✓] /.test(line) && !line.includes("# "),
		);
	for (const line of passed) console.log(line.trim());
	return passed.length;
}

if (word) {
	const pattern = word.replace(/[^\w ]/g, "\\$&");
	const isNamed = (/** @type {string} */ path) =>
		!!path.split(/[\\/]/).at(-1)?.includes(word);
	const rustFiles = ["core", "paste", "check", "walk"].flatMap((crate) =>
		readdirSync(join(root, "crates", crate, "tests")),
	);
	const rustTargets = rustFiles
		.filter((name) => name.endsWith(".rs") && isNamed(name))
		.map((name) => `--test=${name.slice(0, -3)}`);
	const [named, others] = [true, false].map((wanted) =>
		nodeFiles.filter((path) => isNamed(path) === wanted),
	);
	const counts = [
		runSome("cargo", [...cargo, "--tests", word.replaceAll(" ", "_")]),
		rustTargets.length &&
			runSome("cargo", [...cargo, ...rustTargets, "--", "--skip", word]),
		named.length && runSome(process.execPath, [...node, ...named]),
		others.length &&
			runSome(process.execPath, [
				...node,
				`--test-name-pattern=/${pattern}/i`,
				...others,
			]),
		runSome(process.execPath, [
			...playwright,
			"--pass-with-no-tests",
			"--grep",
			pattern,
		]),
	];
	const total = counts.reduce((sum, count) => sum + count);
	if (total === 0) fail(`no test has "${word}" in its name.`);
	console.log(`\n${total} passed, 0 failed`);
} else {
	run("cargo", [...cargo, "--tests"]);
	run(process.execPath, [...node, ...nodeFiles]);
	run(process.execPath, playwright);
}
