// What the project promises about itself: sizes, layers, and that wording and docs keep up with the code.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT, SITE } from "../support/server.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const locale = (language, file) => JSON.parse(read("web/locales", language, file));

test("the embed script is ASCII, and at most 60 kB gzipped", () => {
  const script = readFileSync(join(SITE, "tile-trace.js"));
  assert.ok(gzipSync(script).length <= 60_000, `${gzipSync(script).length} bytes`);
  assert.ok(script.every((byte) => byte < 128));
});

test("no wasm module names the builder's folders", () => {
  for (const name of readdirSync(join(ROOT, "dist/bindings"))) {
    assert.ok(
      !readFileSync(join(ROOT, "dist/bindings", name, "glue_bg.wasm")).includes(join(homedir(), ".cargo")),
      name,
    );
  }
});

test("only web/wasm touches wasm, and the player knows nothing of the page", () => {
  for (const file of readdirSync(join(ROOT, "web"), { recursive: true }).filter((name) => name.endsWith(".js"))) {
    const source = read("web", file);
    if (!file.startsWith("wasm")) assert.doesNotMatch(source, /dist\/bindings/, file);
    if (file.startsWith("player")) assert.doesNotMatch(source, /"\.\.\/(app|share|check)\/|getElementById/, file);
  }
});

test("both languages have the same messages, with the same values", () => {
  const values = (template) => [...new Set(template.match(/(?<=\{)\w+(?=\})/g))].sort();
  for (const file of readdirSync(join(ROOT, "web/locales/en"))) {
    const [en, ko] = ["en", "ko"].map((language) =>
      Object.entries(locale(language, file)).map(([key, text]) => [key, values(text)]),
    );
    assert.deepEqual(ko, en, file);
  }
});

test("every code has wording, a type and a row in the docs", () => {
  const variants = read("crates/core/src/problem.rs")
    .match(/enum (Code|Reason) \{[^}]*\}/g)
    .flatMap((body) => body.match(/(?<=^ +)\w+(?=,)/gm));
  const worded = Object.keys(locale("en", "problems.json")).filter(
    (key) => !["at_place", "letter_count"].includes(key),
  );
  for (const variant of variants)
    assert.ok(worded.includes(variant.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase()), variant);
  for (const code of worded) {
    assert.ok(read("web/wasm/types.d.ts").includes(`"${code}"`), code);
    assert.ok(read("docs/input.md").includes(`\`${code}\``), code);
  }
});
