// Writes `web/run/cpp/libstdcxx-names.json`: the names that each header of
// g++'s library takes, so that a solution cannot give them to a global of its
// own. Run it by hand, on a machine with g++, and commit the result.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, runPackage } from "./shell.js";

const OUTPUT = join(root, "web/run/cpp/libstdcxx-names.json");

/** The headers that solutions include. */
const HEADERS = [
	"algorithm",
	"array",
	"bits/stdc++.h",
	"bitset",
	"cassert",
	"cctype",
	"climits",
	"cmath",
	"cstdio",
	"cstdlib",
	"cstring",
	"ctime",
	"ctype.h",
	"deque",
	"functional",
	"iomanip",
	"iostream",
	"iterator",
	"limits",
	"limits.h",
	"list",
	"map",
	"math.h",
	"memory",
	"memory.h",
	"numeric",
	"queue",
	"set",
	"sstream",
	"stack",
	"stdio.h",
	"stdlib.h",
	"string",
	"string.h",
	"time.h",
	"tuple",
	"unordered_map",
	"unordered_set",
	"utility",
	"vector",
];

/**
 * @param {string} source
 * @param {string[]} flags
 */
function runCompiler(source, flags) {
	const args = ["-std=gnu++17", "-w", "-x", "c++", ...flags, "-"];
	const result = spawnSync("g++", args, {
		input: source,
		encoding: "utf8",
		maxBuffer: 1e9,
	});
	if (result.error) fail(`g++ could not be started: ${result.error.message}`);
	return result;
}

/**
 * The macros that would replace a variable's name. One with parameters would
 * not.
 * @param {string} prelude
 */
function macrosOf(prelude) {
	const definitions = runCompiler(prelude, ["-E", "-dM"]).stdout;
	return new Set(definitions.match(/(?<=^#define )[A-Za-z]\w*(?= )/gm));
}

/**
 * Declares and uses a global of each name, one on each line, and gives the
 * names that the compiler refuses.
 * @param {string} prelude
 * @param {string[]} names
 */
function refusedAsGlobals(prelude, names) {
	const probes = names.map(
		(name, index) =>
			`char ${name}[2]; char probe_${index}() { return ${name}[0]; }`,
	);
	const source = `${prelude}\nnamespace std {}\nusing namespace std;\n#line 1 "probes"\n${probes.join("\n")}\n`;
	const errors = runCompiler(source, [
		"-fsyntax-only",
		"-fno-diagnostics-show-caret",
	]).stderr;
	const lines = errors.match(/(?<=^probes:)\d+(?=:\d+: error)/gm) ?? [];
	return new Set(lines.map((line) => names[Number(line) - 1]));
}

/** @param {string} header */
function namesTakenBy(header) {
	const prelude = `#include <${header}>`;
	const macros = macrosOf(prelude);
	const words = new Set(
		runCompiler(prelude, ["-E", "-P"]).stdout.match(/\b[A-Za-z]\w*/g),
	);
	const candidates = [...words].filter((word) => !macros.has(word));
	// What is refused with no header at all is a keyword. Probing one could spoil
	// the lines after it.
	const keywords = refusedAsGlobals("", candidates);
	const identifiers = candidates.filter((word) => !keywords.has(word));
	return [...macros, ...refusedAsGlobals(prelude, identifiers)];
}

/** @type {Map<string, string[]>} */
const headersByName = new Map();
for (const header of HEADERS) {
	for (const name of namesTakenBy(header)) {
		headersByName.set(name, [...(headersByName.get(name) ?? []), header]);
	}
}

// Most names share their list of headers with many others, so each list is
// written once.
/** @type {Map<string, { headers: string[], names: string[] }>} */
const groups = new Map();
for (const name of [...headersByName.keys()].sort()) {
	const headers = headersByName.get(name) ?? [];
	const group = groups.get(headers.join()) ?? { headers, names: [] };
	group.names.push(name);
	groups.set(headers.join(), group);
}

writeFileSync(OUTPUT, JSON.stringify([...groups.values()]));
runPackage("@biomejs/biome/bin/biome", ["format", "--write", OUTPUT]);
