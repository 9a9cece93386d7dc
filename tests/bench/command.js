// `tiletrace check` on a right program in each language, which is the longest that a search runs.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { FRIENDS4_PYTHON, SACHEON } from "../solutions/programs.js";
import { ROOT } from "../support/server.js";
import { table } from "./report.js";

execFileSync("cargo", ["build", "--locked", "-q", "--release", "-p", "tiletrace"], { cwd: ROOT, stdio: "inherit" });
const command = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release/tiletrace");
const folder = mkdtempSync(join(tmpdir(), "tiletrace-bench-"));
writeFileSync(join(folder, "sacheon.js"), SACHEON);
writeFileSync(join(folder, "friends4.py"), FRIENDS4_PYTHON);

const rows = [
  ["C++", "sacheon", join(ROOT, "tests/solutions/sacheon.cpp")],
  ["Java", "sacheon", join(ROOT, "tests/solutions/sacheon.java")],
  ["Python", "friends4", join(folder, "friends4.py")],
  ["JavaScript", "sacheon", join(folder, "sacheon.js")],
].map(([language, puzzle, file]) => {
  const start = performance.now();
  const { verdict, boards } = JSON.parse(spawnSync(command, ["check", "--json", "--puzzle", puzzle, file]).stdout);
  return [`${language}, ${puzzle}`, verdict, boards, ((performance.now() - start) / 1000).toFixed(1)];
});
rmSync(folder, { recursive: true });
table("Verdicts of the command", ["Program", "Verdict", "Boards", "Seconds"], rows);
