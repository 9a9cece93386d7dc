// One Friends4 program, with its board held in many ways. Each gives how the
// board is built, read and written.

const PYTHON = {
	rows: ["g = [list(row) for row in board]", "g[r][c]", "g[r][c] = v", "'-'"],
	"rows, with None": [
		"g = [list(row) for row in board]",
		"g[r][c]",
		"g[r][c] = v",
		"None",
	],
	"rows, with a letter": [
		"g = [list(row) for row in board]",
		"g[r][c]",
		"g[r][c] = v",
		"'x'",
	],
	strings: [
		"g = board",
		"g[r][c]",
		"g[r] = g[r][:c] + v + g[r][c + 1:]",
		"' '",
	],
	transposed: [
		"g = [list(col) for col in zip(*board)]",
		"g[c][r]",
		"g[c][r] = v",
		"0",
	],
	flipped: [
		"g = [list(row) for row in board[::-1]]",
		"g[m - 1 - r][c]",
		"g[m - 1 - r][c] = v",
		"''",
	],
	mirrored: [
		"g = [list(row[::-1]) for row in board]",
		"g[r][n - 1 - c]",
		"g[r][n - 1 - c] = v",
		"-1",
	],
	turned: [
		"g = [list(col) for col in zip(*board[::-1])]",
		"g[c][m - 1 - r]",
		"g[c][m - 1 - r] = v",
		"'#'",
	],
	padded: [
		"g = [['#'] * (n + 2)] + [['#', *row, '#'] for row in board] + [['#'] * (n + 2)]",
		"g[r + 1][c + 1]",
		"g[r + 1][c + 1] = v",
		"0",
	],
	"in a larger table": [
		"g = [[board[r][c] if r < m and c < n else 0 for c in range(31)] for r in range(31)]",
		"g[r][c]",
		"g[r][c] = v",
		"0",
	],
	flat: ["g = list(''.join(board))", "g[r * n + c]", "g[r * n + c] = v", "'.'"],
	numbers: [
		"g = [[ord(x) for x in row] for row in board]",
		"g[r][c]",
		"g[r][c] = v",
		"0",
	],
	dictionary: [
		"g = {(r, c): board[r][c] for r in range(m) for c in range(n)}",
		"g[r, c]",
		"g[r, c] = v",
		"None",
	],
	records: [
		"g = [[[x, False] for x in row] for row in board]",
		"g[r][c][0]",
		"g[r][c][0] = v",
		"''",
	],
	member: [
		"g = Game(); g.cells = [list(row) for row in board]",
		"g.cells[r][c]",
		"g.cells[r][c] = v",
		"0",
	],
	global: [
		"global g; g = [list(row) for row in board]",
		"g[r][c]",
		"g[r][c] = v",
		"0",
	],
};

const JAVASCRIPT = {
	rows: [
		"const g = board.map((row) => [...row])",
		"g[r][c]",
		"g[r][c] = v",
		"'-'",
	],
	"rows, with null": [
		"const g = board.map((row) => [...row])",
		"g[r][c]",
		"g[r][c] = v",
		"null",
	],
	"rows, with undefined": [
		"var g = board.map((row) => [...row])",
		"g[r][c]",
		"g[r][c] = v",
		"undefined",
	],
	strings: [
		"const g = board",
		"g[r][c]",
		"g[r] = g[r].slice(0, c) + v + g[r].slice(c + 1)",
		"' '",
	],
	transposed: [
		"const g = [...board[0]].map((_, c) => board.map((row) => row[c]))",
		"g[c][r]",
		"g[c][r] = v",
		"0",
	],
	flipped: [
		"const g = board.map((row) => [...row]).reverse()",
		"g[m - 1 - r][c]",
		"g[m - 1 - r][c] = v",
		"''",
	],
	padded: [
		"const g = ['#'.repeat(n), ...board, '#'.repeat(n)].map((row) => [0, ...row, 0])",
		"g[r + 1][c + 1]",
		"g[r + 1][c + 1] = v",
		"0",
	],
	flat: [
		"const g = [...board.join('')]",
		"g[r * n + c]",
		"g[r * n + c] = v",
		"'.'",
	],
	bytes: [
		"const g = board.map((row) => Uint8Array.from(row, (x) => x.charCodeAt(0)))",
		"g[r][c]",
		"g[r][c] = v",
		"0",
	],
	records: [
		"const g = board.map((row) => [...row].map((x) => ({ x })))",
		"g[r][c].x",
		"g[r][c].x = v",
		"''",
	],
	member: [
		"const g = { cells: board.map((row) => [...row]) }",
		"g.cells[r][c]",
		"g.cells[r][c] = v",
		"0",
	],
	"implicit global": [
		"g = board.map((row) => [...row])",
		"g[r][c]",
		"g[r][c] = v",
		"0",
	],
};

/**
 * Its fall is one pass of swaps, so a block sinks by one cell at most. Line 5
 * writes to the board.
 */
const python = ([build, get, set, empty]) => `class Game: pass
def solution(m, n, board):
    ${build}
    def put(r, c, v):
        ${set}
    at = lambda r, c: ${get}
    total = 0
    while True:
        marks = set()
        for r in range(m - 1):
            for c in range(n - 1):
                if at(r, c) != ${empty} and at(r, c) == at(r + 1, c) == at(r, c + 1) == at(r + 1, c + 1):
                    marks |= {(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)}
        if not marks:
            return total
        total += len(marks)
        for r, c in sorted(marks):
            put(r, c, ${empty})
        for c in range(n):
            for r in range(m - 1, 0, -1):
                if at(r, c) == ${empty}:
                    put(r, c, at(r - 1, c))
                    put(r - 1, c, ${empty})
`;

const javascript = ([
	build,
	get,
	set,
	empty,
]) => `function solution(m, n, board) {
  ${build}
  const at = (r, c) => ${get}
  function put(r, c, v) {
    ${set}
  }
  let total = 0
  for (;;) {
    const marks = new Map()
    for (let r = 0; r < m - 1; r++)
      for (let c = 0; c < n - 1; c++) {
        const square = [[r, c], [r + 1, c], [r, c + 1], [r + 1, c + 1]]
        if (at(r, c) !== ${empty} && square.every((cell) => at(...cell) === at(r, c)))
          for (const cell of square) marks.set(String(cell), cell)
      }
    if (!marks.size) return total
    total += marks.size
    for (const cell of marks.values()) put(...cell, ${empty})
    for (let c = 0; c < n; c++)
      for (let r = m - 1; r > 0; r--)
        if (at(r, c) === ${empty}) {
          put(r, c, at(r - 1, c))
          put(r - 1, c, ${empty})
        }
  }
}`;

const sources = (ways, write) =>
	Object.entries(ways).map(([name, way]) => [name, write(way)]);
export const HOLDERS = {
	py: sources(PYTHON, python),
	js: sources(JAVASCRIPT, javascript),
};

/** The rounds of those programs, worked out apart from them. */
export function sinkingRounds(board) {
	const grid = board.map((row) => [...row]);
	const rounds = [];
	for (;;) {
		const squares = grid.flatMap((row, r) =>
			row.map((_, c) => [
				[r, c],
				[r + 1, c],
				[r, c + 1],
				[r + 1, c + 1],
			]),
		);
		const found = squares.filter((cells) =>
			/^([A-Z])\1{3}$/.test(cells.map(([r, c]) => grid[r]?.[c]).join("")),
		);
		if (found.length === 0) return rounds;
		for (const [r, c] of found.flat()) grid[r][c] = ".";
		for (let r = grid.length - 1; r > 0; r--)
			for (const c of grid[r].keys())
				if (grid[r][c] === ".")
					[grid[r][c], grid[r - 1][c]] = [grid[r - 1][c], "."];
		rounds.push(grid.map((row) => row.join("")));
	}
}

/**
 * Programs whose board changes its shape or its owner. Each plays rightly, and
 * counts one too many after round 2.
 */
export const RESHAPERS = {
	py: {
		"stacks from the bottom": `def solution(m, n, board):
    cols = [[row[c] for row in board[::-1]] for c in range(n)]
    total = rounds = 0
    while True:
        marks = {(x + a, y + b) for x in range(n - 1) for y in range(min(len(cols[x]), len(cols[x + 1])) - 1)
                 if len({*cols[x][y:y + 2], *cols[x + 1][y:y + 2]}) == 1 for a in (0, 1) for b in (0, 1)}
        if not marks:
            return total + (rounds > 1)
        total, rounds = total + len(marks), rounds + 1
        for x, y in sorted(marks, reverse=True):
            del cols[x][y]
`,
		"stacks from the top, in deques": `from collections import deque
def solution(m, n, board):
    cols = {c: deque(row[c] for row in board) for c in range(n)}
    total = rounds = 0
    while True:
        marks = {(x + a, y + b) for x in range(n - 1) for y in range(m - 1) for a in (0, 1) for b in (0, 1)
                 if 0 != cols[x][y] == cols[x][y + 1] == cols[x + 1][y] == cols[x + 1][y + 1]}
        if not marks:
            return total + (rounds > 1)
        total, rounds = total + len(marks), rounds + 1
        for x, y in sorted(marks):
            del cols[x][y]
            cols[x].appendleft(0)
`,
		"turned for the fall, by recursion": `def solution(m, n, board, rounds=0):
    marks = {(r + a, c + b) for r in range(m - 1) for c in range(n - 1) for a in (0, 1) for b in (0, 1)
             if '_' != board[r][c] == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]}
    if not marks:
        return int(rounds > 1)
    board = [['_' if (r, c) in marks else board[r][c] for c in range(n)] for r in range(m)]
    board = [''.join(col) for col in zip(*board)]
    for c in range(n):
        board[c] = board[c].replace('_', '').rjust(m, '_')
    board = list(zip(*board))
    return len(marks) + solution(m, n, board, rounds + 1)
`,
		"a new board from a helper": `import copy
def erased(board, m, n):
    result = copy.deepcopy(board)
    for r in range(m - 1):
        for c in range(n - 1):
            if board[r][c] == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]:
                result[r][c] = result[r][c + 1] = result[r + 1][c] = result[r + 1][c + 1] = ''
    return result
def fallen(holes):
    return [list(row) for row in zip(*[sorted(col, key=bool) for col in zip(*holes)])]
def solution(m, n, board):
    board = [list(row) for row in board]
    rounds = 0
    while True:
        holes = erased(board, m, n)
        if holes == board:
            return sum(row.count('') for row in board) + (rounds > 1)
        board = fallen(holes)
        rounds += 1
`,
	},
	js: {
		"stacks from the bottom, in a class": `class Game {
  constructor(board) {
    this.cols = [...board[0]].map((_, c) => board.map((row) => row[c]).reverse());
  }
  round() {
    const { cols } = this;
    const marks = new Set();
    cols.forEach((col, x) => col.forEach((tile, y) => {
      if ([col[y + 1], cols[x + 1]?.[y], cols[x + 1]?.[y + 1]].every((other) => other === tile))
        for (const a of [0, 1]) for (const b of [0, 1]) marks.add([x + a, y + b].join());
    }));
    this.cols = cols.map((col, x) => col.filter((_, y) => !marks.has([x, y].join())));
    return marks.size;
  }
}
const solution = (m, n, board) => {
  "use strict";
  const game = new Game(board);
  let [total, rounds, gone] = [0, -1, 0];
  do total += gone = game.round(), rounds++; while (gone);
  return total + (rounds > 1);
};`,
		"stacks from the top, at the top level": `let cols;
function solution(m, n, board) {
  cols = [...board[0]].map((_, c) => board.map((row) => row[c]));
  let total = 0;
  outer: for (let rounds = 0; ; rounds++) {
    const marks = cols.map(() => new Set());
    for (let x = 0; x < n - 1; x++) for (let y = 0; y < m - 1; y++) {
      switch (cols[x][y]) {
        case 0: continue;
        case cols[x][y + 1]:
          if (cols[x][y] !== cols[x + 1][y]) break;
          else if (cols[x][y] === cols[x + 1][y + 1]) for (const a of [0, 1]) marks[x + a].add(y).add(y + 1);
      }
    }
    if (marks.every((set) => !set.size)) return total + (rounds > 1);
    for (let x = 0; ; x++) {
      if (x === n) continue outer;
      cols[x] = cols[x].filter((_, y) => !marks[x].has(y));
      while (cols[x].length < m) cols[x].unshift(0), total++;
    }
  }
}`,
	},
};
