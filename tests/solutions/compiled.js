// Right solutions in Java and C++, and the edits that give each a known
// mistake.

import { readFileSync } from "node:fs";
import { HARD_TO_INSTRUMENT } from "./hard-to-instrument.js";
import { edited, listingOf, SAMPLES } from "./programs.js";

export const FRIENDS4_CPP = `#include <set>
#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<string> board) {
    const char EMPTY = '-';
    int total = 0;
    while (true) {
        set<pair<int, int>> marked;
        for (int r = 0; r < m - 1; r++) for (int c = 0; c < n - 1; c++) {
            char block = board.at(r).at(c);
            if (block == EMPTY) continue;
            if (block != board.at(r + 1).at(c + 1) || block != board[r + 1][c] || block != board[r][c + 1]) continue;
            for (int y : {r, r + 1}) for (int x : {c, c + 1}) { marked.insert({y, x}); }
        }
        if (marked.empty()) return total;
        total += marked.size();
        for (auto [y, x] : marked) board[y][x] = EMPTY;
        for (int c = 0; c < n; c++) {
            string kept;
            for (int r = 0; r < m; r++) if (board[r][c] != EMPTY) kept += board[r][c];
            kept.insert(0, m - kept.size(), EMPTY);
            for (int r = 0; r < m; r++) board[r][c] = kept[r];
        }
    }
}
`;

export const FRIENDS4_JAVA = `import java.util.*;

class Solution {
    public int solution(int m, int n, String[] board) {
        char[][] grid = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
        int total = 0;
        while (true) {
            Set<Integer> marked = new TreeSet<>();
            for (int r = 0; r < m - 1; r++) for (int c = 0; c < n - 1; c++) {
                char block = grid[r][c];
                if (block == 0) continue;
                if (block == grid[r + 1][c + 1] && block == grid[r + 1][c] && block == grid[r][c + 1])
                    marked.addAll(List.of(r * n + c, r * n + c + 1, r * n + n + c, r * n + n + c + 1));
            }
            if (marked.isEmpty()) return total;
            total += marked.size();
            for (int cell : marked) {
                for (int r = cell / n; r > 0; r--) grid[r][cell % n] = grid[r - 1][cell % n];
                grid[0][cell % n] = 0;
            }
        }
    }
}
`;

export const SACHEON_JAVA = `import java.util.*;

class Solution {
    static final int[][] STEPS = {{1, 0}, {0, -1}, {0, 1}, {-1, 0}};
    char[][] grid;

    int[] partner(int m, int n, int[] start) {
        List<int[]> queue = new ArrayList<>(List.of(new int[][] {{start[0], start[1], -1, 0}}));
        Set<Integer> seen = new HashSet<>();
        for (int at = 0; at < queue.size(); at++) for (int way = 0; way < 4; way++) {
            int[] from = queue.get(at);
            int y = from[0] + STEPS[way][0], x = from[1] + STEPS[way][1];
            int bends = from[3] + (from[2] >= 0 && from[2] != way ? 1 : 0);
            if (y < 0 || x < 0 || y >= m || x >= n || bends > 1) continue;
            if (grid[y][x] == grid[start[0]][start[1]] && (y != start[0] || x != start[1])) return new int[] {y, x};
            if (grid[y][x] == '.' && seen.add(((y * 100 + x) * 4 + way) * 3 + bends)) queue.add(new int[] {y, x, way, bends});
        }
        return null;
    }

    public String solution(int m, int n, String[] board) {
        grid = new char[m][];
        Map<Character, int[]> starts = new TreeMap<>();
        for (int r = 0; r < m; r++) {
            grid[r] = board[r].toCharArray();
            for (int c = 0; c < n; c++) if (grid[r][c] >= 'A') starts.putIfAbsent(grid[r][c], new int[] {r, c});
        }
        String order = "";
        List<Character> left = new ArrayList<>(starts.keySet());
        for (int at = 0; at < left.size(); at++) {
            int[] start = starts.get(left.get(at)), end = partner(m, n, start);
            if (end == null) continue;
            grid[start[0]][start[1]] = grid[end[0]][end[1]] = '.';
            order += left.remove(at);
            at = -1;
        }
        return left.isEmpty() ? order : "IMPOSSIBLE";
    }
}
`;

/** These two are right on a first call only. */
export const [FORGETFUL_CPP, FORGETFUL_JAVA] = ["cpp", "java"].map(
	(extension) =>
		readFileSync(new URL(`sacheon.${extension}`, import.meta.url), "utf8"),
);
export const SACHEON_CPP = edited(FORGETFUL_CPP, [
	"    for (int r = 0; r < m",
	"    tiles.clear();\n    order.clear();\n    for (int r = 0; r < m",
]);
export const PACKAGED_JAVA = edited(FORGETFUL_JAVA, [
	"grid = new char[m][];",
	"grid = new char[m][];\n        order.setLength(0);",
]);

const faulty =
	(puzzle, extension, right) =>
	(mistake, ...edits) => ({
		puzzle,
		extension,
		mistake,
		source: edited(right, ...edits),
	});
const friends4 = faulty("friends4", "cpp", FRIENDS4_CPP);
const friends4Java = faulty("friends4", "java", FRIENDS4_JAVA);
const sacheon = faulty("sacheon", "java", SACHEON_JAVA);
const MARK = "marked.insert({y, x});";
const END = 'return left.isEmpty() ? order : "IMPOSSIBLE";';

export const FAULTY_COMPILED = [
	friends4(
		"counts_overlaps",
		[MARK, `${MARK} total++;`],
		["total += marked.size();", ""],
	),
	friends4("erases_while_scanning", [MARK, `${MARK} board[y][x] = EMPTY;`]),
	friends4("falls_part_way", [
		"string kept;",
		"for (int r = m - 1; r > 0; r--) if (board[r][c] == EMPTY) swap(board[r][c], board[r - 1][c]); continue; string kept;",
	]),
	friends4("fall_reverses", [
		"kept += board[r][c]",
		"kept = board[r][c] + kept",
	]),
	friends4("letter_as_empty", ["'-'", "'Q'"]),
	friends4("joined_key", [
		"total += marked.size();",
		"set<string> keys; for (auto [y, x] : marked) keys.insert(to_string(y) + to_string(x)); total += keys.size();",
	]),
	friends4("swaps_sides", ["int m, int n", "int n, int m"]),
	friends4("empty_squares", ["if (block == EMPTY) continue;", ""]),
	friends4("connected_area", [
		"if (marked.empty())",
		`for (int pass = 0; pass < m * n; pass++) { auto had = marked; for (auto [r, c] : had)
      for (int y = r - 1; y <= r + 1; y++) for (int x = c - 1; x <= c + 1; x++)
        if ((y == r || x == c) && y >= 0 && x >= 0 && y < m && x < n && board[y][x] == board[r][c]) ${MARK}
      if (had == marked) break; } if (marked.empty())`,
	]),
	friends4("one_round", ["total += marked.size();", "return marked.size();"]),
	friends4(
		"wrong_type",
		["int solution", "string solution"],
		["return total", "return to_string(total)"],
	),
	friends4Java("top_row_stays", [
		"grid[0][cell % n] = 0;",
		"if (cell >= n) grid[0][cell % n] = 0;",
	]),
	// The squares are overwritten with X, and then every X goes.
	friends4(
		"letter_as_empty",
		["total += marked.size();", ""],
		[
			"board[y][x] = EMPTY;",
			"board[y][x] = 'X';\nfor (auto& row : board) for (char& cell : row) if (cell == 'X') cell = EMPTY, total++;",
		],
	),
	friends4Java("letter_as_empty", [
		"if (block == 0) continue;",
		"if (block == 0 || block == 'X') continue;",
	]),
	friends4Java("empty_squares", ["if (block == 0) continue;", ""]),
	sacheon("no_restart", ["at = -1;", "at--;"]),
	sacheon("unchecked_direction", [
		"grid[y][x] == '.' &&",
		"(grid[y][x] == '.' || way == 0) &&",
	]),
	sacheon("one_route", [
		"|| bends > 1)",
		"|| bends > 1 || from[2] > 0 && way != from[2])",
	]),
	sacheon("two_bends", ["bends > 1", "bends > 2"]),
	sacheon("visited_any_direction", [
		"((y * 100 + x) * 4 + way) * 3 + bends",
		"y * 100 + x",
	]),
	sacheon("partial_order", [END, "return order;"]),
	sacheon("swapped_bounds", ["y >= m || x >= n", "y >= n || x >= m"]),
	sacheon("unsorted_letters", ["new TreeMap", "new LinkedHashMap"]),
	sacheon("never_gives_up", [
		END,
		"while (!left.isEmpty()) Thread.onSpinWait(); return order;",
	]),
	sacheon(
		"wrong_type",
		["public String", "public Object"],
		["? order :", "? order.toCharArray() :"],
	),
	{
		puzzle: "sacheon",
		extension: "java",
		mistake: "keeps_state",
		source: FORGETFUL_JAVA,
	},
	{
		puzzle: "sacheon",
		extension: "cpp",
		mistake: "keeps_state",
		source: FORGETFUL_CPP,
	},
];

/** Every Java and C++ program that the project has. */
export const ALL_COMPILED = [
	...FAULTY_COMPILED.map((each) => ({ ...each, name: each.mistake })),
	...[
		["friends4", "cpp", FRIENDS4_CPP, "right Friends4"],
		["friends4", "java", FRIENDS4_JAVA, "right Friends4"],
		["sacheon", "cpp", SACHEON_CPP, "right Sacheon"],
		["sacheon", "java", SACHEON_JAVA, "right Sacheon"],
		["sacheon", "java", PACKAGED_JAVA, "in a package"],
		...["friends4", "sacheon"].flatMap((puzzle) => [
			[puzzle, "cpp", listingOf(puzzle, "cpp"), `the method of ${puzzle}`],
			[puzzle, "java", listingOf(puzzle, "java"), `the method of ${puzzle}`],
		]),
		...Object.entries(HARD_TO_INSTRUMENT).map(([name, program]) => [
			"friends4",
			...program,
			name,
		]),
		...Object.entries(SAMPLES)
			.filter(([name]) => /\.(cpp|java)$/.test(name))
			.map(([name, { source }]) => [
				name.split("-")[0],
				name.split(".")[1],
				source,
				name,
			]),
	].map(([puzzle, extension, source, name]) => ({
		puzzle,
		extension,
		source,
		name,
	})),
];
