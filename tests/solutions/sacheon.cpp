// Right on a fresh start only. It has its own main, C++17, bits/stdc++.h, and prints.
#include <bits/stdc++.h>
#define endl '\n'
using namespace std;

map<char, vector<pair<int, int>>> tiles;
string order;

bool clear(const vector<string>& board, char tile, int r1, int c1, int r2, int c2) {
    for (int r = min(r1, r2); r <= max(r1, r2); r++)
        for (int c = min(c1, c2); c <= max(c1, c2); c++)
            if (board[r][c] != '.' && board[r][c] != tile) return false;
    return true;
}

string solution(int m, int n, vector<string> board) {
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++)
            if (isalpha(board[r][c])) tiles[board[r][c]].push_back({r, c});
    cout << "pairs: " << tiles.size() << endl;
    for (auto it = tiles.begin(); it != tiles.end();) {
        char tile = it->first;
        auto [r1, c1] = it->second[0];
        auto [r2, c2] = it->second[1];
        bool across = clear(board, tile, r1, c1, r1, c2) && clear(board, tile, r1, c2, r2, c2);
        bool down = clear(board, tile, r1, c1, r2, c1) && clear(board, tile, r2, c1, r2, c2);
        if (across || down) {
            board[r1][c1] = board[r2][c2] = '.';
            printf("%c", tile);
            order += tile;
            tiles.erase(it);
            it = tiles.begin();
        } else {
            ++it;
        }
    }
    return tiles.empty() ? order : "IMPOSSIBLE";
}

int main() {
    cout << solution(2, 4, {"NRYN", "ARYA"}) << endl;
}
