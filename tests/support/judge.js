// Stands in for the judge's Run button: it builds a file with real compilers,
// and calls `solution` on an example. As on the judge, Java has no line
// numbers, and a call that does not return shows nothing of what was printed.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { findProgram } from "../../scripts/shell.js";

const EXAMPLES = {
	friends4: ["CCBDE", "AAADE", "AAABF", "CCBBF"],
	sacheon: ["DBA", "C*A", "CDB"],
};

/**
 * What the judge would show. `before` is code to run first: in `main` for Java,
 * and in the judge's own file for C++. A failure to build rejects.
 */
export async function runOnJudge(
	puzzle,
	extension,
	file,
	{ before = "", showsAll = false } = {},
) {
	const cwd = mkdtempSync(join(tmpdir(), "tiletrace-judge-"));
	const run = (program, ...args) =>
		promisify(execFile)(program, args, {
			cwd,
			timeout: program.includes("++") || program === "javac" ? 0 : 20_000,
			env: { ...process.env, LC_ALL: "C.UTF-8" },
		});
	const rows = EXAMPLES[puzzle];
	const [sizes, list] = [
		`${rows.length}, ${rows[0].length}`,
		`{${rows.map((row) => `"${row}"`)}}`,
	];
	try {
		let command = ["./solution"];
		if (extension === "java") {
			const call = `System.out.println("example: " + new Solution().solution(${sizes}, new String[] ${list}));`;
			writeFileSync(join(cwd, "Solution.java"), file);
			writeFileSync(
				join(cwd, "Judge.java"),
				`public class Judge { public static void main(String[] a) throws Exception { ${before} ${call} } }`,
			);
			await run(
				"javac",
				"-J-XX:TieredStopAtLevel=1",
				"-g:none",
				"--release",
				"14",
				"-encoding",
				"UTF-8",
				"-d",
				".",
				"Solution.java",
				"Judge.java",
			);
			command = ["java", "Judge"];
		} else {
			const type = file.match(/(\w+) solution\(/)[1];
			// A function whose type is `auto` can be called only from its own file.
			const isOneFile = type === "auto";
			const declaration = isOneFile
				? '#include "solution.cpp"\n#undef main'
				: `${type} solution(int, int, vector<string>);`;
			const main = `int main() { auto answer = solution(${sizes}, ${list}); cout << "example: " << answer << "\\n"; }`;
			const headers =
				"#include <iostream>\n#include <vector>\nusing namespace std;";
			writeFileSync(
				join(cwd, "judge.cpp"),
				[headers, before, declaration, main].join("\n"),
			);
			writeFileSync(
				join(cwd, "solution.cpp"),
				`#define main own_main\n${file}`,
			);
			const flags = ["-std=c++17", "-O2", "-w", "-o", "solution"];
			await run(
				findProgram("clang++", "g++"),
				...flags,
				...(isOneFile ? [] : ["solution.cpp"]),
				"judge.cpp",
			);
		}
		const { stdout, stderr, code, signal } = await run(...command).catch(
			(error) => error,
		);
		const hasReturned = !code && !signal && stdout.includes("example: ");
		return hasReturned || showsAll
			? stdout + stderr
			: "The call did not return.";
	} finally {
		rmSync(cwd, { recursive: true });
	}
}
