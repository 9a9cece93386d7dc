function clear(g, t, r1, c1, r2, c2) {
  for (let r = Math.min(r1, r2); r <= Math.max(r1, r2); r++)
    for (let c = Math.min(c1, c2); c <= Math.max(c1, c2); c++)
      if (g[r][c] !== "." && g[r][c] !== t)
        return false;
  return true;
}

function joined(g, t, r1, c1, r2, c2) {
  if (clear(g, t, r1, c1, r1, c2) && clear(g, t, r1, c2, r2, c2))
    return true;
  return clear(g, t, r1, c1, r2, c1) && clear(g, t, r2, c1, r2, c2);
}

function first(g, places) {
  for (const t of [...places.keys()].sort()) {
    const p = places.get(t);
    if (joined(g, t, p[0], p[1], p[2], p[3]))
      return t;
  }
  return "?";
}

function solution(m, n, board) {
  const g = board.map((row) => [...row]);
  const places = new Map();
  for (let r = 0; r < m; r++)
    for (let c = 0; c < n; c++)
      if (/[A-Z]/.test(g[r][c]))
        places.set(g[r][c], [...(places.get(g[r][c]) ?? []), r, c]);
  let answer = "";
  while (places.size > 0) {
    const t = first(g, places);
    if (t === "?")
      return "IMPOSSIBLE";
    const p = places.get(t);
    g[p[0]][p[1]] = g[p[2]][p[3]] = ".";
    places.delete(t);
    answer += t;
  }
  return answer;
}
