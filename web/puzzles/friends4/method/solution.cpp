#include <queue>
#include <string>
#include <vector>
using namespace std;

bool square(vector<string>& g, int r, int c) {
  char t = g[r][c];
  return t != '.' && t == g[r][c+1] && t == g[r+1][c] && t == g[r+1][c+1];
}

void fall(vector<string>& g, int c) {
  queue<pair<int, int>> blanks;
  for (int r = g.size() - 1; r >= 0; r--) {
    if (g[r][c] == '.') {
      blanks.push({r, c});
    } else if (!blanks.empty()) {
      int low = blanks.front().first; blanks.pop();
      g[low][c] = g[r][c];
      g[r][c] = '.';
      blanks.push({r, c});
    }
  }
}

int solution(int m, int n, vector<string> board) {
  vector<string> g = board;
  int answer = 0;
  while (true) {
    vector<vector<bool>> marked(m, vector<bool>(n));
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
