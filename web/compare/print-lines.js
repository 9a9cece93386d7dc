// Lines to copy that print a board. Each writes a dot for whatever is neither a
// tile nor a wall.

/** @type {Record<string, string>} */
export const PRINT_LINES = {
	Java: `static void show(char[][] board) {
    for (char[] row : board)
        System.out.println(new String(row).replaceAll("[^A-Z*]", "."));
    System.out.println();
}`,
	"C++": `#include <cstdio>
template <class Board> void show(const Board& board, int m, int n) {
    for (int r = 0; r <= m; r++, putchar('\\n'))
        for (int c = 0; r < m && c < n; c++)
            putchar(board[r][c] == '*' || (board[r][c] >= 'A' && board[r][c] <= 'Z') ? board[r][c] : '.');
}`,
	Python: `def show(board):
    print(*[list(row) for row in board], "", sep="\\n")`,
	JavaScript: `const show = (board) => console.log(JSON.stringify(board));`,
};
