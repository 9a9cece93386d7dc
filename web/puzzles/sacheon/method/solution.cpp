#include <algorithm>
#include <cctype>
#include <map>
#include <string>
#include <vector>
using namespace std;

bool clear(vector<string>& g, char t, int r1, int c1, int r2, int c2) {
  for (int r = min(r1, r2); r <= max(r1, r2); r++)
    for (int c = min(c1, c2); c <= max(c1, c2); c++)
      if (g[r][c] != '.' && g[r][c] != t)
        return false;
  return true;
}

bool joined(vector<string>& g, char t, int r1, int c1, int r2, int c2) {
  if (clear(g, t, r1, c1, r1, c2) && clear(g, t, r1, c2, r2, c2))
    return true;
  return clear(g, t, r1, c1, r2, c1) && clear(g, t, r2, c1, r2, c2);
}

char first(vector<string>& g, map<char, vector<int>>& places) {
  for (auto& [t, _] : places) {
    vector<int> p = places[t];
    if (joined(g, t, p[0], p[1], p[2], p[3]))
      return t;
  }
  return '?';
}

string solution(int m, int n, vector<string> board) {
  vector<string> g = board;
  map<char, vector<int>> places;
  for (int r = 0; r < m; r++)
    for (int c = 0; c < n; c++)
      if (isalpha(g[r][c]))
        places[g[r][c]].insert(places[g[r][c]].end(), {r, c});
  string answer = "";
  while (!places.empty()) {
    char t = first(g, places);
    if (t == '?')
      return "IMPOSSIBLE";
    vector<int> p = places[t];
    g[p[0]][p[1]] = g[p[2]][p[3]] = '.';
    places.erase(t);
    answer += t;
  }
  return answer;
}
