import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { SITE, startServer } from "./server.js";

export { expect };

const serving = (options) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const server = await startServer(options);
    await use(server);
    server.close();
  },
  { scope: "worker" },
];

export const test = base.extend({
  /** The built site, under a sub-path as on GitHub Pages. */
  site: serving({ folder: SITE, prefix: "/some/sub_path/" }),
  /** A second origin. */
  blog: serving(),
  /** Any test fails on an uncaught error, or on a request to an origin that is not ours. */
  page: async ({ page, site, blog }, use) => {
    const faults = [];
    const ours = [site, blog].map((server) => new URL(server.url).origin);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol.startsWith("http") && !ours.includes(origin)) faults.push(`request to ${origin}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
  /** The page, opened. */
  app: async ({ page, site }, use) => {
    await page.goto(site.url);
    await expect(page.locator("#answer")).toHaveText("14");
    await use(page);
  },
  /** Opens a post on the second origin that holds `body`. */
  post: async ({ page, site, blog }, use) => {
    await use(async (body, head = `<meta charset="utf-8"><script src="${site.url}tile-trace.js" defer></script>`) => {
      blog.pages.set("/post.html", `<!doctype html><html>${head}<body>${body}</body></html>`);
      await page.goto(`${blog.url}post.html`);
      await page.evaluate(() => Promise.all([...document.querySelectorAll("tile-trace")].map((each) => each.ready)));
      return page.locator("tile-trace");
    });
  },
});

export const get = (element, name) => element.evaluate((each, key) => each[key], name);
export const set = (element, name, value) =>
  element.evaluate((each, [key, to]) => Reflect.set(each, key, to), [name, value]);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Drags a finger through points of an element. They are fixed on the screen when it starts, as a real finger's are. */
export async function drag(element, points) {
  const page = element.page();
  const corner = await element.boundingBox();
  const screen = await page.context().newCDPSession(page);
  for (const [index, { x, y }] of points.entries()) {
    const touchPoints = [{ x: corner.x + x, y: corner.y + y }];
    await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    await nextFrames(page);
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Goes through one of the three entrances. */
export const enter = (page, view) => page.click(`#views [value=${view}]`);

/** The text of one of the ways into a post, which is unfolded if need be. */
export async function snippet(page, place, label) {
  await enter(page, "share");
  await page.getByRole("radio", { name: place }).check();
  await page.locator("#share-more").evaluate((fold) => fold.toggleAttribute("open", true));
  return page.getByRole("textbox", { name: label, exact: true }).inputValue();
}

/** Pastes at the caret, as the keyboard does. */
export async function paste(page, text) {
  await page.evaluate((each) => navigator.clipboard.writeText(each), text);
  await page.locator("#board").focus();
  await page.keyboard.press("ControlOrMeta+V");
}

/** Leaves no room in localStorage. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let [size, count] = [2 ** 22, 0]; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export const nextFrames = (page, count = 2) =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Finds the board on a canvas by its pixels: the box round all that differs from the background, right of and below the axes. */
function survey(canvas, [height, width, inset]) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const hex = (x, y) => {
    const at = (Math.round(y) * canvas.width + Math.round(x)) * 4;
    return `#${[...data.slice(at, at + 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  };
  const background = hex(0, 0);
  const longest = (length, isDrawn) => {
    let [best, start] = [[0, 0], 0];
    for (let at = 0; at <= length; at++) {
      if (at < length && isDrawn(at)) continue;
      if (at - start > best[1] - best[0]) best = [start, at];
      start = at + 1;
    }
    return best;
  };
  const some = (length, test) => [0.4, 0.5, 0.6].some((share) => test(Math.floor(length * share)));
  const [left, right] = longest(canvas.width, (x) => some(canvas.height, (y) => hex(x, y) !== background));
  const [top] = longest(canvas.height, (y) => some(canvas.width, (x) => hex(x, y) !== background));
  const cell = (right - left) / width;
  const colours = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => hex(left + (col + inset) * cell, top + (row + inset) * cell)),
  );
  const scale = canvas.clientWidth / canvas.width;
  return { colours, left: left * scale, top: top * scale, cell: cell * scale };
}

/** Each cell's colour near its corner, and a way to point at a cell. */
export async function drawnBoard(scope, height, width, inset = 0.24) {
  const canvas = scope.locator("canvas");
  await nextFrames(scope.page());
  const { colours, left, top, cell } = await canvas.evaluate(survey, [height, width, inset]);
  const at = (row, col) => ({ position: { x: left + (col + 0.5) * cell, y: top + (row + 0.5) * cell } });
  return { canvas, colours, at };
}

/** The rows that the pixels show, given each letter's colour at the start. `?` is any other colour. */
export function readColours(colours, startColours, startRows, empty = "#f2f4f8") {
  const letters = new Map(startColours.flatMap((row, r) => row.map((colour, c) => [colour, startRows[r][c]])));
  return colours.map((row) => row.map((colour) => (colour === empty ? "." : (letters.get(colour) ?? "?"))).join(""));
}

export async function picture(scope) {
  await nextFrames(scope.page());
  return scope.locator("canvas").evaluate((canvas) => canvas.toDataURL());
}

export async function download(page, name) {
  const started = page.waitForEvent("download", { timeout: 100_000 });
  await button(page, name).click();
  return readFileSync(await (await started).path());
}
