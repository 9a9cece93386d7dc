// `tiletrace check` and the harnesses on right programs, which is the longest
// that they run.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import {
	FRIENDS4_CPP,
	FRIENDS4_JAVA,
	PACKAGED_JAVA,
	SACHEON_CPP,
} from "../solutions/compiled.js";
import { FRIENDS4_PYTHON, SACHEON } from "../solutions/programs.js";
import { runOnJudge } from "../support/judge.js";
import { ROOT } from "../support/server.js";
import { table } from "./report.js";

execFileSync(
	"cargo",
	["build", "--locked", "-q", "--release", "-p", "tiletrace"],
	{ cwd: ROOT, stdio: "inherit" },
);
const command = resolve(
	ROOT,
	process.env.CARGO_TARGET_DIR ?? "target",
	"release/tiletrace",
);
const folder = mkdtempSync(join(tmpdir(), "tiletrace-bench-"));
writeFileSync(join(folder, "sacheon.js"), SACHEON);
writeFileSync(join(folder, "friends4.py"), FRIENDS4_PYTHON);
const COMPILED = {
	"sacheon.cpp": SACHEON_CPP,
	"sacheon.java": PACKAGED_JAVA,
	"friends4.cpp": FRIENDS4_CPP,
	"friends4.java": FRIENDS4_JAVA,
};
for (const [name, source] of Object.entries(COMPILED))
	writeFileSync(join(folder, name), source);

const rows = [
	["C++", "sacheon", join(folder, "sacheon.cpp")],
	["Java", "sacheon", join(folder, "sacheon.java")],
	["Python", "friends4", join(folder, "friends4.py")],
	["JavaScript", "sacheon", join(folder, "sacheon.js")],
].map(([language, puzzle, file]) => {
	const start = performance.now();
	const { verdict, boards } = JSON.parse(
		spawnSync(command, ["check", "--json", "--puzzle", puzzle, file]).stdout,
	);
	return [
		`${language}, ${puzzle}`,
		verdict,
		boards,
		((performance.now() - start) / 1000).toFixed(1),
	];
});
const harnesses = [];
for (const [name, source] of Object.entries(COMPILED)) {
	const [puzzle, extension] = name.split(".");
	const file = spawnSync(command, [
		"harness",
		"--lang",
		"en",
		"--puzzle",
		puzzle,
		join(folder, name),
	]).stdout;
	const start = performance.now();
	const output = await runOnJudge(puzzle, extension, String(file));
	const seconds = ((performance.now() - start) / 1000).toFixed(1);
	harnesses.push([
		name,
		((file.length - Buffer.byteLength(source)) / 1000).toFixed(1),
		output.match(/tried: (\d+)/)[1],
		seconds,
	]);
}
rmSync(folder, { recursive: true });
table(
	"Verdicts of the command",
	["Program", "Verdict", "Boards", "Seconds"],
	rows,
);
table(
	"Harnesses, compiling included",
	["Program", "kB added", "Boards", "Seconds"],
	harnesses,
);
