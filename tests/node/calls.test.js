// What a walk of Python or JavaScript says of calls and conditions, and that
// recording them changes no answer.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { HOLDERS } from "../solutions/holders.js";
import { AWKWARD, SAMPLES } from "../solutions/programs.js";
import { NEEDS, walk } from "../support/command.js";
import { every, sweep } from "../support/sweep.js";

/** In each pair, the two programs have the same statements on the same lines. */
const HELPERS = {
	py: `def depth(k):
    if k == 0:
        return 0
    return depth(k - 1) + 1
def fail(text):
    raise ValueError(text)
class Game:
    def is_odd(self, k):
        return k % 2 == 1
def solution(m, n, board):
    add_m = lambda k: k + m
    try:
        fail("no")
    except ValueError:
        n = add_m(depth(2))
    if not Game().is_odd(n) and n > 0:
        sorted([2, 1], key=lambda k: k)
    return n
`,
	js: `function depth(k) {
  if (k === 0)
    return 0;
  return depth(k - 1) + 1; }
function fail(text) {
  throw new Error(text); }
class Game {
  is_odd(k) {
    return(k % 2 === 1); } }
function solution(m, n, board) {
  const add_m = (k) => k + m;
  try {
    fail("no");
  } catch {
    n = add_m(depth(2)); }
  if (!new Game().is_odd(n) && n > 0)
    [2, 1].sort((a, b) => a - b);
  return n; }
`,
};

const ENDLESS = {
	py: `def spin(k):
    while k > 0:
        k += 1
def solution(m, n, board):
    return spin(1)
`,
	js: `function spin(k) {
  while (k > 0)
    k += 1; }
function solution(m, n, board) {
  return spin(1); }
`,
};

const ROWS_AND_QUEUE = {
	py: `def second(row):
    return row[1]
def solution(m, n, board):
    top = board[0]
    queue = [(0, 2)] if top[2] else []
    queue.append((0, 0) if top[0] else None)
    second(board[1])
    for tile in top:
        pass
    return 0
`,
	js: `function second(row) {
  return row[1]; }
function solution(m, n, board) {
  const top = board[0];
  const queue = top[2] ? [[0, 2]] : [];
  queue.push(top[0] ? [0, 0] : null);
  second(board[1]);
  for (const tile of top)
    continue;
  return 0; }
`,
};

/** How each language writes what the programs above pass and return. */
const SPELLINGS = {
	py: { no: "'no'", isOddArgs: ["self", "4"], false: "False" },
	js: { no: '"no"', isOddArgs: ["4"], false: "false" },
};

for (const [extension, spelling] of Object.entries(SPELLINGS)) {
	const walkOf = (programs, board = "AA/AA") =>
		walk("friends4", extension, programs[extension], board);

	describe(`a walk of .${extension}`, NEEDS[extension], () => {
		test("has each call with its arguments, result, depth and lines", async () => {
			const { calls, steps } = await walkOf(HELPERS);
			const lineOf = (step) => steps[step - 1].line;
			const summaries = calls.map((call) => [
				call.function,
				call.args,
				call.result,
				call.depth,
				[lineOf(call.first), lineOf(call.last)],
			]);
			// Only Python has a step where a `return` goes on after its call.
			const lastLine = extension === "py" ? 4 : 3;
			assert.deepEqual(summaries.slice(1, 5), [
				["fail", [spelling.no], null, 1, [6, 6]],
				["depth", ["2"], "2", 1, [2, lastLine]],
				["depth", ["1"], "1", 2, [2, lastLine]],
				["depth", ["0"], "0", 3, [2, 3]],
			]);
			const results = summaries.slice(5).map((summary) => summary.slice(0, 4));
			assert.deepEqual(results, [
				["add_m", ["2"], "4", 1],
				["is_odd", spelling.isOddArgs, spelling.false, 1],
			]);
			const { first, last, depth, result } = calls[0];
			assert.deepEqual([first, last, depth, result], [1, steps.length, 0, "4"]);
		});

		test("says how each condition came out", async () => {
			const { steps } = await walkOf(HELPERS);
			const decided = steps.filter((step) => "condition" in step);
			assert.deepEqual(
				decided.map(({ line, condition }) => `${line} ${condition}`),
				["2 false", "2 false", "2 true", "16 true"],
			);
		});

		test("gives no result to a call that was cut", async () => {
			const { calls, steps } = await walkOf(ENDLESS);
			const ends = calls.map(({ result, last }) => [result, last]);
			assert.deepEqual(ends, [
				[null, steps.length],
				[null, steps.length],
			]);
			const turns = steps.filter(({ line }) => line === 2).slice(0, 3);
			const conditions = turns.map(({ condition }) => condition);
			assert.deepEqual(conditions, [true, true, true]);
		});

		test("sees reads through rows, and keeps a queue in order", async () => {
			const { steps } = await walkOf(ROWS_AND_QUEUE, "ABC/DEF");
			const stepOn = (number) => steps.find(({ line }) => line === number);
			const reads = [5, 2, 8].map((line) => stepOn(line).reads.join(" "));
			assert.deepEqual(reads, ["0,2", "1,1", "0,0 0,1 0,2"]);
			assert.equal(stepOn(6).vars.queue, "cells [0, 2] [0, 0]");
		});
	});
}

const BOARDS = { friends4: "CCBDE/AAADE/AAABF/CCBBF", sacheon: "DBA/C*A/CDB" };

/** Each as `{ name, puzzle, extension, source }`. */
function allPrograms() {
	const programs = [];
	for (const [name, { source, verdict }] of Object.entries(SAMPLES)) {
		if (verdict === "unjudged") continue;
		const [puzzle] = name.split("-");
		programs.push({ name, puzzle, extension: name.split(".")[1], source });
	}
	for (const [name, source] of Object.entries(AWKWARD)) {
		const [extension] = name.split(":");
		programs.push({ name, puzzle: "friends4", extension, source });
	}
	for (const [extension, holders] of Object.entries(HOLDERS)) {
		for (const [name, source] of holders) {
			programs.push({ name, puzzle: "friends4", extension, source });
		}
	}
	return programs.filter(({ extension }) => extension in SPELLINGS);
}

for (const program of sweep(allPrograms(), every(12))) {
	const { name, puzzle, extension, source } = program;
	const title = `the instrumented .${extension} copy returns what the program does: ${name}`;
	test(title, NEEDS[extension], async () => {
		const walked = await walk(puzzle, extension, source, BOARDS[puzzle]);
		const { answer, calls, steps } = walked;
		const lines = source.split("\n");
		assert.ok(steps.every(({ line }) => lines[line - 1].trim() !== ""));
		if (walked.is_cut) return;
		// The answer comes from the code as written, and the call from its copy.
		const { result } = calls.findLast(({ depth }) => depth === 0);
		const unquoted = result?.replace(/^['"]|['"]$/g, "") ?? null;
		assert.equal(unquoted, answer === null ? null : String(answer));
	});
}
