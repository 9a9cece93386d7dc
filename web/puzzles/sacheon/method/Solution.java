import java.util.*;

class Solution {
  boolean clear(char[][] g, char t, int r1, int c1, int r2, int c2) {
    for (int r = Math.min(r1, r2); r <= Math.max(r1, r2); r++)
      for (int c = Math.min(c1, c2); c <= Math.max(c1, c2); c++)
        if (g[r][c] != '.' && g[r][c] != t)
          return false;
    return true;
  }

  boolean joined(char[][] g, char t, int r1, int c1, int r2, int c2) {
    if (clear(g, t, r1, c1, r1, c2) && clear(g, t, r1, c2, r2, c2))
      return true;
    return clear(g, t, r1, c1, r2, c1) && clear(g, t, r2, c1, r2, c2);
  }

  char first(char[][] g, TreeMap<Character, List<Integer>> places) {
    for (char t : places.keySet()) {
      List<Integer> p = places.get(t);
      if (joined(g, t, p.get(0), p.get(1), p.get(2), p.get(3)))
        return t;
    }
    return '?';
  }

  public String solution(int m, int n, String[] board) {
    char[][] g = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
    TreeMap<Character, List<Integer>> places = new TreeMap<>();
    for (int r = 0; r < m; r++)
      for (int c = 0; c < n; c++)
        if (Character.isLetter(g[r][c]))
          places.computeIfAbsent(g[r][c], k -> new ArrayList<>()).addAll(List.of(r, c));
    String answer = "";
    while (!places.isEmpty()) {
      char t = first(g, places);
      if (t == '?')
        return "IMPOSSIBLE";
      List<Integer> p = places.get(t);
      g[p.get(0)][p.get(1)] = g[p.get(2)][p.get(3)] = '.';
      places.remove(t);
      answer += t;
    }
    return answer;
  }
}
