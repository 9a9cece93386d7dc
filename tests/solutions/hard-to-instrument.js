// Right Friends4 programs in Java and C++ that hold their boards in different
// ways, and are hard to put marks into.

export const HARD_TO_INSTRUMENT = {
	"indexes with side effects, lone statements and a dangling else": [
		"java",
		`import java.util.*;
class Solution {
  private char grid[][];
  public int solution(int m, int n, String[] board) {
    grid = new char[m][n];
    for (int r = 0; r < m; r++) for (int c = 0; c < n; ) grid[r][c] = board[r].charAt(c++);
    int total = 0, gone;
    rounds:
    do {
      boolean[][] marked = new boolean[m][n];
      gone = 0;
      for (int r = 0; r < m - 1; r++)
        for (int c = 0, y = r; c < n - 1; y = r)
          if (grid[y][c] != '.')
            if (grid[y][c] == grid[y++][++c] && grid[y][c] == grid[r][c] && grid[y][c - 1] == grid[r][c])
              marked[r][c] = marked[y][c] = marked[r][c - 1] = marked[y][c - 1] = true;
            else continue;
          else c++;
      for (int r = 0; r < m; r++) for (int c = 0; c < n; c++) switch (marked[r][c] ? 1 : 0) {
        case 1: gone++; grid[r][c] = '.'; break;
        default: break;
      }
      if (gone == 0) break rounds;
      for (int c = 0; c < n; c++) fall(c, m);
      total += gone;
    } while (true);
    return total;
  }
  boolean isEmpty(int r, int c) { if (grid[r][c] == '.') return true; else return false; }
  void fall(int c, int m) {
    int to = m - 1, from = m - 1;
    try {
      while (from >= 0) if (isEmpty(from, c)) from--; else grid[to--][c] = grid[from--][c];
    } finally {
      while (to >= 0) grid[to--][c] = '.';
    }
  }
}`,
	],
	"stacks of records in a field, with lambdas and constructors": [
		"java",
		`package a.b;
import java.util.*;
class Block { final char letter; boolean isMarked; Block(char letter) { super(); this.letter = letter; } }
public class Solution {
  List<List<Block>> stacks = new ArrayList<>();
  @SuppressWarnings("unused")
  public int solution(int m, int n, String[] board) {
    for (int c = 0; c < n; c++) {
      stacks.add(new ArrayList<>());
      for (int r = m - 1; r >= 0; r--) stacks.get(c).add(new Block(board[r].charAt(c)));
    }
    int[] total = {0};
    for (int before = -1; before < total[0]; ) {
      before = total[0];
      for (int c = 0; c + 1 < n; c++) for (int r = 0; r + 1 < Math.min(stacks.get(c).size(), stacks.get(c + 1).size()); r++) {
        var four = List.of(stacks.get(c).get(r), stacks.get(c).get(r + 1), stacks.get(c + 1).get(r), stacks.get(c + 1).get(r + 1));
        if (four.stream().allMatch(block -> block.letter == four.get(0).letter)) four.forEach(block -> block.isMarked = true);
      }
      stacks.forEach(stack -> {
        for (int at = stack.size(); at-- > 0; ) if (stack.get(at).isMarked) { stack.remove(at); total[0]++; }
      });
    }
    return total[0];
  }
}`,
	],
	"macros, a padded array of variable size, and indexes with side effects": [
		"cpp",
		`#include <string>
#include <vector>
#define rep(i, n) for (int i = 1; i <= (n); i++)
using namespace std;
int solution(int m, int n, vector<string> board) {
  char g[m + 2][n + 2], gone[m + 2][n + 2];
  for (int r = 0; r < m + 2; r++) for (int c = 0; c < n + 2; ) g[r][c++] = '#';
  rep(r, m) rep(c, n) g[r][c] = board[r - 1][c - 1];
  int total = 0, count;
  do {
    count = 0;
    rep(r, m) rep(c, n) gone[r][c] = 0;
    rep(r, m) rep(c, n) if (g[r][c] == '.') continue;
    else if (g[r][c] == g[r + 1][c] && g[r][c] == g[r][c + 1] && g[r][c] == g[r + 1][c + 1])
      gone[r][c] = gone[r + 1][c] = gone[r][c + 1] = gone[r + 1][c + 1] = 1;
    rep(r, m) rep(c, n) { if (gone[r][c]) g[r][c] = '.', count++; }
    rep(c, n) {
      int to = m;
      for (int from = m; from > 0; ) if (g[from][c] == '.') from--; else g[to--][c] = g[from--][c];
      while (to) g[to--][c] = '.';
    }
    total += count;
  } while (count);
  return total;
}`,
	],
	"a copy that is passed by value, and a declaration in a loop's condition": [
		"cpp",
		`#include <string>
#include <vector>
using namespace std;
vector<string> fall(vector<string> b) {
  for (size_t pass = 0; pass < b.size(); pass++) for (int r = b.size() - 1; r > 0; r--) for (size_t c = 0; c < b[0].size(); c++)
    if (b[r][c] == '.') swap(b[r][c], b[r - 1][c]);
  return b;
}
int play(int m, int n, vector<string>& board) {
  vector<string> next = board;
  int count = 0;
  for (int r = 0; r + 1 < m; r++) for (int c = 0; c + 1 < n; c++)
    if (board[r][c] != '.' && board[r][c] == board[r + 1][c] && board[r][c] == board[r][c + 1] && board[r][c] == board[r + 1][c + 1])
      for (int y : {r, r + 1}) for (int x : {c, c + 1}) count += next[y][x] != '.', next[y][x] = '.';
  board = fall(next);
  return count;
}
int solution(int m, int n, vector<string> board) {
  int total = 0;
  while (int count = play(m, n, board)) total += count;
  return total;
}`,
	],
	"a global named map that is passed as a pointer, with a lambda and ::": [
		"cpp",
		`#include <string>
#include <vector>
using namespace std;
int m, n, map[31][31];
struct Cell { int r, c; Cell(int r, int c) : r{r}, c(c) {} };
void fall(int grid[][31], int c) {
  for (int pass = 0; pass < m; pass++)
    for (int r = m - 1; r > 0; r--) if (!grid[r][c]) swap(grid[r][c], grid[r - 1][c]);
}
int solution(int m, int n, vector<string> board) {
  ::m = m; ::n = n;
  for (int r = 0; r < m; r++) for (int c = 0; c < n; c++) map[r][c] = board[r][c];
  int total = 0;
  auto erase = [&](Cell at) -> void { if (map[at.r][at.c]) total++; map[at.r][at.c] = 0; };
  while (true) {
    vector<Cell> corners;
    for (int r = 0; r + 1 < m; r++) for (int c = 0; c + 1 < n; c++)
      if (map[r][c] && map[r][c] == map[r + 1][c] && map[r][c] == map[r][c + 1] && map[r][c] == map[r + 1][c + 1])
        corners.push_back({r, c});
    if (corners.empty()) return total;
    for (auto [r, c] : corners) for (int at : {0, 1, 2, 3}) erase({r + at / 2, c + at % 2});
    for (int c = 0; c < n; c++) fall(map, c);
  }
}`,
	],
};
