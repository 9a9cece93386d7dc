// C++ on the page, with the real compiler.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { findProgram } from "../../scripts/shell.js";
import { ALL_COMPILED, FRIENDS4_CPP, SACHEON_CPP } from "../solutions/compiled.js";
import { edited } from "../solutions/programs.js";
import { button, choose, enter, expect, get, PHONE, test } from "../support/browser.js";
import { ROOT } from "../support/server.js";

test.describe.configure({ timeout: 400_000 });
test.beforeEach(({ app }) => enter(app, "check"));

const startingWith = (statement) => edited(FRIENDS4_CPP, ["int total = 0;", `int total = 0; ${statement}`]);

async function verdictOn(app, source) {
  if (await app.isVisible("#tabs label")) await choose(app, "work");
  await app.fill("#check-source", source);
  await app.click("#check-run");
  await app.locator("#check-verdict[data-verdict]").waitFor({ state: "attached", timeout: 150_000 });
  return app.getAttribute("#check-verdict", "data-verdict");
}

async function verdictOfCommand(puzzle, source) {
  const file = test.info().outputPath("solution.cpp");
  writeFileSync(file, source);
  const command = `run --locked -q --profile test -p tiletrace -- check --json --puzzle ${puzzle}`.split(" ");
  const { stdout } = await promisify(execFile)("cargo", [...command, file], { cwd: ROOT }).catch((error) => error);
  return JSON.parse(stdout);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wrong Sacheon goes from a paste to its walk, and the compiler is downloaded once", async ({ app, site }) => {
    const downloads = () => site.requests.filter((path) => path.endsWith("llvm.core.wasm.bin")).length;
    const before = downloads();
    const source = edited(SACHEON_CPP, ["across || down", "across"]);
    await app.fill("#check-source", source);
    await expect(app.locator("#check-run")).toHaveText("Find a counterexample (27 MB download)");
    expect(downloads()).toBe(before);

    expect(await verdictOn(app, source)).toBe("counterexample");
    await expect(app.locator("#check-reasons")).toContainText("only one of the two routes");
    const player = app.locator("#player");
    await expect.poll(() => get(player, "differs")).toBe(1);
    const { steps, variable } = await get(player, "walk");
    expect([variable, steps.some(({ line, reads }) => line === 12 && reads)]).toEqual(["board", true]);

    await app.reload();
    await choose(app, "work");
    await expect(app.locator("#check-run")).toHaveText("Find a counterexample");
    await app.fill("#board", "BA/BA");
    await app.locator("#check-here").tap();
    await expect(app.locator("#check-verdict")).toContainText('Right on this board: "AB"', { timeout: 150_000 });
    await expect.poll(async () => (await get(player, "walk"))?.round_ends.length).toBe(2);
    expect(downloads()).toBe(before + 1);
  });
});

test("errors have their lines, and what wasm32 may cause leads to the harness @full", async ({ app }) => {
  for (const [source, verdict, text, isOffered] of [
    [startingWith("oops;"), "unjudged", /undeclared identifier 'oops' \(line 8\)/],
    [FRIENDS4_CPP.replace("solution", "solve"), "unjudged", /No solution/],
    [startingWith("\nif (m > 2) total = board[m].size();"), "counterexample", /index out of bounds \(line 9\)/],
    [startingWith("\n\nif (n > 2) board[0].at(n);"), "counterexample", /out_of_range \(line 10\)/],
    [startingWith("long big = 1; big <<= 20; if (big * big == 0) return 0;"), "unjudged", /long: 32 bits/, true],
    [startingWith("try { board.at(m); } catch (...) {}"), "unjudged", /exceptions/, true],
    [startingWith("vector<char> all(700000000); total = all[m];"), "unjudged", /bad_alloc/, true],
    [
      `int deep(int n) { volatile int left = n; return n ? deep(n - 1) * left % 7 : 0; }\n${startingWith("total = deep(150000);")}`,
      "unjudged",
      /limit of our own runtime/,
      true,
    ],
    // The marked copy does not compile.
    [startingWith("int tt_at; total++;"), "counterexample", /Your code returned/],
  ]) {
    expect(await verdictOn(app, source), source).toBe(verdict);
    await expect(app.locator("#check-finding")).toContainText(text);
    await expect(app.locator("#harness")).toHaveCount(Number(!!isOffered));
  }
});

test("a download can be stopped, and a site with no compiler offers the harness", async ({ app }) => {
  await app.route("**/llvm.core.wasm.bin", () => {});
  await app.fill("#check-source", FRIENDS4_CPP);
  await app.click("#check-run");
  await expect(app.locator("#check-phase")).toContainText("of 27 MB");
  await button(app, "Stop").click();
  await expect(app.locator("#check-verdict")).toContainText("stopped");
  await expect(app.locator("#harness")).toHaveCount(0);

  for (const response of [{ status: 404 }, { contentType: "text/html", body: "<p>" }]) {
    await app.route("**/llvm.core.wasm.bin", (route) => route.fulfill(response));
    await app.click("#check-run");
    await expect(app.locator("#check-verdict")).toContainText("could not be downloaded");
    await button(app, "Copy the harness").click();
    await expect(app.locator("#harness")).toContainText("never Submit");
  }
});

for (const half of [0, 1]) {
  test(`the page and the command agree on each C++ program, ${half + 1} of 2 @full`, async ({ app }) => {
    test.skip(!process.env.CI && !findProgram("g++", "clang++"), "no compiler");
    test.setTimeout(900_000);
    const programs = ALL_COMPILED.filter(({ extension }) => extension === "cpp");
    for (const { name, puzzle, source } of programs.filter((_, at) => at % 2 === half)) {
      const { verdict, suspects = [] } = await verdictOfCommand(puzzle, source);
      expect(await verdictOn(app, source), name).toBe(verdict);
      await expect(app.locator("#check-reasons li"), name).toHaveCount(suspects.length);
    }
  });
}
