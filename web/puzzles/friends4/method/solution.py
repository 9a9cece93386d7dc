from collections import deque

def square(g, r, c):
    t = g[r][c]
    return t != '.' and t == g[r][c+1] == g[r+1][c] == g[r+1][c+1]

def fall(g, c):
    blanks = deque()
    for r in range(len(g) - 1, -1, -1):
        if g[r][c] == '.':
            blanks.append((r, c))
        elif blanks:
            low = blanks.popleft()[0]
            g[low][c] = g[r][c]
            g[r][c] = '.'
            blanks.append((r, c))

def solution(m, n, board):
    g = [list(row) for row in board]
    answer = 0
    while True:
        marked = [[False] * n for _ in range(m)]
        for r in range(m - 1):
            for c in range(n - 1):
                if square(g, r, c):
                    marked[r][c] = marked[r][c+1] = True
                    marked[r+1][c] = marked[r+1][c+1] = True
        count = 0
        for r in range(m):
            for c in range(n):
                if marked[r][c]:
                    g[r][c] = '.'
                    count += 1
        if count == 0:
            return answer
        answer += count
        for c in range(n):
            fall(g, c)
