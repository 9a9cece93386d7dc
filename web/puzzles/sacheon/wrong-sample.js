function clear(g, t, r1, c1, r2, c2) {
  for (let r = Math.min(r1, r2); r <= Math.max(r1, r2); r++)
    for (let c = Math.min(c1, c2); c <= Math.max(c1, c2); c++)
      if (g[r][c] !== "." && g[r][c] !== t) return false;
  return true;
}

function solution(m, n, board) {
  const g = board.map((row) => [...row]);
  const places = {};
  for (let r = 0; r < m; r++)
    for (let c = 0; c < n; c++)
      if (/[A-Z]/.test(g[r][c]))
        places[g[r][c]] = [...(places[g[r][c]] ?? []), r, c];
  let answer = "";
  while (Object.keys(places).length > 0) {
    const tile = Object.keys(places).find((t) => {
      const [r1, c1, r2, c2] = places[t];
      return (
        (clear(g, t, r1, c1, r1, c2) && clear(g, t, r1, c2, r2, c2)) ||
        (clear(g, t, r1, c1, r2, c1) && clear(g, t, r2, c1, r2, c2))
      );
    });
    if (!tile) return "IMPOSSIBLE";
    const [r1, c1, r2, c2] = places[tile];
    g[r1][c1] = g[r2][c2] = ".";
    delete places[tile];
    answer += tile;
  }
  return answer;
}
