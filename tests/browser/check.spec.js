import { AWKWARD, edited, FAULTY, FRIENDS4, FRIENDS4_PYTHON, SACHEON } from "../solutions/programs.js";
import { button, clipboard, enter, expect, get, nextFrames, test } from "../support/browser.js";

const faulty = (name) => FAULTY.find(({ mistake }) => mistake === name).source;

async function verdictOn(app, source) {
  await app.fill("#check-source", source);
  await button(app, "Find a counterexample").click();
  await expect(app.locator("#check-verdict")).not.toBeEmpty({ timeout: 100_000 });
  return app.locator("#check-verdict").textContent();
}

test.beforeEach(({ app }) => enter(app, "check"));

test("a counterexample opens in the player, beside what the code printed", async ({ app }) => {
  await app.fill("#board", "AAB/AAB // mine");
  const source = edited(faulty("counts_overlaps"), [
    "let total = 0;",
    'let total = 0; console.log("<img src=x>", board);',
  ]);
  expect(await verdictOn(app, source)).toContain("Counterexample found. The right answer is 6. Your code returned 8.");
  const details = app.locator("#check-details");
  expect(await get(app.locator("tile-trace"), "rows")).toEqual(["AAA", "AAA"]);
  await app.getByLabel("Examples").selectOption("2");
  await button(app, "Show the counterexample again").click();
  await expect(app.locator("#answer")).toHaveText("6");
  await expect(details.locator("pre.output")).toHaveText('<img src=x> ["AAA","AAA"]');
  await expect(details.getByRole("listitem")).toHaveText(/overlaps count twice. It first differs in round 1/);
  await button(details, "Copy: Test case").click();
  expect(await clipboard(app)).toBe('console.log(solution(2, 3, ["AAA", "AAA"]) === 6);');

  await app.fill("#check-source", `${source} `);
  await expect(app.locator("#check-subject")).toHaveText("The code has changed since this verdict.");
  await app.fill("#check-source", source);

  await expect(app).toHaveURL(/#v1-f2x3-AAAAAA-0-\w{7}$/);
  await app.reload();
  await expect(app.locator("#check-source")).toHaveValue(source);
  for (let step = 0; step < 3; step++) await button(app, "Undo").click();
  await expect(app.locator("#board")).toHaveValue("AAB/AAB // mine");
});

test("every known mistake is caught in JavaScript", async ({ app }) => {
  for (const { mistake, cells, source } of FAULTY) {
    expect(await verdictOn(app, source), mistake).toContain("Counterexample found");
    expect((await get(app.locator("#player"), "rows")).join("").length, mistake).toBeLessThanOrEqual(cells);
  }
});

test("right programs pass whatever their habits, and Python is fetched only when asked for", async ({ app }) => {
  const fetched = [];
  app.on("request", (request) => request.url().includes("/pyodide/") && fetched.push(request.url()));
  const disguised = edited(SACHEON, ['"IMPOSSIBLE"', '"IMPOSS" + "IBLE"']);
  for (const [name, source] of [["js", SACHEON], ["js: puzzle not evident", disguised], ...Object.entries(AWKWARD)]) {
    expect(await verdictOn(app, source), name).toMatch(/No difference in \d+ boards/);
    expect(fetched.length).toBe(name.startsWith("py") ? 5 : 0);
  }
});

test("what cannot be run is unjudged, with the cause", async ({ app }) => {
  for (const [source, cause] of [
    ["function solution( {", "syntax or compile error"],
    ["", "No solution(m, n, board) was found"],
    [`const fs = require("fs");${FRIENDS4}`, "module that is not here"],
    ["#include <vector>\nint solution(int m, int n, vector<string> board) {}", "The page runs JavaScript and Python"],
    [`import numpy as np\n${FRIENDS4_PYTHON}`, "module that is not here"],
  ]) {
    const verdict = await verdictOn(app, source);
    expect(verdict).toContain("Not judged");
    expect(verdict).toContain(cause);
  }
});

test("a wrong Python program is caught", async ({ app }) => {
  const source = edited(FRIENDS4_PYTHON, ["total += len(marked)", "print('판', len(marked)); total += 4"]);
  expect(await verdictOn(app, source)).toContain("The right answer is 6. Your code returned 4.");
  await expect(app.locator("#check-details pre.output")).toHaveText("판 6");
});

test("Python interrupts its own endless loop", async ({ app }) => {
  const source =
    "def solution(m, n, board):\n    try:\n        while True: pass\n    finally:\n        print('interrupted')";
  expect(await verdictOn(app, source)).toContain("Your code hung");
  // Ending the worker would not have run the `finally`.
  await expect(app.locator("#check-details pre.output")).toHaveText("interrupted");
});

test("Python that does not arrive is no fault of the code", async ({ app }) => {
  await app.route("**/pyodide/*", (route) => route.abort());
  expect(await verdictOn(app, FRIENDS4_PYTHON)).toContain("your code did not run. Check the connection");
});

test("recursion that only Pyodide cannot take accuses no one", async ({ app }) => {
  const deep =
    "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef deep(k): return k and sum(deep(k - 1) for _ in 'x')\n";
  const verdict = await verdictOn(
    app,
    deep + edited(FRIENDS4_PYTHON, ["total = 0", "total = deep(5000 if m * n > 30 else 1)"]),
  );
  expect(verdict).toContain("Not judged");
});

test("an endless loop and a flood of output leave the page alive, and a search can be stopped", async ({ app }) => {
  expect(await verdictOn(app, 'function solution() { for (;;) console.log("flood".repeat(99)); }')).toContain(
    "Your code hung",
  );
  expect((await app.locator("#check-details pre.output").textContent()).length).toBe(4000);

  await app.fill(
    "#check-source",
    edited(FRIENDS4, ["let total = 0;", "let total = 0; for (const end = Date.now() + 100; Date.now() < end; );"]),
  );
  await button(app, "Find a counterexample").click();
  await expect(app.locator("#check-phase")).toHaveText(/Trying boards: [1-9]/);
  await nextFrames(app);
  await button(app, "Stop").click();
  await expect(app.locator("#check-verdict")).toContainText("The search was stopped");
  await expect(app.locator("iframe")).toHaveCount(0);
});

test("the code reaches neither the network nor the page", async ({ app, blog }) => {
  const url = `${blog.url}leak`;
  const attempts = [
    `fetch("${url}", { mode: "no-cors" })`,
    `import("${url}")`,
    `importScripts("${url}")`,
    `new EventSource("${url}")`,
    `new WebSocket("${url.replace("http", "ws")}")`,
    `{ const request = new XMLHttpRequest(); request.open("GET", "${url}", false); request.send(); }`,
    `new Worker("data:text/javascript,fetch('${url}').catch(() => {})")`,
    `new FontFace("x", "url(${url})").load()`,
  ];
  const script = attempts
    .map((attempt) => `try { Promise.resolve(eval(${JSON.stringify(attempt)})).catch(() => {}); } catch {}`)
    .join("\n");
  // A worker of the page's own origin could talk to the page, and open its storage.
  const talk = 'new BroadcastChannel("leak").postMessage("hello")';
  const open = '(() => { try { indexedDB.open("leak"); return "opened"; } catch (error) { return error.name; } })()';
  await app.evaluate(() => {
    window.heard = [];
    window.channel = new BroadcastChannel("leak");
    window.channel.onmessage = ({ data }) => window.heard.push(data);
  });
  const heard = () => app.evaluate(() => window.heard);

  expect(await verdictOn(app, `function solution() { ${script}; ${talk}; return "ran"; }`)).toContain('returned "ran"');
  const python = `import js\ndef solution(m, n, board):\n    return js.eval(${JSON.stringify(`${script}; ${talk}; ${open}`)})`;
  expect(await verdictOn(app, python)).toContain('returned "SecurityError"');
  expect(blog.requests.filter((path) => path.includes("leak"))).toEqual([]);
  expect(await heard()).toEqual([]);

  // The same attempts do get through from an ordinary worker.
  const control = `${script}; new BroadcastChannel("leak").postMessage(${open})`;
  await app.evaluate((code) => void new Worker(URL.createObjectURL(new Blob([code]))), control);
  await expect.poll(() => blog.requests.filter((path) => path.includes("leak")).length).toBeGreaterThan(3);
  await expect.poll(heard).toEqual(["opened"]);
});

const BROKEN_WORKERS = {
  "is refused": "throw new DOMException('no module workers')",
  "fails to load": "setTimeout(() => this.onerror(new ErrorEvent('error')))",
  "never answers": "",
};
for (const [fault, body] of Object.entries(BROKEN_WORKERS)) {
  test(`a worker that ${fault} is not blamed on the code`, async ({ app }) => {
    await app.addInitScript(`window.Worker = class { constructor() { ${body} } postMessage() {} }`);
    await app.fill("#check-source", FRIENDS4);
    await button(app, "Find a counterexample").click();
    await expect(app.locator("#check-verdict")).toContainText("sandbox could not be started", { timeout: 30_000 });
  });
}

test("a wrong answer on a board names the likely mistake, or says that none fits", async ({ app }) => {
  await app.fill("#board", "ABB/CCA");
  for (const [got, text] of [
    ['"BCA"', "Not going back to A after a removal. It first differs in round 2."],
    ["CAB", "None of the known"],
    ["BAC", "That is the right answer"],
  ]) {
    await app.getByLabel("What it returned").fill(got);
    await expect(app.locator("#guess-result")).toContainText(text);
  }
  await app.fill("#board", "AA/AA");
  await app.getByLabel("What your code did").selectOption("hung");
  await expect(app.locator("#guess-result")).toContainText("Four empty cells count as a square");
});

test("the trap boards can be watched, and their text reads back with its answers", async ({ app }) => {
  await app.getByText("Trap boards, for any language").click();
  for (const [puzzle, count] of [
    ["friends4", 12],
    ["sacheon", 13],
  ]) {
    await app.getByLabel("Puzzle of the trap boards").selectOption(puzzle);
    await app.locator("#traps-list button").nth(1).click();
    await expect(app.locator("#answer")).toHaveText(puzzle === "friends4" ? "6" : "IMPOSSIBLE");
    await app.fill("#board", await app.getByRole("textbox", { name: "Trap boards as text" }).inputValue());
    await expect(app.locator("#boards .agrees")).toHaveCount(count);
  }
});
