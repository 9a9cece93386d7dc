import java.util.*;

class Solution {
  boolean square(char[][] g, int r, int c) {
    char t = g[r][c];
    return t != '.' && t == g[r][c+1] && t == g[r+1][c] && t == g[r+1][c+1];
  }

  void fall(char[][] g, int c) {
    Queue<int[]> blanks = new ArrayDeque<>();
    for (int r = g.length - 1; r >= 0; r--) {
      if (g[r][c] == '.') {
        blanks.add(new int[] {r, c});
      } else if (!blanks.isEmpty()) {
        int low = blanks.poll()[0];
        g[low][c] = g[r][c];
        g[r][c] = '.';
        blanks.add(new int[] {r, c});
      }
    }
  }

  public int solution(int m, int n, String[] board) {
    char[][] g = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
    int answer = 0;
    while (true) {
      boolean[][] marked = new boolean[m][n];
      for (int r = 0; r < m - 1; r++)
        for (int c = 0; c < n - 1; c++)
          if (square(g, r, c)) {
            marked[r][c] = marked[r][c+1] = true;
            marked[r+1][c] = marked[r+1][c+1] = true;
          }
      int count = 0;
      for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++)
          if (marked[r][c]) {
            g[r][c] = '.';
            count++;
          }
      if (count == 0)
        return answer;
      answer += count;
      for (int c = 0; c < n; c++)
        fall(g, c);
    }
  }
}
