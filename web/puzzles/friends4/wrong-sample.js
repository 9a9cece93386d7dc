function solution(m, n, board) {
  const g = board.map((row) => [...row]);
  let answer = 0;
  while (true) {
    let count = 0;
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        const t = g[r][c];
        if (t === "." || t !== g[r][c+1]) continue;
        if (t !== g[r+1][c] || t !== g[r+1][c+1]) continue;
        g[r][c] = g[r][c+1] = ".";
        g[r+1][c] = g[r+1][c+1] = ".";
        count += 4;
      }
    }
    if (count === 0) return answer;
    answer += count;
    for (let c = 0; c < n; c++) {
      const left = g.map((row) => row[c]).filter((t) => t !== ".");
      for (let r = m - 1; r >= 0; r--) g[r][c] = left.pop() ?? ".";
    }
  }
}
