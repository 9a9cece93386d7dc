// The three entrances, and how the page shows what it read.

import { button, enter, expect, get, nextFrames, PHONE, paste, set, test } from "../support/browser.js";
import { OFFICIAL } from "../support/official.js";

const LOG = '입력값 〉 2, 3, ["AAA", "AAA"]\n기댓값 〉 6\n실행 결과 〉 실행한 결괏값 8이 기댓값 6과 다릅니다.';

test("the three entrances share one player, which stays in view, and a reload keeps the view", async ({ app }) => {
  await set(app.locator("#player"), "step", 2);
  for (const [name, part] of [
    ["Check my code", "#check-source"],
    ["Put it in a post", "#share-place"],
    ["Watch a board", "#random"],
  ]) {
    await app.getByRole("button", { name }).click();
    await app.reload();
    await expect(app.locator(part)).toBeInViewport();
    await expect(app.locator("#board")).toBeInViewport({ ratio: 1 });
    await expect(app.getByRole("button", { name })).toHaveAttribute("aria-current", "true");
    expect(await get(app.locator("tile-trace"), "step")).toBe(2);
    for (const summary of await app.locator("summary:visible").all()) await summary.click();
    await app.locator("footer").scrollIntoViewIfNeeded();
    for (const each of ["#answer", "#player .caption"]) await expect(app.locator(each)).toBeInViewport({ ratio: 1 });
  }
});

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(`on a phone, ${locale}`, () => {
    test.use({ ...PHONE, locale });

    test("the entrances, the box, the answer and the whole player are on the first screen", async ({ app }) => {
      for (const index of OFFICIAL.keys()) {
        await app.selectOption("#examples", String(index));
        for (const part of ["header p", "#views", "#board", "#answer", "#player"])
          await expect(app.locator(part)).toBeInViewport({ ratio: 1 });
        const [player, caption, canvas] = await Promise.all(
          ["", ".caption", "canvas"].map((part) => app.locator(`#player ${part}`).first().boundingBox()),
        );
        expect(caption.y + caption.height).toBeLessThan(player.y + player.height);
        expect(canvas.height).toBeGreaterThan(160);
      }
    });
  });
}

test("the box marks the chosen board's rows, where the text stands", async ({ app }) => {
  const filler = "// note\n".repeat(30);
  await paste(app, `😀 한글\t["AAB", "AAC"]\n${filler}x = [['X', 'Y'],\n     ['Y', 'X']]`);
  const marks = app.locator("#marks mark");
  await expect(marks).toHaveText(["AAB", "AAC"]);
  await expect(marks.first()).toBeInViewport();
  await app.locator("#boards button").last().click();
  await expect(marks).toHaveText([/X', 'Y/, /Y', 'X/]);
  await expect(marks.first()).toBeInViewport();
  const { x, y, height } = await marks.first().boundingBox();
  await app.mouse.click(x + 1, y + height / 2);
  const [marked, atCaret] = [
    await marks.first().textContent(),
    await app.locator("#board").evaluate((box) => box.value.slice(box.selectionStart)),
  ];
  expect(atCaret.slice(0, marked.length)).toBe(marked);
});

test("choosing the other puzzle shows its example, and a board that fits both offers the other", async ({ app }) => {
  await app.getByRole("radio", { name: "Sacheon" }).check();
  await expect(app.locator("#answer")).toHaveText("ABCD");
  await expect(app.locator("#messages")).toBeEmpty();
  await app.getByRole("radio", { name: "Guess" }).check();
  await paste(app, "AB/AA");
  await button(app, "Solve it as Sacheon").click();
  await expect(app.locator("#messages")).toContainText("A stands 3 times");
  await button(app, "Solve it as Friends4").click();
  await expect(app.locator("#answer")).toHaveText("0");
});

test("a failed test's log leads to the diagnosis", async ({ app }) => {
  await paste(app, LOG);
  await button(app, "Find the cause").click();
  await expect(app.locator("#guess-result")).toContainText("overlaps count twice");
  await expect(app.locator("#guess-result")).toBeInViewport();
});

test("pasted code is offered to the checker, whose earlier code can be brought back", async ({ app }) => {
  await enter(app, "check");
  await app.fill("#check-source", "// earlier");
  await enter(app, "watch");
  const code = "function solution(m, n, board) {\n  return 0;\n}";
  await paste(app, code);
  await expect(app.locator("#messages .error")).toHaveCount(0);
  await button(app, "Take it to the checker").click();
  await expect(app.locator("#check-source")).toHaveJSProperty("value", code);
  await expect(app.locator("#answer")).toHaveText("14");
  await button(app, "Undo in the code").click();
  await expect(app.locator("#check-source")).toHaveJSProperty("value", "// earlier");
});

test("the reason for IMPOSSIBLE is one click from the answer", async ({ app }) => {
  await expect(button(app, "Why?")).toBeHidden();
  await paste(app, "CC*\nAB*\nBA*");
  await button(app, "Why?").click();
  await expect(app.locator("#player .caption")).toContainText("A is blocked by B on both routes, and B by A.");
});

test("the theme for a post shows in the player, and only there and then", async ({ app }) => {
  await enter(app, "share");
  await app.getByLabel("Theme").selectOption("dark");
  await expect(app.locator("#player .root")).toHaveCSS("color-scheme", "dark");
  await enter(app, "watch");
  await nextFrames(app);
  await expect(app.locator("#player .root")).toHaveCSS("color-scheme", "light");
});

test("a paste with nothing in focus goes to the box, and one over a selected tile swaps just that", async ({ app }) => {
  await app.evaluate(() => navigator.clipboard.writeText("AB/BA"));
  await app.keyboard.press("ControlOrMeta+V");
  await expect(app.locator("#board")).toHaveValue("AB/BA");
  await app.selectOption("#examples", "0");
  await app.locator("#board").evaluate((box) => box.setSelectionRange(0, 1));
  await paste(app, "R");
  await expect(app.locator("#board")).toHaveValue("RCBDE\nAAADE\nAAABF\nCCBBF");
});
