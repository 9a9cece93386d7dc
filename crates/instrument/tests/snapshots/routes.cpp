#include <queue>
#include <string>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;

struct Cell { int row, col; };
int seen[10'000];
const char *HELP = R"(a " and a { )";

bool isOpen(const string &row, int col) { return row[col] != '*'; }

void countLetters(const string &row, int &count) {
  for (char letter : row)
    if (letter >= 'A') count++;
}

auto solution(int m, int n, vector<string> board) -> string {
  queue<Cell> open;
  int letters = 0;
  rep(r, m) countLetters(board[r], letters);
  for (int c = n - 1; c >= 0; c--)
    if (isOpen(board[1], c)) open.push({1, c});
  while (!open.empty()) {
    Cell cell = open.front();
    open.pop();
    board[cell.row][cell.col] = '.';
  }
  return letters == 2 ? "A" : "IMPOSSIBLE";
}
