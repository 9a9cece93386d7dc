// Stands in for the judge's Run button: it builds a file with real compilers, and calls `solution` on an example.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { findProgram } from "../../scripts/shell.js";

const EXAMPLES = { friends4: ["CCBDE", "AAADE", "AAABF", "CCBBF"], sacheon: ["DBA", "C*A", "CDB"] };

/**
 * What the judge would show. `before` is code to run first: in `main` for Java, and above the file for C++.
 * A failure to build rejects. A failure to run does not, since the example may crash.
 */
export async function runOnJudge(puzzle, extension, file, { before = "" } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "tiletrace-judge-"));
  const run = (program, ...args) =>
    promisify(execFile)(program, args, { cwd, env: { ...process.env, LC_ALL: "C.UTF-8" } });
  const rows = EXAMPLES[puzzle];
  const [sizes, list] = [`${rows.length}, ${rows[0].length}`, `{${rows.map((row) => `"${row}"`)}}`];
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
      const main = `int main() { auto answer = solution(${sizes}, ${list}); std::cout << "example: " << answer << "\\n"; }`;
      writeFileSync(join(cwd, "solution.cpp"), `${before}\n#define main own_main\n${file}\n#undef main\n${main}\n`);
      await run(findProgram("clang++", "g++"), "-std=c++17", "-O2", "-w", "solution.cpp", "-o", "solution");
    }
    const { stdout, stderr } = await run(...command).catch((error) => error);
    return stdout + stderr;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
