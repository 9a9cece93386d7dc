// Java and C++ on the page: the code goes out with a harness, and what that printed comes back.

import { findProgram } from "../../scripts/shell.js";
import { FAULTY_COMPILED, FRIENDS4_CPP } from "../solutions/compiled.js";
import { button, choose, clipboard, enter, expect, get, PHONE, paste, test } from "../support/browser.js";
import { runOnJudge } from "../support/judge.js";

test.skip(!process.env.CI && !(findProgram("javac") && findProgram("g++", "clang++")), "no compilers");
test.use(PHONE);

const faulty = (name) => FAULTY_COMPILED.find(({ mistake }) => mistake === name).source;

/** The judge shows its own example's result round what was printed. */
async function roundTrip(app, puzzle, extension, source) {
  await enter(app, "check");
  await choose(app, "work");
  await app.fill("#check-source", source);
  await expect(app.locator("#harness")).toContainText("never Submit");
  await button(app, "Copy with a harness").tap();
  const file = await clipboard(app);
  const printed = await runOnJudge(puzzle, extension, file);
  return {
    file,
    log: `테스트 1\n입력값 〉 2, 2, ["ZZ", "ZZ"]\n기댓값 〉 4\n실행 결과 〉 실행한 결괏값 -1이 기댓값 4과 다릅니다.\n출력 〉 ${printed}`,
  };
}

test("Java: the output gives the board and the cause, also after a reload in between", async ({ app }) => {
  const { file, log } = await roundTrip(app, "sacheon", "java", faulty("no_restart"));
  await app.reload();
  const output = app.getByLabel("Paste what it printed here");
  await output.fill(log.slice(0, -60));
  await expect(app.locator("#harness-fault")).toContainText("cut off");
  await output.fill(log);
  await expect(app.locator("#check-verdict")).toContainText("Counterexample found");
  await expect(app.locator("#check-reasons li > span")).toHaveText(/does not go back to A/);
  await expect(app.locator("#check-reasons")).toBeInViewport();
  expect(log).toContain(JSON.stringify(await get(app.locator("#player"), "rows")).replaceAll(",", ", "));

  await app.reload();
  await expect(app.locator("#check-reasons li > span")).toHaveText(/does not go back to A/);
  await choose(app, "work");
  await output.fill("");
  await expect(app.locator("#check-verdict")).toBeEmpty();
  await app.fill("#check-source", log);
  await expect(app.locator("#check-source")).toHaveJSProperty("value", faulty("no_restart"));
  await expect(app.locator("#check-verdict")).toContainText("Counterexample found");
  await choose(app, "work");
  await app.fill("#check-source", FRIENDS4_CPP);
  await expect(app.locator("#check-verdict")).not.toHaveAttribute("data-verdict");
  await output.fill(`${log} `);
  await expect(app.locator("#check-verdict")).toContainText("harness for other code");

  // The file comes back from the judge's editor with its harness still in it.
  await choose(app, "work");
  await app.fill("#check-source", file);
  await app.evaluate(() => navigator.clipboard.writeText(""));
  await button(app, "Copy with a harness").tap();
  expect(await clipboard(app)).toBe(file);
});

test("C++: the output can be pasted into the board's box too", async ({ app }) => {
  for (const [source, verdict] of [
    [faulty("fall_reverses"), /Counterexample found.*Falling reverses/s],
    [FRIENDS4_CPP, /No difference/],
  ]) {
    const { log } = await roundTrip(app, "friends4", "cpp", source);
    await enter(app, "watch");
    await app.locator("#board").selectText();
    await paste(app, log);
    await expect(app.locator("#messages .error")).toHaveCount(0);
    if (source !== FRIENDS4_CPP) await expect(app.locator("#expected")).toContainText(/Your code returned \d/);
    else await expect(app.locator("#expected")).not.toContainText("Your code returned");
    await button(app, "See the verdict").tap();
    await expect(app.locator("#check-finding")).toContainText(verdict);
    if (source !== FRIENDS4_CPP) await button(app.locator("#check-reasons"), "See it played").tap();
  }
  await expect(app.locator("#player .own-title")).toHaveCount(0);
  await choose(app, "work");
  await app.fill("#check-source", faulty("one_round"));
  await app.reload();
  await expect(app.locator("#check-verdict")).toHaveText("The code has changed since its last check.");
});
