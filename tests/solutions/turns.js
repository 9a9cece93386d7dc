// Friends4 programs that are put together from parts: how the board is held,
// the shape of the loop, and the fall.

/** How the board is built, and the cell at row `r` and column `c`. */
const HOLDINGS = {
	rows: {
		py: "[list(row) for row in board]",
		js: "board.map((row) => [...row])",
		cell: (r, c) => `g[${r}][${c}]`,
	},
	columns: {
		py: "[list(col) for col in zip(*board)]",
		js: "[...board[0]].map((_, c) => board.map((row) => row[c]))",
		cell: (r, c) => `g[${c}][${r}]`,
	},
};

/**
 * The lines of each shape of loop. `SCAN`, `ERASE` and `FALL` stand for the
 * parts of a round.
 */
const LOOPS = {
	py: {
		"a flag that is never set": [
			"again = True",
			"while again:",
			"  again = False",
			"  SCAN",
			"  ERASE",
			"  FALL",
		],
		"no loop": ["SCAN", "ERASE", "FALL"],
		"a break after the fall": [
			"while True:",
			"  SCAN",
			"  if not hit: break",
			"  ERASE",
			"  FALL",
			"  break",
		],
		"a test after the scan": [
			"while True:",
			"  SCAN",
			"  if not hit: break",
			"  ERASE",
			"  FALL",
		],
		"a test at the top": [
			"again = True",
			"while again:",
			"  SCAN",
			"  again = bool(hit)",
			"  ERASE",
			"  FALL",
		],
	},
	js: {
		"a flag that is never set": [
			"for (let again = true; again; ) {",
			"again = false;",
			"SCAN",
			"ERASE",
			"FALL",
			"}",
		],
		"no loop": ["SCAN", "ERASE", "FALL"],
		"a break after the fall": [
			"for (;;) {",
			"SCAN",
			"if (!hit.size) break;",
			"ERASE",
			"FALL",
			"break;",
			"}",
		],
		"a test after the scan": [
			"for (;;) {",
			"SCAN",
			"if (!hit.size) break;",
			"ERASE",
			"FALL",
			"}",
		],
		"a test at the top": [
			"do {",
			"SCAN",
			"ERASE",
			"FALL",
			"} while (hit.size);",
		],
	},
};

export const ONE_TURN_LOOPS = [
	"a flag that is never set",
	"no loop",
	"a break after the fall",
];

/** The lines of each part of a round, in Python. */
const pythonParts = (at) => ({
	SCAN: [
		"hit = set()",
		"for r in range(m - 1):",
		"  for c in range(n - 1):",
		`    if '.' != ${at("r", "c")} == ${at("r", "c + 1")} == ${at("r + 1", "c")} == ${at("r + 1", "c + 1")}:`,
		"      hit |= {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}",
		"total += len(hit)",
	],
	ERASE: ["for r, c in sorted(hit):", `  ${at("r", "c")} = '.'`],
	falls: {
		right: [
			"for c in sorted({c for _, c in hit}):",
			"  for r in list(range(m - 1)) * m:",
			`    if ${at("r + 1", "c")} == '.':`,
			`      ${at("r + 1", "c")}, ${at("r", "c")} = ${at("r", "c")}, '.'`,
		],
		"one pass": [
			"for c in range(n):",
			"  for r in range(m - 1):",
			`    if ${at("r + 1", "c")} == '.':`,
			`      ${at("r + 1", "c")}, ${at("r", "c")} = ${at("r", "c")}, '.'`,
		],
	},
});

/** The same in JavaScript. */
const javascriptParts = (at) => ({
	SCAN: [
		"hit = new Set();",
		"for (let r = 0; r < m - 1; r++)",
		"  for (let c = 0; c < n - 1; c++)",
		`    if ([${at("r", "c + 1")}, ${at("r + 1", "c")}, ${at("r + 1", "c + 1")}].every((v) => v !== "." && v === ${at("r", "c")}))`,
		"      for (const k of [0, 1, n, n + 1]) hit.add(r * n + c + k);",
		"total += hit.size;",
	],
	ERASE: [
		"for (const k of hit)",
		`  ${at("Math.floor(k / n)", "k % n")} = ".";`,
	],
	falls: {
		right: [
			"for (const c of [...hit].map((k) => k % n))",
			"  for (let r = 0; r < m - 1; r++)",
			`    if (${at("r + 1", "c")} === ".")`,
			`      [${at("r + 1", "c")}, ${at("r", "c")}] = [${at("r", "c")}, "."];`,
		],
		"one pass": [
			"for (let c = 0; c < n; c++)",
			"  for (let r = 0; r < m - 1; r++)",
			`    if (${at("r + 1", "c")} === ".")`,
			`      [${at("r + 1", "c")}, ${at("r", "c")}] = [${at("r", "c")}, "."];`,
		],
	},
});

export const HOLDING_NAMES = Object.keys(HOLDINGS);

/**
 * A program's source. `fall` is "right", or "one pass", which goes down each
 * column once and leaves blocks floating.
 */
export function assembled(extension, { holding, loop, fall }) {
	const { cell, [extension]: built } = HOLDINGS[holding];
	const { falls, ...parts } =
		extension === "py" ? pythonParts(cell) : javascriptParts(cell);
	parts.FALL = falls[fall];
	const body = LOOPS[extension][loop].flatMap((line) => {
		const indent = line.match(/^ */)[0];
		return parts[line.trim()]?.map((partLine) => indent + partLine) ?? [line];
	});
	if (extension === "py") {
		return [
			"def solution(m, n, board):",
			`g = ${built}`,
			"total = 0",
			...body,
			"return total",
		].join("\n  ");
	}
	const lines = [
		`const g = ${built};`,
		"let total = 0, hit;",
		...body,
		"return total;",
	];
	return `function solution(m, n, board) {\n  ${lines.join("\n  ")}\n}`;
}
