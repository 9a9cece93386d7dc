// Programs that change a variable where a probe could easily miss it. They solve
// nothing. A test finds a line by the comment at its end.

const cpp = `#include <sstream>
#include <string>
#include <vector>
using namespace std;
struct Cell { int row; size_t col; bool isOpen; };
struct Game { vector<string> board; };
#define INC(x) x++
vector<string> board;
int count;
int next() { return ++count; }
string large() { return string(99, 'A'); }
bool isOk(int k) { return k > 0; }
int solution(int m, int n, vector<string> rows) {
  board = rows;
  int k = 1, sum = 0;
  switch (k++) {
    case 1: sum++; // case
  }
  for (; k-- > 0;) {}
  sum++; // after for
  stringstream stream("7 up");
  string word;
  stream >> k;
  getline(stream, word);
  sum++; // after stream
#ifndef ABSENT
  k++;
#else
  k--;
#endif
  sum++; // after directive
  vector<int> list = {1, 2};
  for (auto& x : list) x *= 2;
  INC(k);
  double tiny = 1e-9, half = 2.5, whole = 3; // numbers
  Cell at = {1, 2, true}; // struct
  count = 0;
  next();
  sum++; // after return
  Game game = {{"XY", "ZW"}};
  sum += game.board[0][1]; // other board
  sum += board[1][0]; // own board
  board[0][0] = '.';
  large();
  auto choose = [&](int r) { return isOk(r) ? 1 : 0; };
  choose(1);
  return 0;
}
`;

const java = `import java.util.*;
class Solution {
  static class Cell { int row = -2; long col = 3; int turns = 4; }
  static class Game { char[][] board = {{'X', 'Y'}, {'Z', 'W'}}; }
  char[][] board;
  String large() { return "A".repeat(99); }
  public int solution(int m, int n, String[] rows) {
    board = new char[][] {rows[0].toCharArray(), rows[1].toCharArray()};
    Deque<Integer> numbers = new ArrayDeque<>(List.of(5, 4, 0));
    int k, sum = 0;
    k = 1;
    while ((k = numbers.pop()) > 0) {
      sum++; // pass
    }
    sum++; // after while
    if (m > 0 && (k = 9) > 0) sum++;
    sum++; // after maybe
    k = 1;
    switch (k++) {
      case 1: sum++; // case
    }
    for (; k-- > 0;) {}
    sum++; // after for
    Cell at = new Cell(); // object
    Game game = new Game();
    game.board = new char[][] {{'P', 'Q'}, {'R', 'S'}};
    sum += game.board[0][1]; // other board
    Solution self = this;
    sum += self.board[1][0]; // own board
    board[0][0] = '.';
    large();
    return 0;
  }
}
`;

export const HARD_VALUES = { cpp, java };
