function square(g, r, c) {
  const t = g[r][c];
  return t !== "." && t === g[r][c+1] && t === g[r+1][c] && t === g[r+1][c+1];
}

function fall(g, c) {
  const blanks = [];
  for (let r = g.length - 1; r >= 0; r--) {
    if (g[r][c] === ".") {
      blanks.push([r, c]);
    } else if (blanks.length > 0) {
      const low = blanks.shift()[0];
      g[low][c] = g[r][c];
      g[r][c] = ".";
      blanks.push([r, c]);
    }
  }
}

function solution(m, n, board) {
  const g = board.map((row) => [...row]);
  let answer = 0;
  while (true) {
    const marked = g.map(() => Array(n).fill(false));
    for (let r = 0; r < m - 1; r++)
      for (let c = 0; c < n - 1; c++)
        if (square(g, r, c)) {
          marked[r][c] = marked[r][c+1] = true;
          marked[r+1][c] = marked[r+1][c+1] = true;
        }
    let count = 0;
    for (let r = 0; r < m; r++)
      for (let c = 0; c < n; c++)
        if (marked[r][c]) {
          g[r][c] = ".";
          count++;
        }
    if (count === 0)
      return answer;
    answer += count;
    for (let c = 0; c < n; c++)
      fall(g, c);
  }
}
