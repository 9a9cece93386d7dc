// Programs that use syntax in which a probe could easily break the code, or
// change its result. They solve nothing: each returns a sum of what it did.

const CPP = `#include <array>
#include <functional>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_set>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
typedef pair<int, int> Pair;
struct Cell : Pair { int turns, side; };
struct Path : vector<int> { int from, to; };
template <> struct std::hash<Pair> {
  size_t operator()(const Pair &p) const { return p.first * 31 + p.second; }
};
int total, table[4][4];
constexpr int twice(int x) { return 2 * x; }
int &slot(int r) { return table[r % 4][0]; }
void add(int x) { total += x; }
void addTwice(int x) { return add(twice(x)); }
Pair swapped(Pair p) { return{p.second, p.first}; }
bool isOdd(int x) { return(x % 2); }
template <class T> T larger(T a, T b) { return a < b ? b : a; }
bool next(int &x) { return ++x < 3; }
int sum(const char *row, int n) { int s = 0; while (n--) s += row[n]; return s; }
int solution(int m, int n, vector<string> board) {
  total = 0;
  char copy[m][n];
  rep(r, m) rep(c, n) copy[r][c] = board[r][c];
  rep(r, m) { slot(r) = sum(copy[r], n); addTwice(slot(r)); }
  for (auto &row : board) for (char c : row) if (isOdd(c)) if (c > 'A') add(1); else add(2);
  queue<tuple<int, int, char>> open;
  open.emplace(0, 1, 'A');
  priority_queue<Pair, vector<Pair>, greater<Pair>> heap;
  heap.push(swapped({m, n}));
  stack<array<int, 2>> corners;
  corners.push({1, 2});
  unordered_set<Pair> seen{heap.top()};
  vector<Cell> cells(2);
  Path path = {};
  path.push_back(1);
  vector<int> counts(n);
  auto [r, c, letter] = open.front();
  auto byLetter = map<char, int>{{letter, r + c}};
  function<int(int)> depth = [&](int k) -> int { return k ? 1 + depth(k - 1) : 0; };
  auto note = [&](int k) { return add(k); };
  note(depth(larger(m, n)) + byLetter['A']);
  int k = 0;
  while (next(k));
  do add(k); while (--k > 0);
  if (int rest = total % 3; rest) add(rest);
  switch (m) { case 3: add(1); case 4: { int x = 2; add(x); break; } default: add(3); }
again:
  if (++k < 3) goto again;
  static_assert(twice(1) == 2);
  size_t none = -1;
  double half = 0.5;
  return total + k + seen.size() + (none > 0) + 2 * half + ::total;
}
`;

const JAVA = `import java.util.*;
import java.util.function.*;
class Solution {
  enum Side { LEFT, RIGHT }
  static class Number { final int row, col; Number(int r) { this(r, 0); }
    Number(int r, int c) { int sum = 0; for (int i = 0; i < r; i++) sum += i; row = sum; col = c; } }
  int total;
  char letter() { return 65; }
  long wide(int x) { return(x); }
  int count(String... words) { return words.length; }
  <T> T first(List<T> list) { return list.get(0); }
  IntUnaryOperator adder(int k) { return x -> { for (int i = 0; i < k; i++) x++; return x; }; }
  public int solution(int m, int n, String[] board) {
    total = 0;
    int late, previous;
    if (m > 3 && (late = n) > 0) total += late;
    Deque<Number> open = new ArrayDeque<>(List.of(new Number(m), new Number(n, 1)));
    Number at;
    while ((at = open.poll()) != null) total += at.row;
    outer:
    for (String row : board)
      for (char c : row.toCharArray()) {
        if (c == letter()) continue outer;
        if (c > 'A') if (m > 3) total++; else total--;
      }
    block: { if (n > 3) break block; total += 7; }
    int i;
    for (i = 0; i < 2; previous = i++);
    for (int k = 0; ; k++) if (k > 2) break;
    do total += i; while (--i > 0);
    Side side = m > n ? Side.LEFT : Side.RIGHT;
    switch (side) { case LEFT -> total += 1; default -> { total += 2; } }
    switch (m) { case 3: int x = 1; total += x; case 4: x = 2; total += x; break; default: }
    total += switch (n) { case 3 -> 1; default -> { int y = 2; yield y; } };
    try { if (board[m].charAt(0) == 'A') total++; } catch (RuntimeException e) { total += 5; } finally { total++; }
    Random random = new Random(1);
    Runnable bump = new Runnable() { int total; public void run() { for (int k = 0; k < 2; k++) total++; } };
    bump.run();
    byte small = 3;
    var sizes = Arrays.asList(m, n);
    return (int) wide(total) + count(board) + first(sizes) + adder(2).applyAsInt(small) + random.nextInt(5);
  }
}
`;

export const ODD_SYNTAX = [
	{ name: "odd syntax", puzzle: "friends4", extension: "cpp", source: CPP },
	{ name: "odd syntax", puzzle: "friends4", extension: "java", source: JAVA },
];
