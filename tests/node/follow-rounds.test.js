// The round that `play` blames must be the one in which the program really goes
// wrong.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { edited, FRIENDS4, SACHEON } from "../solutions/programs.js";
import { roundsOf, trueRounds } from "../solutions/true-rounds.js";
import {
	assembled,
	HOLDING_NAMES,
	ONE_TURN_LOOPS,
} from "../solutions/turns.js";
import { check, NEEDS, walk } from "../support/command.js";
import { every, FULL_ONLY, sweep } from "../support/sweep.js";

/** The right play takes the Bs, and then the As. */
const TWO_ROUNDS = "AA/BB/BB/AA";

for (const extension of ["py", "js"]) {
	describe(`the turns of a loop in .${extension}`, NEEDS[extension], () => {
		const shapes = ONE_TURN_LOOPS.flatMap((loop) =>
			HOLDING_NAMES.map((holding) => ({ loop, holding })),
		);
		for (const { loop, holding } of sweep(shapes, every(3))) {
			test(`one right round is not blamed: ${loop}, in ${holding}`, async () => {
				const { board, play } = await check(
					"friends4",
					extension,
					assembled(extension, { loop, holding, fall: "right" }),
				);
				assert.deepEqual(
					roundsOf(play),
					trueRounds(FRIENDS4, board).slice(0, 1),
				);
				assert.deepEqual([play.differs, play.leaves], [2, null]);
			});
		}

		for (const holding of sweep(HOLDING_NAMES, every(2))) {
			test(`a wrong fall is blamed though it goes on in the last turn, in ${holding}`, async () => {
				const source = assembled(extension, {
					loop: "a test at the top",
					holding,
					fall: "one pass",
				});
				const { board, play } = await check("friends4", extension, source);
				assert.deepEqual(board, ["AAB", "BAA", "ABB", "ABB"]);
				assert.deepEqual(roundsOf(play), [
					["AAB", "B..", "A..", "AAA"],
					["A..", "B..", "AAB", "AAA"],
				]);
				assert.equal(play.differs, 1);
			});
		}

		test("a wrong fall in the only turn is one round", async () => {
			const source = assembled(extension, {
				loop: "no loop",
				holding: "rows",
				fall: "one pass",
			});
			const { round_ends, astray } = await walk(
				"friends4",
				extension,
				source,
				"AA/CC/BB/BB/CC",
			);
			assert.deepEqual([round_ends.length, astray], [1, round_ends[0]]);
		});
	});
}

test("a fall that passes through the right board and then spoils it is blamed in that round", async () => {
	const source = edited(
		assembled("js", { loop: "no loop", holding: "rows", fall: "right" }),
		[
			"return total;",
			"[g[1][0], g[2][0]] = [g[2][0], g[1][0]];\n  return total;",
		],
	);
	const { steps, round_ends, astray } = await walk(
		"friends4",
		"js",
		source,
		TWO_ROUNDS,
	);
	assert.deepEqual([round_ends.length, astray], [1, round_ends[0]]);
	assert.match(source.split("\n")[steps[astray - 1].line - 1], /g\[1\]\[0\]/);
});

test(
	"a helper that also runs in the middle of the only turn starts no round",
	NEEDS.py,
	async () => {
		const helper =
			"def show(g):\n  text = ''\n  for row in g:\n    text += ''.join(row)\n  return text\n";
		const source = edited(
			assembled("py", { loop: "no loop", holding: "rows", fall: "right" }),
			["total = 0", "total = 0\n  show(g)"],
			["g[r][c] = '.'", "g[r][c] = '.'\n    show(g)"],
		);
		const { board, play } = await check("friends4", "py", helper + source);
		assert.deepEqual(
			[roundsOf(play), play.differs],
			[trueRounds(FRIENDS4, board).slice(0, 1), 2],
		);
	},
);

describe("a program that never ends", FULL_ONLY, () => {
	const program = (fall) =>
		assembled("js", { loop: "a test after the scan", holding: "rows", fall });

	test("has the rounds of its endless main loop", async () => {
		const source = edited(program("one pass"), ["if (!hit.size) break;", ""]);
		const { outcome, round_ends, astray } = await walk(
			"friends4",
			"js",
			source,
			"AA/CC/BB/BB/CC",
		);
		assert.deepEqual(
			[outcome, round_ends.length, astray],
			["hung", 2, round_ends[0]],
		);
	});

	test("has one round if it is stuck after its first removal", async () => {
		const source = edited(program("right"), [
			"for (const c of",
			"for (;;);\n  for (const c of",
		]);
		const { outcome, round_ends } = await walk(
			"friends4",
			"js",
			source,
			TWO_ROUNDS,
		);
		assert.deepEqual([outcome, round_ends.length], ["hung", 1]);
	});
});

const ONE_TURN_COMPILED = {
	java: `import java.util.*;
class Solution {
  public int solution(int m, int n, String[] board) {
    char[][] g = new char[m][];
    for (int r = 0; r < m; r++) g[r] = board[r].toCharArray();
    TreeSet<Integer> hit = new TreeSet<>();
    for (int r = 0; r < m - 1; r++)
      for (int c = 0; c < n - 1; c++)
        if (g[r][c] == g[r][c + 1] && g[r][c] == g[r + 1][c] && g[r][c] == g[r + 1][c + 1])
          for (int k : new int[] {0, 1, n, n + 1}) hit.add(r * n + c + k);
    for (int k : hit) for (int r = k / n; r >= 0; r--) g[r][k % n] = r > 0 ? g[r - 1][k % n] : '.';
    return hit.size();
  }
}`,
	cpp: `#include <set>
#include <string>
#include <vector>
int solution(int m, int n, std::vector<std::string> g) {
  std::set<int> hit;
  for (int r = 0; r < m - 1; r++)
    for (int c = 0; c < n - 1; c++)
      if (g[r][c] == g[r][c + 1] && g[r][c] == g[r + 1][c] && g[r][c] == g[r + 1][c + 1])
        for (int k : {0, 1, n, n + 1}) hit.insert(r * n + c + k);
  for (int k : hit) for (int r = k / n; r >= 0; r--) g[r][k % n] = r > 0 ? g[r - 1][k % n] : '.';
  return hit.size();
}`,
};
for (const [extension, source] of sweep(
	Object.entries(ONE_TURN_COMPILED),
	every(2),
)) {
	test(
		`one right round is not blamed in .${extension}`,
		NEEDS[extension],
		async () => {
			const { board, play } = await check("friends4", extension, source);
			assert.deepEqual(
				[roundsOf(play), play.differs],
				[trueRounds(FRIENDS4, board).slice(0, 1), 2],
			);
		},
	);
}

/**
 * It flags blocks in place, and then closes each column over its flags. From
 * `firstRow` 1, it misses a flag in row 0.
 */
const flagging = ({
	flag,
	firstRow,
	extra = "0",
}) => `function solution(m, n, board) {
  const g = board.map((row) => [...row]);
  const isFlag = (v) => v !== " " && !/^[A-Z]$/.test(v);
  const letter = (v) => v.at(-1).toUpperCase();
  for (let total = 0, rounds = 0; ; rounds++) {
    const before = total;
    for (let r = 0; r < m - 1; r++)
      for (let c = 0; c < n - 1; c++) {
        const four = [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
        if (g[r][c] === " " || four.some(([y, x]) => letter(g[y][x]) !== letter(g[r][c]))) continue;
        for (const [y, x] of four) if (!isFlag(g[y][x])) g[y][x] = ${flag}, total++;
      }
    if (total === before) return total + ${extra};
    for (let c = 0; c < n; c++)
      for (let r = ${firstRow}; r < m; r++)
        if (isFlag(g[r][c]))
          for (let y = r; y >= 0; y--) g[y][c] = y > 0 ? g[y - 1][c] : " ";
  }
}`;

for (const flag of ["g[y][x].toLowerCase()", '"#" + g[y][x]']) {
	test(`a round that leaves the flag ${flag} is not called right`, async () => {
		const { verdict, play } = await check(
			"friends4",
			"js",
			flagging({ flag, firstRow: 1 }),
		);
		assert.deepEqual([verdict, play], ["counterexample", null]);
	});

	test(`a board whose flags ${flag} are all cleared is followed`, async () => {
		const source = flagging({
			flag,
			firstRow: 0,
			extra: "Number(rounds === 2)",
		});
		const { board, play } = await check("friends4", "js", source);
		assert.deepEqual(
			[roundsOf(play), play.differs],
			[trueRounds(FRIENDS4, board), null],
		);
	});
}

test("a Sacheon round that leaves a flag in an empty cell is not called right", async () => {
	const flagsAnEmptyCell =
		'for (const row of grid) if (row.includes(".")) row[row.indexOf(".")] = "#";';
	const source = edited(SACHEON, [
		"if (!end) continue;",
		`if (!end) continue; ${flagsAnEmptyCell}`,
	]);
	// A goes, and the flag then shuts the only route of B.
	const { answer, round_ends, astray } = await walk(
		"sacheon",
		"js",
		source,
		"AA*/B.B",
	);
	assert.deepEqual([answer, round_ends, astray], ["IMPOSSIBLE", [], null]);
});

describe("a recording that ends before the program does", () => {
	const SLOW =
		"if (m === 4) for (let wait = 0; wait < 30000; wait++) grid[0][0] = grid[0][0];";
	/** It goes on changing the board, so it is not taken for stuck. */
	const BUSY =
		"if (m === 4) for (let wait = 0; wait < 30000; wait++) grid[3][0] = wait % 2 ? 'A' : 'B';";
	const FALL = "for (let c = 0; c < n; c++) {\n      const kept";
	const MISCOUNT = [
		"return total",
		"return total + Number(total === 8 && m === 4 && n === 2)",
	];
	const CRASH = [
		"return total",
		"return m === 4 && total === 8 ? null.total : total",
	];

	test("has no round if it ends in round 1", async () => {
		const { play, message } = await check(
			"friends4",
			"js",
			edited(FRIENDS4, [FALL, `${SLOW} ${FALL}`], MISCOUNT),
		);
		assert.deepEqual(
			[play.is_cut, play.round_ends, play.differs],
			[true, [], null],
		);
		assert.match(message, /no round could be compared/);
	});

	test("keeps a round that was seen to end", async () => {
		const slowSecondTurn = [
			"total += marked.size;",
			`if (total > 0) { ${SLOW} }\n total += marked.size;`,
		];
		const source = edited(FRIENDS4, slowSecondTurn, MISCOUNT);
		const { round_ends, astray, is_cut } = await walk(
			"friends4",
			"js",
			source,
			TWO_ROUNDS,
		);
		assert.deepEqual([is_cut, round_ends.length, astray], [true, 1, null]);
	});

	test("does not blame the round in progress for a later crash", async () => {
		const source = edited(FRIENDS4, [FALL, `${BUSY} ${FALL}`], CRASH);
		const { outcome, play } = await check("friends4", "js", source);
		assert.deepEqual(
			[outcome, play.is_cut, play.round_ends, play.differs],
			["threw", true, [], null],
		);
	});
});
