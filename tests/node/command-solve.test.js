import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, parse_boards, solve_sacheon } from "tiletrace";
import { save, tiletrace } from "../support/command.js";

await init();
const solve = (input, ...args) => tiletrace(["solve", ...args, "-"], { input });

test("it prints an answer for each board, and warnings apart", async () => {
  assert.deepEqual(await solve("[aab, aac] 5\nNRYN/ARYA"), {
    code: 0,
    stdout: "4\nRYAN\n",
    stderr: "Line 1, column 2: Lower case was read as upper case.\nLine 1, column 1: ≠ The text says 5.\n",
  });
  assert.equal((await solve("AB/BA", "--puzzle", "friends4")).stdout, "0\n");
});

test("--rounds shows each round", async () => {
  assert.equal(
    (await solve("BC/AA/AA", "--rounds", "--puzzle", "friends4")).stdout,
    "Start\nBC\nAA\nAA\n\nRound 1: 1 square covers 4 blocks.\n..\n..\nBC\n\n4\n",
  );
  assert.deepEqual(JSON.parse((await solve("NRYN/ARYA", "--rounds", "--json")).stdout), solve_sacheon("NRYN/ARYA"));
});

test("it reads and words every sample paste as the page does", async () => {
  for (const { text } of JSON.parse(readFileSync(new URL("../fixtures/pastes.json", import.meta.url), "utf8"))) {
    const lines = (await solve(text, "--json")).stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const wanted = parse_boards(text).map(({ draft: _, ...entry }) => entry);
    if (wanted.length === 0) assert.equal(lines[0].error.code, "no_board");
    else
      assert.deepEqual(
        lines.map(({ answer: _, ...entry }) => entry),
        wanted,
      );
  }
});

test("files open in UTF-16 and CP949", async () => {
  const wide = Buffer.from("\ufeff예제\r\nAA\r\nAA", "utf16le");
  for (const bytes of [
    wide,
    wide.subarray(2),
    Buffer.from(wide).swap16(),
    Buffer.from([0x8c, 0x63, ...Buffer.from(" 1\nAA\nAA")]),
  ]) {
    assert.equal((await tiletrace(["solve", save("txt", bytes)])).stdout, "4\n");
  }
});

test("bad input names its cause, in either language", async () => {
  assert.deepEqual(await solve("AAB\nA\x1bB"), {
    code: 1,
    stdout: "",
    stderr: "Line 2, column 2: “U+001B” is no tile. Use A-Z, . for an empty cell, or * for a wall.\n",
  });
  assert.match((await solve("AAB\nAA", "--lang", "ko")).stderr, /2번째 행은 2칸/);
  assert.match((await solve(Buffer.from([0x89, 0xff, 0xff]))).stderr, /not a text file/);
  assert.match((await tiletrace(["solve", "absent.txt"])).stderr, /^absent.txt: /);
});
