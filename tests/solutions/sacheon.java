// Right on a fresh start only. It has a package, a Hangul class name, a private method and its own main.
package programmers.level3;

import java.util.*;

public class 리틀프렌즈사천성 {
    static StringBuilder order = new StringBuilder();
    char[][] grid;

    static class 짝 {
        List<int[]> cells = new ArrayList<>();
    }

    boolean clear(char tile, int r1, int c1, int r2, int c2) {
        for (int r = Math.min(r1, r2); r <= Math.max(r1, r2); r++)
            for (int c = Math.min(c1, c2); c <= Math.max(c1, c2); c++)
                if (grid[r][c] != '.' && grid[r][c] != tile) return false;
        return true;
    }

    private String solution(int m, int n, String[] board) {
        grid = new char[m][];
        TreeMap<Character, 짝> pairs = new TreeMap<>();
        for (int r = 0; r < m; r++) {
            grid[r] = board[r].toCharArray();
            for (int c = 0; c < n; c++) {
                if (grid[r][c] < 'A') continue;
                pairs.putIfAbsent(grid[r][c], new 짝());
                pairs.get(grid[r][c]).cells.add(new int[] {r, c});
            }
        }
        System.out.println("짝: " + pairs.size());
        search:
        while (!pairs.isEmpty()) {
            for (char tile : pairs.keySet()) {
                int[] a = pairs.get(tile).cells.get(0), b = pairs.get(tile).cells.get(1);
                boolean across = clear(tile, a[0], a[1], a[0], b[1]) && clear(tile, a[0], b[1], b[0], b[1]);
                boolean down = clear(tile, a[0], a[1], b[0], a[1]) && clear(tile, b[0], a[1], b[0], b[1]);
                if (across || down) {
                    grid[a[0]][a[1]] = grid[b[0]][b[1]] = '.';
                    order.append(tile);
                    pairs.remove(tile);
                    continue search;
                }
            }
            return "IMPOSSIBLE";
        }
        return order.toString();
    }

    public static void main(String[] arguments) {
        System.out.println(new 리틀프렌즈사천성().solution(2, 4, new String[] {"NRYN", "ARYA"}));
    }
}
