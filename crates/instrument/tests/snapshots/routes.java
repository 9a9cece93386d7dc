import java.util.*;

class Solution {
  static class Cell {
    int row, col;
    Cell(int row, int col) { this.row = row; this.col = col; }
  }
  char[][] grid;
  int letters;

  boolean isOpen(char[] row, int col) { return row[col] != '*'; }

  void countLetters(char[] row) {
    for (char letter : row)
      if (letter >= 'A') letters++;
  }

  public String solution(int m, int n, String[] board) {
    Queue<Cell> open = new ArrayDeque<>();
    grid = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
    for (char[] row : grid) countLetters(row);
    for (int c = n - 1; c >= 0; c--)
      if (isOpen(grid[1], c)) open.add(new Cell(1, c));
    while (!open.isEmpty()) {
      Cell cell = open.poll();
      grid[cell.row][cell.col] = '.';
    }
    return letters == 2 ? "A" : "IMPOSSIBLE";
  }
}
