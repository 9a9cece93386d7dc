// Right programs that keep their state in other ways than one board. Each ends
// in `return done(ANSWER)`.

const SCAN = `const hit = new Map();
    for (let r = 0; r < m - 1; r++) for (let c = 0; c < n - 1; c++) {
      const square = [[r, c], [r + 1, c], [r, c + 1], [r + 1, c + 1]];
      if (at(r, c) && square.every((cell) => at(...cell) === at(r, c))) for (const cell of square) hit.set(String(cell), cell);
    }
    if (!hit.size) return done(total);
    total += hit.size;`;

/**
 * `build` defines `at`, which gives a block or nothing. `play` removes the
 * cells of `hit`, and lets the rest fall.
 */
const friends4 = (build, play, first = "") => `function solution(m, n, board) {
  const g = board.map((row) => [...row]);
  ${build}
  for (let total = 0; ; ) {
    ${first}
    ${SCAN}
    ${play}
  }
}`;

const fall = (isGone, empty) => `for (let c = 0; c < n; c++) {
      const kept = g.map((row) => row[c]).filter((v, r) => !(${isGone}));
      for (let r = m - 1; r >= 0; r--) g[r][c] = kept.pop() ?? ${empty};
    }`;
const LETTER = "const at = (r, c) => /^[A-Z]$/.test(g[r][c]) && g[r][c];";
/**
 * The row that a block started in, counting only those that `isGone` leaves.
 */
const source = (
	isGone,
) => `const from = (r, c) => [...g.keys()].filter((y) => !(${isGone})).at(r - m);
  const at = (r, c) => g[from(r, c)]?.[c];`;

const FRIENDS4 = {
	"a table of flags beside the letters": friends4(
		"const gone = g.map((row) => row.map(() => false)), at = (r, c) => !gone[r][c] && g[r][c];",
		`for (const [r, c] of hit.values()) gone[r][c] = true;
    for (let c = 0; c < n; c++) for (let r = m - 1; r > 0; r--) for (let k = r - 1; k >= 0 && gone[r][c]; k--)
      if (!gone[k][c]) [g[r][c], gone[r][c], gone[k][c]] = [g[k][c], false, true];`,
	),
	"the height of each column": friends4(
		"const tops = Array(n).fill(0), at = (r, c) => r >= tops[c] && g[r][c];",
		`for (let c = 0; c < n; c++) {
      let to = m;
      for (let r = m - 1; r >= tops[c]; r--) if (!hit.has(String([r, c]))) g[--to][c] = g[r][c];
      tops[c] = to;
    }`,
	),
	"a set of removed cells": friends4(
		`const gone = new Set(); ${source("gone.has(String([y, c]))")}`,
		"for (const key of [...hit.values()].map(([r, c]) => String([from(r, c), c]))) gone.add(key);",
	),
	"holes that never close": friends4(
		source("!g[y][c]"),
		"for (const [r, c] of [...hit.values()].map(([r, c]) => [from(r, c), c])) g[r][c] = 0;",
	),
	"a fall at the start of the next turn": friends4(
		LETTER,
		"for (const [r, c] of hit.values()) g[r][c] = 0;",
		fall("!v", 0),
	),
	"a copy of the board before each round": friends4(
		`const earlier = []; let old; ${LETTER}`,
		`earlier.push(old = structuredClone(g)); ${fall("hit.has(String([r, c]))", '" "')}`,
	),
	"marks on a scratch copy": friends4(
		LETTER,
		`const marked = structuredClone(g);
    for (const [r, c] of hit.values()) marked[r][c] = "#";
    ${fall('marked[r][c] === "#"', '"."')}`,
	),
	"marks in lower case, which stay": friends4(
		LETTER,
		`for (const [r, c] of hit.values()) g[r][c] = g[r][c].toLowerCase();
    for (let c = 0; c < n; c++)
      g.map((row) => row[c]).sort((a, b) => (a < "a") - (b < "a")).forEach((v, r) => { g[r][c] = v; });`,
	),
	"marks that are the round's number": friends4(
		`let round = 0; ${LETTER}`,
		`round++; for (const [r, c] of hit.values()) g[r][c] = round; ${fall('typeof v === "number"', "round")}`,
	),
};

const sacheon = (isOpen, remove) => `function solution(m, n, board) {
  const g = board.map((row) => [...row]), places = {};
  g.forEach((row, r) => row.forEach((v, c) => { if (v >= "A") (places[v] ??= []).push(r, c); }));
  const left = Object.keys(places).sort();
  let order = "";
  function isClear(tile, a, b, y, x) {
    for (let r = Math.min(a, y); r <= Math.max(a, y); r++) for (let c = Math.min(b, x); c <= Math.max(b, x); c++)
      if (g[r][c] !== "." && g[r][c] !== tile && !(${isOpen})) return false;
    return true;
  }
  while (left.length) {
    const at = left.findIndex((tile) => {
      const [a, b, y, x] = places[tile];
      return [[a, x], [y, b]].some((bend) => isClear(tile, a, b, ...bend) && isClear(tile, ...bend, y, x));
    });
    if (at < 0) return done("IMPOSSIBLE");
    const [tile] = left.splice(at, 1), [a, b, y, x] = places[tile];
    order += tile;
    ${remove}
  }
  return done(order);
}`;

const SACHEON = {
	"the letters that have gone": sacheon("order.includes(g[r][c])", ""),
	"the last pair left standing": sacheon(
		"false",
		'if (left.length) g[a][b] = g[y][x] = ".";',
	),
	"one tile of each pair left standing": sacheon(
		"order.includes(g[r][c])",
		'g[a][b] = ".";',
	),
	"marks in lower case": sacheon(
		'g[r][c] >= "a"',
		"g[a][b] = g[y][x] = tile.toLowerCase();",
	),
	"the board itself": sacheon("false", 'g[a][b] = g[y][x] = ".";'),
};

export const KEEPERS = { friends4: FRIENDS4, sacheon: SACHEON };
