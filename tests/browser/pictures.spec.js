import { GifReader } from "omggif";
import { longCascade, randomBlocks, randomPairs, seeded } from "../bench/boards.js";
import { button, download, enter, expect, set, test } from "../support/browser.js";
import { OFFICIAL } from "../support/official.js";

const [A, B, C] = ["255,201,60", "90,180,245", "255,128,112"];

function countColour(rgba, colour) {
  const [r, g, b] = colour.split(",").map(Number);
  let count = 0;
  for (let at = 0; at < rgba.length; at += 4) count += rgba[at] === r && rgba[at + 1] === g && rgba[at + 2] === b;
  return count;
}

const decodePng = (page, bytes) =>
  page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    // An eighth of the size is enough to find flat colours in.
    const context = new OffscreenCanvas(image.width >> 3, image.height >> 3).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    const { data, width } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    return { size: [image.width, image.height], width, rgba: [...data] };
  }, bytes.toString("base64"));

test.beforeEach(({ app }) => enter(app, "share"));

test("the GIF shows each phase with its caption, and holds only what changed", async ({ app }) => {
  const gif = new GifReader(await download(app, "Animated GIF"));
  const rgba = new Uint8Array(gif.width * gif.height * 4);
  const rests = [];
  let area = 0;
  for (let index = 0; index < gif.numFrames(); index++) {
    gif.decodeAndBlitFrameRGBA(index, rgba);
    const { delay, width, height } = gif.frameInfo(index);
    expect(delay).toBeGreaterThanOrEqual(2);
    area += width * height;
    const caption = Buffer.from(rgba.subarray(-gif.width * 4 * 80)).toString("base64");
    if (delay > 50) rests.push({ tiles: [A, B, C].map((colour) => countColour(rgba, colour)), caption });
  }
  const inFullColour = rests.map(({ tiles }) => [..."ABC"].filter((_, letter) => tiles[letter] > 1000).join(""));
  // Unmarked blocks are dimmed in the marking phase.
  expect(inFullColour).toEqual(["ABC", "A", "BC", "BC", "BC", "", ""]);
  expect(new Set(rests.map((rest) => rest.caption)).size).toBe(7);
  expect(gif.numFrames()).toBeGreaterThan(15);
  expect(area).toBeLessThan(gif.numFrames() * gif.width * gif.height * 0.7);
  expect(gif.loopCount()).toBe(0);
});

test("each official example's GIF is under 300 kB", async ({ app }) => {
  for (const { board } of OFFICIAL) {
    await app.fill("#board", board);
    expect((await download(app, "Animated GIF")).length).toBeLessThan(300_000);
  }
});

test("the judge's hardest boards stay under 5 MB and 500 frames", async ({ app }) => {
  for (const rows of [
    longCascade(30),
    longCascade(24),
    randomBlocks(seeded(1), 30, 30, 2),
    randomPairs(seeded(5), 100, 100, 26, 0.003),
  ]) {
    await app.fill("#board", rows.join("\n"));
    const bytes = await download(app, "Animated GIF");
    expect(bytes.length).toBeLessThan(5_000_000);
    expect(new GifReader(bytes).numFrames()).toBeLessThan(500);
    expect(new GifReader(bytes).numFrames()).toBeGreaterThan(
      await app.locator("#player").evaluate((player) => player.rounds),
    );
  }
});

test("long work shows progress and can be cancelled", async ({ app }) => {
  await app.fill("#board", longCascade(60).join("\n"));
  await button(app, "Animated GIF").click();
  await expect.poll(() => app.locator("#share-progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(app, "Cancel").click();
  await expect(app.locator("#share-status")).toHaveText("Cancelled.");
  await expect(app.locator("#share-progress")).toBeHidden();
});

test("the PNG of a step is downloaded or copied", async ({ app }) => {
  await set(app.locator("#player"), "round", 1);
  const { rgba, size } = await decodePng(app, await download(app, "This step (PNG)"));
  expect([A, B].map((colour) => countColour(rgba, colour) > 0)).toEqual([false, true]);
  await button(app, "Copy this step").click();
  await expect(app.locator("#share-status")).toContainText("on the clipboard");
  const copied = await app.evaluate(async () => {
    const { width, height } = await createImageBitmap(await (await navigator.clipboard.read())[0].getType("image/png"));
    return [width, height];
  });
  expect(copied).toEqual(size);
});

test("one PNG holds all rounds side by side", async ({ app }) => {
  const { rgba, width } = await decodePng(app, await download(app, "All rounds (PNG)"));
  const panel = (index) => rgba.filter((_, at) => Math.floor((((at >> 2) % width) * 3) / width) === index);
  const marked = [0, 1, 2].map((index) =>
    [A, B, C].map((colour) => Number(countColour(panel(index), colour) > 0)).join(""),
  );
  expect(marked).toEqual(["100", "011", "000"]);
  await app.fill("#board", longCascade(30).join("\n"));
  expect(Math.max(...(await decodePng(app, await download(app, "All rounds (PNG)"))).size)).toBeLessThanOrEqual(4096);
});
