// Code that prints a board in a form that the Prints tool reads, for users to
// copy into their solutions. Java and C++ write a dot for whatever is neither a
// tile nor a wall, since a cleared cell there often holds an unprintable 0.

/**
 * By the name of the language.
 * @type {Record<string, string>}
 */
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
