import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { friends4, sacheon } from "../bench/baseline.js";
import { AWKWARD, edited, FAULTY, FRIENDS4, FRIENDS4_PYTHON, SACHEON } from "../solutions/programs.js";
import { COMMAND, check, folder, needs, save, tiletrace } from "../support/command.js";

const file = (name) => readFileSync(new URL(`../solutions/${name}`, import.meta.url), "utf8");
const NEEDS = { js: {}, py: needs("python3", "python"), cpp: needs("g++", "clang++"), java: needs("javac") };

function assertHas(actual, wanted) {
  for (const [name, value] of Object.entries(wanted)) {
    (value instanceof RegExp ? assert.match : assert.deepEqual)(
      actual[name],
      value,
      `${name} in ${JSON.stringify(actual)}`,
    );
  }
}

for (const { puzzle, mistake, cells, source } of FAULTY) {
  test(`caught on a small board and named: ${mistake}`, async () => {
    const found = await check(puzzle, "js", source);
    assertHas(found, { code: 1, verdict: "counterexample", expected: { friends4, sacheon }[puzzle](found.board) });
    assert.ok(found.board.join("").length <= cells, found.board.join("/"));
    assert.ok(
      found.suspects.some((suspect) => suspect.mistake === mistake),
      JSON.stringify(found),
    );
  });
}

for (const [name, source] of Object.entries(AWKWARD)) {
  test(`passes: ${name}`, NEEDS[name.slice(0, 2)], async () => {
    assertHas(await check("friends4", name.slice(0, 2), source), {
      code: 0,
      verdict: "pass",
      board: null,
      message: /^No difference in \d+ boards/,
    });
  });
}

for (const [extension, crash, hang] of [
  ["cpp", "if (m > 1) *(volatile int*)0 = 0;", 'for (;;) cout << "flood";'],
  ["java", "if (m > 1) board[m] = null;", 'while (m > 0) System.out.print("flood");'],
]) {
  test(`${extension}: right, wrong, crashing, hanging and broken`, NEEDS[extension], async () => {
    const right = file(`sacheon.${extension}`);
    const run = (...edits) => check("sacheon", extension, edited(right, ...edits));
    const start = (statement) => ["board) {", `board) { ${statement}`];
    assertHas(await run(), { code: 0, verdict: "pass" });
    assertHas(await run(["across || down", "across"]), {
      code: 1,
      board: ["*A", "A."],
      expected: "A",
      got: "IMPOSSIBLE",
      printed: /: 1/,
    });
    assertHas(await run(start(crash)), { code: 1, outcome: "threw", board: ["A", "A"] });
    assertHas(await run(start(hang)), { code: 1, outcome: "hung", printed: /^(flood){800}$/ });
    assertHas(await run(start("oops")), { code: 2, cause: "syntax_error", detail: /oops/ });
    assertHas(await check("sacheon", extension, right.replaceAll("solution", "solve")), {
      code: 2,
      cause: "no_solution",
    });
  });
}

test("java: a static method of an inner class, in CP949", NEEDS.java, async () => {
  const source = Buffer.from([
    ...Buffer.from("// "),
    0x8c,
    0x63,
    ...Buffer.from(
      "\nclass Main { static class Inner { static int solution(int m, int n, String[] b) { return -1; } } }",
    ),
  ]);
  assertHas(await check("friends4", "java", source), { code: 1, board: ["AA", "AA"], expected: 4, got: "-1" });
});

test("py: wrong, crashing, recursing and unjudged", NEEDS.py, async () => {
  const run = (...edits) => check("friends4", "py", edited(FRIENDS4_PYTHON, ...edits));
  assertHas(await run(["total += len(marked)", "print(len(marked)); total += 4"]), {
    code: 1,
    board: ["AAA", "AAA"],
    expected: 6,
    got: 4,
    printed: "6\n",
  });
  assertHas(await run(["range(n - 1)", "range(n)"]), { code: 1, got: "IndexError: list index out of range (line 7)" });
  assertHas(await run(["return total", "return solution(m, n, board)"]), { code: 1, outcome: "exhausted" });
  assertHas(await run(["while True:", "while True"]), { code: 2, cause: "syntax_error" });
  assertHas(await run(["total = 0", "import absent_module"]), {
    code: 2,
    cause: "missing_module",
    detail: /absent_module/,
  });
  assertHas(await run(["(m, n, board)", "(board)"]), { code: 2, cause: "no_solution" });
  assertHas(await run(["def solution", "1 / 0\ndef solution"]), {
    code: 2,
    cause: "load_failed",
    detail: /ZeroDivision/,
  });
});

test("what cannot be run is unjudged, with the cause", async () => {
  for (const [extension, source, cause, env] of [
    ["js", "function solution( {", "syntax_error"],
    ["js", "function solve() {}", "no_solution"],
    ["js", `require("absent");${FRIENDS4}`, "missing_module"],
    ["js", `import absent from "absent";\n${FRIENDS4}`, "missing_module"],
    ["js", `${FRIENDS4.replace("let total = 0", "let total = ZERO")}\nmissing();\nvar ZERO = 0;`, "load_failed"],
    ["js", SACHEON, "other_puzzle"],
    ["cpp", "", "missing_compiler", { CXX: "absent-compiler" }],
    ["kt", "", "unknown_language"],
  ]) {
    assertHas(await check("friends4", extension, source, { env }), { code: 2, verdict: "unjudged", cause });
  }
  assert.equal((await tiletrace(["check", "--puzzle", "sacheon", "absent.py"])).code, 2);
});

test("a right program that is slow on large boards is not accused", async () => {
  const slow = edited(FRIENDS4, ["let total = 0;", "let total = 0; while (m * n > 500);"]);
  assertHas(await check("friends4", "js", slow), { code: 2, cause: "too_slow" });
});

test("state that outlives a reload of the code does not accuse it", async () => {
  const leaky = edited(FRIENDS4, ["let total = 0;", "let total = Math.calls = (Math.calls ?? -1) + 1;"]);
  assertHas(await check("friends4", "js", leaky), { code: 0, verdict: "pass" });
});

test("mistakes that have no model are caught too", async () => {
  // Each operator of the right programs is changed in turn. These few changes leave them right.
  const harmless = /c <= n - 1|c <= n;|x > n /;
  const swaps = [
    [" < ", " <= "],
    [" >= ", " > "],
    [" + 1", " + 0"],
    [" - 1", " - 2"],
    [" === ", " !== "],
    [" && ", " || "],
  ];
  let count = 0;
  const survivors = [];
  for (const [puzzle, right] of Object.entries({ friends4: FRIENDS4, sacheon: SACHEON })) {
    for (const [from, to] of swaps) {
      for (let at = right.indexOf(from); at >= 0; at = right.indexOf(from, at + 1)) {
        const source = right.slice(0, at) + to + right.slice(at + from.length);
        if (harmless.test(source)) continue;
        count++;
        const { verdict } = await check(puzzle, "js", source);
        if (verdict !== "counterexample") survivors.push(`${verdict}: ${source.slice(at - 25, at + 25)}`);
      }
    }
  }
  assert.deepEqual(survivors, []);
  assert.ok(count > 25, `only ${count} mutants`);

  for (const [puzzle, source] of [
    [
      "friends4",
      edited(FRIENDS4, ["while (true) {", "for (let round = 0; ; round++) { if (round === 6) return total;"]),
    ],
    ["friends4", edited(FRIENDS4, ["c < n - 1", "c < Math.min(n, 29) - 1"])],
    ["friends4", edited(FRIENDS4, ["return total", "return total & 255"])],
    ["sacheon", edited(SACHEON, ['tile >= "A"', 'tile >= "A" && tile < "Z"'])],
    ["sacheon", edited(SACHEON, [".sort()", ".sort().slice(0, 25)"])],
    ["sacheon", edited(SACHEON, ["y >= m", "y >= Math.min(m, 99)"])],
  ]) {
    assertHas(await check(puzzle, "js", source), { verdict: "counterexample" });
  }
});

test("the same seed gives the same verdict, and the plain report is complete", async () => {
  const source = edited(FRIENDS4, ["return total", "return console.log('\\x1b[2J'), total > 40 ? 0 : total"]);
  const [first, second] = [
    await check("friends4", "js", source, { args: ["--seed", "7"] }),
    await check("friends4", "js", source, { args: ["--seed", "7"] }),
  ];
  assert.deepEqual(first, second);
  const { stdout } = await tiletrace(["check", "--puzzle", "friends4", save("js", source)]);
  assert.match(
    stdout,
    /^Counterexample found.*solution\(\d+, \d+, \[.*The right answer is \d+.*returned 0.*U\+001B\[2J.*None of the known/s,
  );
  assert.match((await tiletrace(["check", "--help"])).stdout, /not a sandbox/);
});

test("no process or folder is left behind, even after Ctrl-C", {
  skip: process.platform === "win32" && "no signals",
}, async () => {
  for (const interrupts of [false, true]) {
    const [temporary, log] = [join(folder, `temporary-${interrupts}`), join(folder, `pids-${interrupts}`)];
    mkdirSync(temporary);
    const source = `function solution() {
      const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"]);
      require("fs").appendFileSync(${JSON.stringify(log)}, process.pid + " " + child.pid + " ");
      for (;;);
    }`;
    const command = spawn(COMMAND, ["check", "--puzzle", "friends4", save("js", source)], {
      env: { ...process.env, TMPDIR: temporary },
    });
    const exited = once(command, "exit");
    while (!existsSync(log) && command.exitCode === null) await sleep(10);
    if (interrupts) command.kill("SIGINT");
    assert.equal((await exited)[0], interrupts ? 2 : 1);
    assert.deepEqual(readdirSync(temporary), []);
    const isRunning = (pid) => {
      try {
        // In a container, no one may collect a process that has ended.
        return (
          process.kill(pid, 0) &&
          !(process.platform === "linux" && readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z "))
        );
      } catch {
        return false;
      }
    };
    const pids = readFileSync(log, "utf8").trim().split(" ").map(Number);
    for (let tries = 0; tries < 200 && pids.some(isRunning); tries++) await sleep(25);
    assert.deepEqual(pids.filter(isRunning), []);
  }
});
