import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { buildCommand } from "../../scripts/native.js";
import { findProgram } from "../../scripts/shell.js";

export const COMMAND = buildCommand();

export const folder = mkdtempSync(join(tmpdir(), "tiletrace test 한글-"));
after(() => rmSync(folder, { recursive: true, force: true }));

/** In CI a missing compiler is a failure. */
const needs = (...programs) => ({
	skip: !process.env.CI && !findProgram(...programs) && `no ${programs[0]}`,
});

export function assertHas(actual, wanted) {
	for (const [name, value] of Object.entries(wanted)) {
		const compare = value instanceof RegExp ? assert.match : assert.deepEqual;
		compare(actual[name], value, `${name} in ${JSON.stringify(actual)}`);
	}
}

export function tiletrace(args, { input, env, cwd } = {}) {
	return new Promise((done) => {
		const options = {
			cwd,
			env: { ...process.env, LC_ALL: "C", ...env },
			maxBuffer: 1e8,
		};
		const report = (error, stdout, stderr) =>
			done({ code: error?.code ?? 0, stdout, stderr });
		execFile(COMMAND, args, options, report).stdin.end(input);
	});
}

export const NEEDS = {
	js: {},
	py: needs("python3", "python"),
	cpp: needs("g++", "clang++"),
	java: needs("javac"),
};

let files = 0;
export function save(extension, content) {
	const path = join(folder, `풀이 ${files++}.${extension}`);
	writeFileSync(path, content);
	return path;
}

export async function check(
	puzzle,
	extension,
	source,
	{ args = [], ...options } = {},
) {
	const { code, stdout } = await tiletrace(
		["check", "--puzzle", puzzle, "--json", ...args, save(extension, source)],
		{
			...options,
		},
	);
	return { code, ...JSON.parse(stdout) };
}

export async function walk(puzzle, extension, source, board) {
	const { code, stdout } = await tiletrace([
		"walk",
		"--puzzle",
		puzzle,
		"--board",
		board,
		"--json",
		save(extension, source),
	]);
	return { code, ...JSON.parse(stdout) };
}
