// Playwright cannot drive a stock Firefox, so the page checks itself and reports back.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "../../scripts/shell.js";
import { OFFICIAL } from "../support/official.js";
import { SITE, startServer } from "../support/server.js";

const firefox = findProgram("firefox-esr", "firefox");

async function inPage() {
  const seen = [];
  for (const player of document.querySelectorAll("tile-trace")) {
    await player.ready;
    const canvas = player.shadowRoot.querySelector("canvas");
    const picture = async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const start = await picture();
    player.shadowRoot.querySelector(".last").click();
    const end = await picture();
    const hasFirstColour = start.some(
      (byte, at) => at % 4 === 0 && byte === 255 && start[at + 1] === 201 && start[at + 2] === 60,
    );
    seen.push([player.answer, player.round, hasFirstColour, end.some((byte, at) => byte !== start[at])]);
  }
  return seen;
}

test("the element works in Firefox, from another origin", {
  skip: !firefox && !process.env.CI && "no Firefox",
  timeout: 120_000,
}, async (t) => {
  const [site, blog] = [await startServer({ folder: SITE }), await startServer()];
  const profile = mkdtempSync(join(tmpdir(), "tiletrace-firefox-"));
  // Its own background requests end at the test's server.
  const proxy = {
    type: 1,
    http: '"127.0.0.1"',
    http_port: blog.port,
    ssl: '"127.0.0.1"',
    ssl_port: blog.port,
    failover_direct: false,
  };
  writeFileSync(
    join(profile, "user.js"),
    Object.entries(proxy)
      .map(([name, value]) => `user_pref("network.proxy.${name}", ${value});`)
      .join("\n"),
  );
  blog.pages.set(
    "/post.html",
    `<!doctype html><script src="${site.url}tile-trace.js"></script>
    ${OFFICIAL.map(({ puzzle, board }) => `<tile-trace puzzle="${puzzle}" board="${board}"></tile-trace>`).join("")}
    <script>(${inPage})().catch(String).then((seen) => fetch("/report?" + encodeURIComponent(JSON.stringify(seen))))</script>`,
  );
  const report = new Promise((resolve) => blog.pages.set("/report", (request) => resolve(request.url.split("?")[1])));
  const browser = spawn(firefox, ["--headless", "--no-remote", "--profile", profile, `${blog.url}post.html`], {
    stdio: "ignore",
  });
  t.after(async () => {
    browser.kill();
    await once(browser, "exit");
    site.close();
    blog.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });
  assert.deepEqual(
    JSON.parse(decodeURIComponent(await report)),
    OFFICIAL.map(({ answer, rounds }) => [answer, rounds, true, true]),
  );
});
